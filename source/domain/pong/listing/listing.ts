import type { Catalogue } from '../catalogue.js';
import { writeTurn, writeTurns } from '../notation.js';
import { after, type Position, thrower } from '../position.js';
import { Blocks } from './blocks.js';

export interface Range {
  readonly skip?: bigint;
  readonly limit?: bigint;
}

/** Takes whole lines, and must be done with the bytes when it returns. */
export type WriteLines = (bytes: Uint8Array, lines: number) => void;

/** How many games of a catalogue lie in a range. */
export function sizeOfRange({ size }: Catalogue, { skip = 0n, limit = size }: Range): bigint {
  const left = skip < size ? size - skip : 0n;
  return limit < left ? limit : left;
}

/** Streams a catalogue's lines in constant memory, stepping over skipped branches whole. */
export function writeListing(catalogue: Catalogue, range: Range, write: WriteLines): void {
  const { rules, root, opening } = catalogue;
  const blocks = new Blocks(catalogue);
  let toSkip = range.skip ?? 0n;
  let toWrite = sizeOfRange(catalogue, range);

  function visit(position: Position | undefined, turns: string): void {
    if (position === undefined || toWrite === 0n) return;
    const games = catalogue.endings(position);
    if (games <= toSkip) {
      toSkip -= games;
    } else if (games > blocks.mostGames) {
      for (const play of rules.plays) {
        visit(after(rules, position, play), turns + writeTurn(thrower(position), play));
      }
    } else {
      const { bytes, starts } = blocks.get(position, turns);
      const first = Number(toSkip);
      const lines = Math.min(Number(games) - first, Number(toWrite));
      write(bytes.subarray(starts[first], starts[first + lines]), lines);
      toSkip = 0n;
      toWrite -= BigInt(lines);
    }
  }

  visit(root, writeTurns(opening));
}
