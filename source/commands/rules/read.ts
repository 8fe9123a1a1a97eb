import type { Game } from '../../domain/keeper/game.js';
import { RulesError } from '../../domain/keeper/problems.js';
import { toRuleFile } from '../../domain/keeper/rule-file.js';
import { printable } from '../../domain/words.js';
import { ruleFileText } from '../../format/rules-json.js';
import { gameList, rulesInWords } from '../../format/rules.js';
import { findGame, loadKeeper, readGame } from '../../platform/games.js';
import { print, printLines, tell } from '../../platform/output.js';

export interface ShowOptions {
  readonly format?: 'text' | 'json';
}

export function listGames(): void {
  const keeper = loadKeeper();
  printLines(gameList(keeper.list(), (id) => keeper.isBuiltIn(id)));
  for (const { file, reason } of keeper.broken()) tell(`Skipped ${printable(file)}: ${reason}`);
}

export function showGame(idOrPath: string, { format }: ShowOptions): void {
  const game = findGame(idOrPath);
  if (format === 'json') print(ruleFileText(toRuleFile(game)));
  else printLines(rulesInWords(game));
}

export function checkFile(file: string): void {
  const game = checkedGame(file, (problems) => printLines([problems]));
  if (game) printLines([...rulesInWords(game), '', `${printable(file)} has no problems.`]);
}

/** The file's game, or nothing once its problems are reported and the exit status says so. */
export function checkedGame(file: string, report: (problems: string) => void): Game | undefined {
  try {
    return readGame(file);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    process.exitCode = 1;
    report(error.message);
    return undefined;
  }
}
