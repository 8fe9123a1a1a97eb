import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import { printable } from '#domain/words.js';
import { asText } from '#report/text.js';
import { print, printLines, tell } from '#platform/output.js';
import { findGame, loadKeeper } from '../find.js';
import { gameList, rulesReport } from '../report/rules.js';

export interface ShowOptions {
  readonly format?: 'text' | 'json' | 'svg';
}

export async function listGames(): Promise<void> {
  const keeper = await loadKeeper();
  printLines(asText(gameList(keeper.list(), (id) => keeper.isBuiltIn(id))));
  for (const { file, reason } of keeper.broken()) tell(`Skipped ${printable(file)}: ${reason}`);
}

export async function showGame(idOrPath: string, { format }: ShowOptions): Promise<void> {
  if (format === 'svg') return (await import('./poster.js')).printPoster(idOrPath);
  const game = await findGame(idOrPath, { tellGuesses: true });
  if (format === 'json') print(ruleFileText(toRuleFile(game)));
  else printLines(asText(rulesReport(game)));
}
