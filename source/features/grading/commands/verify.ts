import { InputError } from '#domain/errors.js';
import { Progress } from '#platform/output.js';
import { expandPatterns } from '#platform/patterns.js';
import { findGestureGame, loadKeeper } from '#features/games/index.js';
import { isRight, type Games, type TableVerdict } from '../model/tables/verify.js';
import { TABLE_SHEET, tableLines, type SheetFormat } from '../report/marksheet.js';
import { tablesAsJson, tablesReport } from '../report/tables.js';
import { gamesIn, verifyAll, verifyFile } from '../tables.js';
import {
  checkDestinations,
  submissionsInExport,
  writeFeedback,
  writeResult,
  type FileOptions,
} from './files.js';

export interface VerifyOptions extends FileOptions {
  readonly game?: string;
  readonly format: SheetFormat;
}

export async function verify(patterns: string[], options: VerifyOptions): Promise<void> {
  const paths = await expandPatterns(patterns);
  const chosen = options.game === undefined ? undefined : await findGestureGame(options.game);
  const games = { ...gamesIn(await loadKeeper()), chosen };
  if (options.export !== undefined) return verifyExport(options.export, paths, games, options);
  if (options.feedback !== undefined) throw new InputError('--feedback goes with --export.');
  checkDestinations(options);

  const verdicts: TableVerdict[] = [];
  for (const path of paths.length > 0 ? paths : ['-'])
    verdicts.push(...(await verifyFile(path, games)));
  if (!verdicts.every(isRight)) process.exitCode = 1;
  writeResult(tableLines(tablesReport(verdicts), tablesAsJson(verdicts), options.format), options);
}

async function verifyExport(
  path: string,
  named: readonly string[],
  games: Games,
  options: VerifyOptions,
): Promise<void> {
  const submissions = await submissionsInExport(path, named);
  checkDestinations(options);
  const progress = new Progress('Checking');
  const onResult = (_: unknown, index: number) => progress.update((index + 1) / submissions.length);
  const results = await verifyAll(submissions, games, { onResult }).finally(() =>
    progress.finish(),
  );
  if (!results.every(TABLE_SHEET.passes)) process.exitCode = 1;
  writeResult(TABLE_SHEET.lines(results, options.format), options);
  writeFeedback(results, TABLE_SHEET.page, options);
}
