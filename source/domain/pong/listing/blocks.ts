import type { Catalogue } from '../catalogue.js';
import { HEADING_LENGTH } from '../notation.js';
import { after, type Position, POSITIONS, winnerAt } from '../position.js';
import type { Line } from './line.js';

const BLOCK_BYTES = 128 * 1024;
const MEMORY_BYTES = 16 * 1024 * 1024;
const WORD = 8;

/** Finished lines: every ending of one position, each after the same first turns. */
export interface Block {
  readonly bytes: Uint8Array;
  /** Where each line starts, and then where the last one ends. */
  readonly starts: readonly number[];
  readonly view: DataView;
}

/**
 * Late in a game the same few positions come up again and again. If two ways to one position are
 * equally long when written, their blocks differ in nothing but those first turns, and neighbours
 * in the listing in just the last two or three of them. So a block is written out once, and from
 * then on only the changed bytes of each line are overwritten, a machine word at a time.
 */
export class Blocks {
  /** A position with more endings than this is too large for a block. */
  readonly mostGames: bigint;
  private readonly kept = new Map<number, Block>();
  private readonly memory = new Uint8Array(MEMORY_BYTES);
  private used = 0;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly line: Line,
  ) {
    this.mostGames = BigInt(Math.floor(BLOCK_BYTES / line.longest));
  }

  /** The games that go on from the line's first `length` bytes. Good until the next call. */
  get(position: Position, length: number): Block {
    const key = length * POSITIONS + position;
    let block = this.kept.get(key);
    if (block) this.patch(block, length);
    else this.kept.set(key, (block = this.create(position, length)));
    return block;
  }

  private patch({ view, starts }: Block, length: number): void {
    const lines = starts.length - 1;
    // The last word may reach back into the heading, but never as far as the winner.
    for (let end = length; end > HEADING_LENGTH; end -= WORD) {
      const offset = end - WORD;
      // Eight ASCII bytes are never a NaN or a zero, so a float carries and compares them exactly.
      const word = this.line.view.getFloat64(offset, true);
      if (word === view.getFloat64(offset, true)) continue;
      for (let line = 0; line < lines; line++) view.setFloat64(starts[line] + offset, word, true);
    }
  }

  private create(position: Position, length: number): Block {
    if (this.used + BLOCK_BYTES > MEMORY_BYTES) {
      this.kept.clear();
      this.used = 0;
    }
    const starts = [0];
    this.writeEndings(position, length, starts);
    const bytes = this.memory.subarray(this.used, (this.used += starts[starts.length - 1]));
    return { bytes, starts, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
  }

  private writeEndings(position: Position, length: number, starts: number[]): void {
    const { catalogue, line } = this;
    const winner = winnerAt(position);
    if (winner) {
      const start = starts[starts.length - 1];
      const finished = line.finish(length, winner);
      this.memory.set(finished, this.used + start);
      starts.push(start + finished.length);
      return;
    }
    for (const play of catalogue.rules.plays) {
      const next = after(catalogue.rules, position, play);
      if (next === undefined || catalogue.endings(next) === 0n) continue;
      this.writeEndings(next, line.addTurn(length, position, play), starts);
    }
  }
}
