import { Catalogue, openCatalogue, type WrittenFilters } from '#domain/pong/catalogue.js';
import { countByLength, type Lengths } from '#domain/pong/lengths.js';
import { sizeOfRange, writeListing, type Range } from '#domain/pong/listing.js';
import { readGame } from '#domain/pong/reading.js';
import { asText } from '#report/text.js';
import { BulkOutput, canShowScreens, printJson, printLines, Progress } from '#platform/output.js';
import type { ShowScreens } from '#ui/routes.js';
import { findPongGame } from '#features/games/index.js';
import { countsAsJson, countsReport, gameReport } from '../report/games.js';
import type { FormatOption, RulesOption } from './options.js';

export async function browse(cups: number, options: RulesOption, showScreens: ShowScreens) {
  if (!canShowScreens()) await list(cups, options);
  else await showScreens({ screen: 'pong', game: await findPongGame(options.rules), cups });
}

export type ListOptions = RulesOption & WrittenFilters & Range;

export async function list(cups: number, options: ListOptions): Promise<void> {
  const catalogue = openCatalogue(await findPongGame(options.rules), cups, options);
  const output = new BulkOutput();
  const progress = output.sparesTheScreen ? new Progress('Listing') : undefined;
  const total = Number(sizeOfRange(catalogue, options));
  let written = 0;
  try {
    writeListing(catalogue, options, (bytes, lines) => {
      output.write(bytes);
      written += lines;
      progress?.update(written / total);
    });
    output.flush();
  } finally {
    progress?.finish();
  }
}

export interface CountOptions extends RulesOption, WrittenFilters, FormatOption {
  readonly byLength?: boolean;
}

export async function count(cups: number, options: CountOptions): Promise<void> {
  const catalogue = openCatalogue(await findPongGame(options.rules), cups, options);
  const lengths = options.byLength ? countWithProgress(catalogue) : undefined;
  if (options.format === 'json') printJson(countsAsJson(catalogue, lengths));
  else printLines(asText(countsReport(catalogue, lengths)));
}

function countWithProgress(catalogue: Catalogue): Lengths {
  const progress = new Progress('Counting');
  const counting = countByLength(catalogue);
  let step = counting.next();
  for (; !step.done; step = counting.next()) progress.update(step.value);
  progress.finish();
  return step.value;
}

export async function explain(cups: number, line: string, options: RulesOption): Promise<void> {
  const rules = await findPongGame(options.rules);
  const reading = readGame(rules, cups, line);
  printLines(asText(gameReport(new Catalogue(rules, cups), reading)));
  if ('problem' in reading) process.exitCode = 1;
}
