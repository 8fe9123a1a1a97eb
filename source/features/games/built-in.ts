import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idFromFileName } from '#domain/keeper/ids.js';
import { GameKeeper, type RuleSource } from '#domain/keeper/keeper.js';
import { readRulesText } from '#domain/keeper/read-rules.js';
import { namesIn } from '#platform/files.js';
import { inPackage } from '#platform/package.js';

/** The first release let users take these ids, so a game of theirs comes first. */
export const NEWER_GAMES = ['glico', 'undercut'];

/** `isWanted` is given each file's text, and can spare the work of checking it. */
export function builtInSources(isWanted?: (text: string) => boolean): RuleSource[] {
  const folder = inPackage('source/rules');
  return namesIn(folder)
    .filter((name) => /^[^.].*\.json$/.test(name))
    .map((name) => join(folder, name))
    .filter((file) => isWanted?.(readFileSync(file, 'utf8')) ?? true)
    .map((file) => ({
      file,
      builtIn: true,
      isOverridable: NEWER_GAMES.includes(idFromFileName(file)),
      load: () => readRulesText(readFileSync(file, 'utf8'), { file }),
    }));
}

export const builtInKeeper = (): GameKeeper => new GameKeeper(builtInSources());
