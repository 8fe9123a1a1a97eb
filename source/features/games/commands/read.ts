import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import { printable } from '#domain/words.js';
import { asText } from '#report/text.js';
import { print, printLines, tell } from '#platform/output.js';
import { findGame, findGestureGame, loadKeeper, type ReadingFlags } from '../find.js';
import { gameList, rulesReport, sheetCsv } from '../report/rules.js';

export interface ShowOptions extends ReadingFlags {
  readonly format?: 'text' | 'json' | 'csv' | 'svg';
}

export async function listGames(): Promise<void> {
  const keeper = await loadKeeper();
  printLines(asText(gameList(keeper.list(), (id) => keeper.isBuiltIn(id))));
  for (const { file, reason } of keeper.broken()) tell(`Skipped ${printable(file)}: ${reason}`);
}

export async function showGame(idOrPath: string, { format, ...flags }: ShowOptions): Promise<void> {
  if (format === 'svg') return (await import('./poster.js')).printPoster(idOrPath, flags);
  const find = () => findGame(idOrPath, flags, true);
  if (format === 'csv') printLines(sheetCsv(await findGestureGame(idOrPath, flags)));
  else if (format === 'json') print(ruleFileText(toRuleFile(await find())));
  else printLines(asText(rulesReport(await find())));
}
