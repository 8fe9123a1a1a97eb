import { appendFileSync, renameSync, rmSync } from 'node:fs';
import type { Catalogue } from '#domain/pong/catalogue.js';
import { Blocks, writeListing } from '#domain/pong/listing.js';
import { writeGame } from '#domain/pong/notation.js';
import { sum } from '#domain/sum.js';
import { withFileErrors } from '#platform/file-errors.js';
import { addHooks } from '#platform/signals.js';
import { shareOf } from './report/numbers.js';

const GAMES_IN_A_STEP = 20_000n;
const SAMPLES = 16n;

/** About how large a catalogue's listing is, from the lengths of a few of its games. */
export function bytesOfListing(catalogue: Catalogue): number {
  const lengths = Array.from({ length: Number(SAMPLES) }, (_, at) => {
    const game = catalogue.at((catalogue.size * (2n * BigInt(at) + 1n)) / (2n * SAMPLES));
    return game ? writeGame(game).length + 1 : 0;
  });
  return (sum(lengths) / lengths.length) * Number(catalogue.size);
}

/**
 * Writes a listing in steps, and returns its path. Until it is whole its name ends in ".part", and
 * if it is given up, fails or the program ends, that file is removed.
 */
export function* saveListing(
  catalogue: Catalogue,
  create: (extension: string) => string,
): Generator<number, string> {
  const part = create('txt.part');
  const remove = () => rmSync(part, { force: true });
  const removeHooks = addHooks({ exit: remove });
  try {
    const blocks = new Blocks(catalogue);
    for (let skip = 0n; skip < catalogue.size; skip += GAMES_IN_A_STEP) {
      yield shareOf(skip, catalogue.size);
      const append = (bytes: Uint8Array) =>
        withFileErrors('Nothing was saved', () => appendFileSync(part, bytes));
      writeListing(catalogue, { skip, limit: GAMES_IN_A_STEP }, append, blocks);
    }
    const path = create('txt');
    withFileErrors('Nothing was saved', () => renameSync(part, path));
    return path;
  } finally {
    remove();
    removeHooks();
  }
}
