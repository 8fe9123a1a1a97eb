// Today's opponent: the mystery Thinker with the date as its seed, so it is the same for everybody.
import { seedFor } from '#domain/gestures/players.js';
import type { Setup } from '#domain/gestures/setup.js';
import { explainMystery } from '#domain/gestures/thinkers/mystery.js';
import { seededRandom } from '#domain/random.js';
import { LADDER, rungOf, type Rung } from './ladder.js';

/** As many rounds as the ladder's last animals leave you for looking. */
const MYSTERY = {
  thinker: 'mystery',
  greeting: 'You have not met me before. Not as I am today.',
  opponentWins: 8,
} as const;

/** 20260131 for "2026-01-31". */
export const seedOfDay = (day: string): number => Number(day.replaceAll('-', ''));

export const dayOfSeed = (seed: number): string => String(seed).replace(/(\d\d)(\d\d)$/, '-$1-$2');

export const mysteryRung = ({ game, seed }: Pick<Setup, 'game' | 'seed'>): Rung => ({
  ...MYSTERY,
  ...explainMystery(game, seededRandom(seedFor(seed, 0))),
});

export const isDaily = ({ length, computerId }: Setup): boolean =>
  length.kind === 'race' && computerId === MYSTERY.thinker;

/** The opponent of a match of the challenge: a rung of the ladder, or a day's. */
export function challengerIn(setup: Setup): Rung | undefined {
  const rung = rungOf(setup);
  if (rung !== undefined) return LADDER[rung];
  return isDaily(setup) ? mysteryRung(setup) : undefined;
}
