// Which of the files in a folder are bots.
import { accessSync, constants, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ignoringErrors } from '#domain/errors.js';
import { listed, printable } from '#domain/words.js';
import { withFileErrors } from '#platform/file-errors.js';
import { namesIn } from '#platform/files.js';
import { kindOf } from '#platform/paths.js';
import { importsOf } from './model/imports.js';
import { isPlainlyBot } from './model/recognize.js';

export type Warn = (sentence: string) => void;

const RUNNABLE = /\.(py|m?js|java|jar)$/i;
/** Some disks mark every file as executable. */
const DOCUMENT = /\.(md|txt|jsonl?|csv|ipynb|class|pyc|log)$|^(readme|license|makefile)$/i;
/** What contests and authors call the file that is run. */
const USUAL_NAME = /^(main|submission|bot|rps)(\.|$)/i;
/** freeCodeCamp hands this out, with two scripts that use it to try a bot. */
const CAMP_RUNNER = 'RPS_game.py';

export const isScript = (path: string): boolean => /\.(py|m?js)$/i.test(path);

export const isPython = (path: string): boolean => /\.py$/i.test(path);

export const isDocument = (path: string): boolean => DOCUMENT.test(basename(path));

export function isExecutable(file: string): boolean {
  if (process.platform === 'win32') return /\.exe$/i.test(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function sourceOf(file: string): string {
  return withFileErrors(`Cannot read ${file}`, () => readFileSync(file, 'utf8')).replace(
    /^\ufeff/,
    '',
  );
}

/** A file that cannot be read is refused when it is picked, and hides no other. */
export const scriptIn = (path: string): string =>
  (isScript(path) ? ignoringErrors(() => sourceOf(path)) : undefined) ?? '';

function pathsIn(folder: string, kind: 'file' | 'folder'): string[] {
  return withFileErrors(`Cannot read ${folder}`, () => namesIn(folder))
    .filter((name) => !/^(\.|__|node_modules$)/.test(name))
    .map((name) => join(folder, name))
    .filter((path) => kindOf(path) === kind);
}

export const foldersIn = (folder: string): string[] => pathsIn(folder, 'folder');

/** The paths of the bots in a folder. A module that one of them imports is not a bot. */
export function botsIn(folder: string, warn?: Warn): string[] {
  const paths = pathsIn(folder, 'file').filter(
    (path) => RUNNABLE.test(path) || (!isDocument(path) && isExecutable(path)),
  );
  const files = paths.map((path) => {
    const source = scriptIn(path);
    return { path, name: basename(path), source, imports: importsOf(source) };
  });
  const importers = new Map(
    files.flatMap(({ name, imports }) =>
      imports.filter((module) => module !== name).map((module) => [module, name] as const),
    ),
  );
  return files.flatMap(({ path, name, source, imports }) => {
    const importer = importers.get(name);
    const why = importer
      ? `a part of ${importer}, which imports it`
      : imports.includes(CAMP_RUNNER) && `a test, as it imports ${CAMP_RUNNER}`;
    if (!why || isPlainlyBot(source)) return path;
    warn?.(printable(`Left out: ${name} seems to be ${why}.`));
    return [];
  });
}

/** The one bot of a folder that somebody has handed in, which may hold tests and a runner too. */
export function botOf(folder: string, warn?: Warn): string | undefined {
  const all = botsIn(folder);
  const inner = foldersIn(folder);
  // Unpacking an archive often adds a level.
  if (all.length === 0 && inner.length === 1) return botOf(inner[0], warn);

  const plain = all.filter((path) => isPlainlyBot(scriptIn(path)));
  const likely = plain.length > 0 ? plain : all;
  const chosen =
    likely.length > 1 ? likely.filter((path) => USUAL_NAME.test(basename(path))) : likely;
  if (chosen.length === 1) return chosen[0];
  const names = listed(
    likely.map((path) => basename(path)),
    'or',
  );
  const why = names ? `its bot could be ${names}. Name the file` : 'it has no bot';
  warn?.(printable(`Left out: ${folder}, because ${why}.`));
  return undefined;
}
