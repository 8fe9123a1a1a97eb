import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** A source of chance. Whole numbers are drawn by rejection, so none is favoured. */
export interface Random {
  /** 0 ≤ result < bound */
  below(bound: number): number;
  /** 0 ≤ result < bound */
  bigBelow(bound: bigint): bigint;
  /** 0 ≤ result < 1 */
  fraction(): number;
}

/** The Mersenne Twister, because neighbouring seeds give it unrelated first draws. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return {
    below: (bound) => uniformInt(generator, 0, bound - 1),
    bigBelow: (bound) => uniformBigInt(generator, 0n, bound - 1n),
    fraction: () => uniformFloat64(generator),
  };
}
