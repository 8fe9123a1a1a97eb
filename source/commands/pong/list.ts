import { openCatalogue, type WrittenFilters } from '../../domain/pong/filters.js';
import { type Range, sizeOfRange, writeListing } from '../../domain/pong/listing/listing.js';
import { BulkOutput } from '../../platform/bulk-output.js';
import { findPongGame } from '../../platform/games.js';
import { Progress } from '../../platform/progress.js';
import type { RulesOption } from './options.js';

export type ListOptions = RulesOption & WrittenFilters & Range;

export function list(cups: number, options: ListOptions): void {
  const catalogue = openCatalogue(findPongGame(options.rules), cups, options);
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
