import type { Catalogue } from '../../domain/pong/catalogue.js';
import { openCatalogue, type WrittenFilters } from '../../domain/pong/filters.js';
import { countByLength, type Lengths } from '../../domain/pong/lengths.js';
import { countsAsJson, countsAsText } from '../../format/pong/counts.js';
import { findPongGame } from '../../platform/games.js';
import { printJson, printLines } from '../../platform/output.js';
import { Progress } from '../../platform/progress.js';
import type { FormatOption, RulesOption } from './options.js';

export interface CountOptions extends RulesOption, WrittenFilters, FormatOption {
  readonly byLength?: boolean;
}

export function count(cups: number, options: CountOptions): void {
  const catalogue = openCatalogue(findPongGame(options.rules), cups, options);
  const lengths = options.byLength ? countWithProgress(catalogue) : undefined;
  if (options.format === 'json') printJson(countsAsJson(catalogue, lengths));
  else printLines(countsAsText(catalogue, lengths));
}

function countWithProgress(catalogue: Catalogue): Lengths {
  const progress = new Progress('Counting');
  const counting = countByLength(catalogue);
  let step = counting.next();
  for (; !step.done; step = counting.next()) progress.update(step.value);
  progress.finish();
  return step.value;
}
