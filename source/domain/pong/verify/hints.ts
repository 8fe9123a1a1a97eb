import { LIMITS } from '../../limits.js';
import type { Catalogue } from '../catalogue.js';
import type { PongGame } from '../game.js';
import { readGame } from '../reading.js';
import type { Ledger } from './ledger.js';

/** Likely causes of a listing's illegal games, judged by the first few of them. */
export interface Hints {
  /** The listing looks like one for this many cups. */
  readonly cups?: number;
  /** The games would be legal if a play that takes too many cups won. */
  readonly overshootWins?: boolean;
}

/** With fewer illegal games than one in this many, the cup count is not in doubt. */
const RARE = 4;

export function hintsFor({ rules, cups }: Catalogue, { found, illegal }: Ledger): Hints {
  if (illegal.count === 0) return {};
  const explains = (otherRules: PongGame, otherCups: number) => {
    const unexplained = illegal.examples.filter(
      ({ text }) => 'fault' in readGame(otherRules, otherCups, text),
    );
    return unexplained.length <= illegal.examples.length / RARE;
  };

  // A wrong rule leaves the legal games as they are, and adds more than one.
  if (found > 0 && illegal.count > 1 && explains({ ...rules, overshoot: 'win' }, cups)) {
    return { overshootWins: true };
  }
  if (illegal.count * RARE < found) return {};
  const sizes = Array.from({ length: LIMITS.cups + 1 }, (_, size) => size);
  return { cups: sizes.find((size) => size !== cups && explains(rules, size)) };
}
