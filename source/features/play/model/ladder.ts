// The Challenge: opponents to beat in order, each by finding its habit.
import { opponentsWith, type GestureGame, type Outcome } from '#domain/gestures/game.js';
import { Length } from '#domain/gestures/length.js';
import { againstThinker, Setup } from '#domain/gestures/setup.js';
import { bestMixOf } from '#domain/gestures/solver/equilibrium.js';
import type { ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { sum } from '#domain/sum.js';

type Race = readonly [opponentWins: number, yourWins: number];

export interface Rung {
  readonly thinker: ThinkerId;
  /** What the opponent says before a match. */
  readonly greeting: string;
  /** One is earned by each loss, and each says more than the one before. */
  readonly hints: readonly string[];
  /** The habit in words, shown on winning. */
  readonly habit: string;
  /** The rounds that the opponent must win. More of them leave more throws in which to look. */
  readonly opponentWins: number;
}

export const LADDER: readonly Rung[] = [
  {
    thinker: 'magpie',
    greeting: 'Ooh, a visitor! Have you brought anything shiny?',
    hints: [
      'Magpie is not watching you at all. Look at its throws alone.',
      'One gesture has caught its eye. It may be another in the next match.',
      'See which gesture it throws most, and keep throwing what beats that.',
    ],
    habit: 'Magpie picks a favourite gesture for the match, and throws it again and again.',
    opponentWins: 4,
  },
  {
    thinker: 'hamster',
    greeting: 'Make it quick. I have miles to run tonight.',
    hints: [
      'Hamster is too busy to watch you. Say its throws aloud, in order.',
      'It runs and runs, and keeps arriving where it began.',
      'Throw what beats the gesture that it threw three throws ago.',
    ],
    habit: 'Hamster goes round and round the same three gestures, in the same order.',
    opponentWins: 6,
  },
  {
    thinker: 'parrot',
    greeting: 'Pieces of eight! Who is a pretty challenger, then?',
    hints: [
      'Parrot is watching you closely. Compare its throws with yours.',
      'It has never had an idea of its own. Where did you last see that gesture?',
      'Throw what beats your own last throw.',
    ],
    habit: 'Parrot copies your last throw.',
    opponentWins: 6,
  },
  {
    thinker: 'crab',
    greeting: 'This is my rock pool. Mind the claws.',
    hints: [
      'Crab cares very much who won the last throw.',
      'It holds its ground until it loses. Then watch which way it scuttles.',
      'Unless it lost, expect the same again. If it lost, expect the next gesture up or down the list.',
    ],
    habit:
      'Crab stays put after a win or a tie. After a loss it steps one gesture along the list, the same way all match.',
    opponentWins: 6,
  },
  {
    thinker: 'fox',
    greeting: 'Do come in. I am told that I am terribly clever.',
    hints: [
      'Fox thinks that you are very predictable. Look at what you threw just before.',
      'It expects you to throw the same again, and is ready for that.',
      'Expect the best answer to your last throw (of several, the first in the list), and beat that.',
    ],
    habit: 'Fox throws the best answer to your last throw: of several, the first in the list.',
    opponentWins: 6,
  },
  {
    thinker: 'sloth',
    greeting: 'Oh... hello... Have we... started?',
    hints: [
      'Sloth does watch you, but news takes a while to reach it.',
      'Your last throw has not sunk in yet. Look further back.',
      'Throw what beats the gesture that you threw two throws ago.',
    ],
    habit: 'Sloth copies you, but late: it throws what you threw two throws ago.',
    opponentWins: 8,
  },
  {
    thinker: 'elephant',
    greeting: 'Welcome, little one. Take all the time you need.',
    hints: [
      'Elephant never forgets. Every throw of this match matters, and not just the last.',
      'It is counting your gestures. Which have you thrown most?',
      'Expect the best answer to your commonest throw (of several, the first in the list), and beat that.',
    ],
    habit:
      'Elephant counts your throws, and throws the best answer to your commonest: of equal counts, the latest.',
    opponentWins: 8,
  },
  {
    thinker: 'learner',
    greeting: 'You have found all their habits. Now I shall find yours.',
    hints: [
      'Mind reader has no habit to find. It is looking for yours.',
      'Its forecast shows what it has noticed. Stop doing that.',
      'Nobody can read chance. Let dice draw your throws from the best mix, and it has nothing to learn.',
    ],
    habit: 'Mind reader has no habit of its own. It learns yours, and answers what it expects.',
    opponentWins: 10,
  },
];

export function setupOfRung(rung: Rung, game: GestureGame, seed: number): Setup {
  const length = new Length({ race: raceFor(rung, game) });
  return new Setup({ game, length, seed, players: againstThinker(rung.thinker) });
}

/** Which rung of the ladder a match is, if it is one. */
export function rungOf({ length, computerId }: Setup): number | undefined {
  const rung = LADDER.findIndex(({ thinker }) => thinker === computerId);
  return length.kind === 'race' && rung >= 0 ? rung : undefined;
}

const MAX_CHANCE_BY_LUCK = 1 / 20;

/** Caps your wins for each of the opponent's. Otherwise extreme points would make a race endless. */
const MAX_WIN_RATIO = 4;

/**
 * The rounds that each side must win. Against an animal, yours are the fewest that the best mix
 * would reach at most one time in twenty if the animal kept to a favourite gesture.
 * The learner has no habit to find, so its race is even.
 */
export function raceFor({ thinker, opponentWins }: Rung, game: GestureGame): Race {
  if (thinker === 'learner') return [opponentWins, opponentWins];
  const rates = winRates(game);
  const byLuck = (race: Race) =>
    sum(rates.map((rate) => chanceOfWinning(race, rate))) / rates.length;

  let yourWins = opponentWins;
  while (
    yourWins < MAX_WIN_RATIO * opponentWins &&
    byLuck([opponentWins, yourWins]) > MAX_CHANCE_BY_LUCK
  ) {
    yourWins++;
  }
  return [opponentWins, yourWins];
}

/**
 * The share of the rounds that the best mix wins against each gesture worth throwing. It breaks
 * even in points, so that is a half unless some wins are worth more than others.
 */
function winRates(game: GestureGame): number[] {
  const mix = bestMixOf(game);
  const chanceOf = (gesture: number, outcome: Outcome) =>
    sum(opponentsWith(game, gesture, outcome).map((other) => mix[other]));
  return [...mix.keys()]
    .filter((gesture) => mix[gesture] > 0)
    .map((gesture) => {
      const [won, lost] = [chanceOf(gesture, -1), chanceOf(gesture, 1)];
      return won + lost > 0 ? won / (won + lost) : 1 / 2;
    });
}

/** The negative binomial probability of reaching your wins with fewer losses than the limit. */
function chanceOfWinning([opponentWins, yourWins]: Race, rate: number): number {
  let chance = 0;
  let term = rate ** yourWins;
  for (let losses = 0; losses < opponentWins; losses++) {
    chance += term;
    term *= ((yourWins + losses) / (losses + 1)) * (1 - rate);
  }
  return chance;
}
