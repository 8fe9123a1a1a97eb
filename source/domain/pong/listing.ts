import type { Catalogue } from './catalogue.js';
import { HEADING_LENGTH, writeHeading, writeTurn, writeTurns } from './notation.js';
import { after, POSITIONS, thrower, winnerAt, type Position } from './position.js';

export interface Range {
  readonly skip?: bigint;
  readonly limit?: bigint;
}

/** Takes whole lines. It must not keep the bytes, since their buffer is reused. */
type WriteLines = (bytes: Uint8Array, lines: number) => void;

/** How many games of a catalogue lie in a range. */
export function sizeOfRange({ size }: Catalogue, { skip = 0n, limit = size }: Range): bigint {
  const left = skip < size ? size - skip : 0n;
  return limit < left ? limit : left;
}

/**
 * Streams a catalogue's lines in constant memory, stepping over skipped branches whole.
 * Calls for one range after another are faster if they share their `blocks`.
 */
export function writeListing(
  catalogue: Catalogue,
  range: Range,
  write: WriteLines,
  blocks = new Blocks(catalogue),
): void {
  const { rules, root, opening } = catalogue;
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

/** Large enough to be worth a system call, and small enough to stay in the processor's cache. */
const BLOCK_BYTES = 256 * 1024;
const MEMORY_BYTES = 16 * 1024 * 1024;
const WORD = 8;

/** Stands in a template for the turns that led to its position. No play's code has it. */
const GAP = '*';

const encoder = new TextEncoder();

/** Finished lines: every ending of one position, each after the same first turns. */
interface Block {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** Where each line starts, and then where the last one ends. */
  readonly starts: Int32Array;
}

/**
 * A cache of blocks. "1:A 2:A " and "1:A 2:B " lead to the same position, so their blocks differ by
 * one byte a line. A block is therefore written out once for each position and length of opening,
 * and after that only the changed bytes of each line are overwritten, eight at a time.
 */
export class Blocks {
  /** A position with more endings than this is too large for a block. */
  readonly mostGames: bigint;
  private readonly templates = new Map<Position, string>();
  private readonly kept = new Map<number, Block>();
  private readonly memory = new Uint8Array(MEMORY_BYTES);
  private used = 0;
  private readonly beginning: Uint8Array;
  private readonly beginningView: DataView;

  constructor(private readonly catalogue: Catalogue) {
    const { rules, cups } = catalogue;
    const longestTurn = Math.max(...rules.plays.map((play) => writeTurn(1, play).length));
    // Every turn takes a cup, so a game has at most 2 × cups turns.
    const longestLine = HEADING_LENGTH + 2 * cups * longestTurn + 1;
    this.mostGames = BigInt(Math.floor(BLOCK_BYTES / longestLine));
    this.beginning = new Uint8Array(longestLine);
    this.beginningView = new DataView(this.beginning.buffer);
  }

  /** The games that go on from a position, which `turns` led to. Valid until the next call. */
  get(position: Position, turns: string): Block {
    const key = turns.length * POSITIONS + position;
    let block = this.kept.get(key);
    if (block) this.patch(block, turns);
    else this.kept.set(key, (block = this.create(position, turns)));
    return block;
  }

  private patch({ view, starts }: Block, turns: string): void {
    const { written } = encoder.encodeInto(writeHeading(1) + turns, this.beginning);
    const lines = starts.length - 1;
    // The last word may reach back into the heading, but never as far as the winner.
    for (let end = written; end > HEADING_LENGTH; end -= WORD) {
      const offset = end - WORD;
      // Eight ASCII bytes are never a NaN or a zero, so a float carries and compares them exactly.
      const word = this.beginningView.getFloat64(offset, true);
      if (word === view.getFloat64(offset, true)) continue;
      for (let line = 0; line < lines; line++) view.setFloat64(starts[line] + offset, word, true);
    }
  }

  private create(position: Position, turns: string): Block {
    if (this.used + BLOCK_BYTES > MEMORY_BYTES) {
      this.templates.clear();
      this.kept.clear();
      this.used = 0;
    }
    const text = this.template(position).replaceAll(GAP, turns);
    const bytes = this.memory.subarray(this.used, (this.used += text.length));
    encoder.encodeInto(text, bytes);
    const starts = new Int32Array(Number(this.catalogue.endings(position)) + 1);
    for (let line = 1; line < starts.length; line++) {
      starts[line] = text.indexOf('\n', starts[line - 1]) + 1;
    }
    return { bytes, starts, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
  }

  /** A position's lines with a gap after each heading: "Team 2 Wins: *1:A 2:AB \n" and so on. */
  private template(position: Position): string {
    const { catalogue } = this;
    const winner = winnerAt(position);
    if (winner) return `${writeHeading(winner)}${GAP}\n`;
    let template = this.templates.get(position);
    if (template !== undefined) return template;

    template = '';
    for (const play of catalogue.rules.plays) {
      const next = after(catalogue.rules, position, play);
      if (next === undefined || catalogue.endings(next) === 0n) continue;
      template += this.template(next).replaceAll(GAP, GAP + writeTurn(thrower(position), play));
    }
    this.templates.set(position, template);
    return template;
  }
}
