import { InputError } from '#domain/errors.js';
import { grouped } from '#domain/words.js';

/** Which of a catalogue's games have been read, by index. */
export interface IndexSet {
  /** Whether the game is new. */
  add(index: bigint): boolean;
  has(index: bigint): boolean;
  /** The lowest index not seen, from a given one on. */
  nextGap(from: bigint): bigint;
}

/** A bitset. The operating system allocates only the pages that are touched. */
export class DenseIndexSet implements IndexSet {
  static readonly MOST_GAMES = 2n ** 32n - 1n;
  private readonly bits: Uint8Array;

  constructor(games: bigint) {
    this.bits = new Uint8Array(Number(games / 8n) + 1);
  }

  add(index: bigint): boolean {
    return this.mark(Number(index));
  }

  has(index: bigint): boolean {
    const at = Number(index);
    return (this.bits[at >>> 3] & (1 << (at & 7))) !== 0;
  }

  /** `add` without a BigInt, for the fast path. */
  mark(index: number): boolean {
    const before = this.bits[index >>> 3];
    return (this.bits[index >>> 3] |= 1 << (index & 7)) !== before;
  }

  nextGap(from: bigint): bigint {
    let byte = Number(from / 8n);
    while (this.bits[byte] === 0xff) byte++;
    let index = Math.max(Number(from), byte * 8);
    while (this.bits[index >>> 3] & (1 << (index & 7))) index++;
    return BigInt(index);
  }
}

const PAGE_BITS = 256n;
const MOST_PAGES = 4_000_000;

/** For more games than bits fit in memory: a bit mask for each range that has a member. */
export class SparseIndexSet implements IndexSet {
  private readonly pages = new Map<bigint, bigint>();

  add(index: bigint): boolean {
    if (this.has(index)) return false;
    const page = index / PAGE_BITS;
    this.pages.set(page, (this.pages.get(page) ?? 0n) | (1n << (index % PAGE_BITS)));
    if (this.pages.size > MOST_PAGES) {
      throw new InputError(
        `At this size at most ${grouped(MOST_PAGES)} scattered games can be checked at once.`,
      );
    }
    return true;
  }

  nextGap(from: bigint): bigint {
    let index = from;
    while (this.has(index)) index++;
    return index;
  }

  has(index: bigint): boolean {
    return (((this.pages.get(index / PAGE_BITS) ?? 0n) >> (index % PAGE_BITS)) & 1n) === 1n;
  }
}
