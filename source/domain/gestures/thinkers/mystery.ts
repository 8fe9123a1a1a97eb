// A Thinker whose habit is put together from its seed: a rule, and often an exception to it.
import { LIMITS } from '#domain/limits.js';
import { seededRandom, type Random } from '#domain/random.js';
import type { GestureGame } from '../game.js';
import type { Throw } from '../score.js';
import { animal, bestResponse, favourites, worstResponse } from './animals.js';
import type { Thinker } from './thinker.js';

/** It slips as seldom as the first animals do, since its habit is harder to find. */
const NOISE = 1 / 8;
/** One habit in so many has no exception. */
const PLAIN_ONE_IN = 8;

/** The throws that a rule can look at. In a pair, its own gesture comes first. */
const SOURCES = [
  { ago: 1, whose: 0, words: 'its own last throw' },
  { ago: 1, whose: 1, words: 'your last throw' },
  { ago: 2, whose: 0, words: 'its own throw before last' },
  { ago: 2, whose: 1, words: 'your throw before last' },
] as const;

const MOVES = [
  { words: 'the same as', of: (_: GestureGame, gesture: number) => gesture, hasChoice: false },
  { words: 'what beats', of: bestResponse, hasChoice: true },
  { words: 'what loses to', of: worstResponse, hasChoice: true },
];

const RESULTS = [
  { outcome: 1, words: 'after it wins' },
  { outcome: -1, words: 'after it loses' },
  { outcome: 0, words: 'after a tie' },
] as const;

interface Rule {
  /** To follow "it throws". */
  readonly words: string;
  /** What it looks at, unless it is a favourite gesture. */
  readonly source?: string;
  /** Whether several gestures may fit its words. */
  readonly hasChoice?: boolean;
  /** From the last two throws, the newest first. */
  next(recent: readonly Throw[]): number | undefined;
}

interface MysteryHabit {
  readonly usual: Rule;
  readonly exception?: { readonly after: (typeof RESULTS)[number]; readonly rule: Rule };
}

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];

function favouriteRule(game: GestureGame, random: Random): Rule {
  const [favourite] = favourites(game, random, 1);
  return { words: game.gestures[favourite], next: () => favourite };
}

function reactingRule(game: GestureGame, random: Random, furthestBack: number): Rule {
  const { ago, whose, words } = pick(
    SOURCES.filter((source) => source.ago <= furthestBack),
    random,
  );
  const move = pick(MOVES, random);
  return {
    words: `${move.words} ${words}`,
    source: words,
    hasChoice: move.hasChoice,
    next: (recent) => (recent.length < ago ? undefined : move.of(game, recent[ago - 1][whose])),
  };
}

/** A person can find either an exception or a look two throws back within one race, but not both. */
function drawHabit(game: GestureGame, random: Random): MysteryHabit {
  if (random.below(PLAIN_ONE_IN) === 0) return { usual: reactingRule(game, random, 2) };
  const drawRule = () =>
    random.below(3) === 0 ? favouriteRule(game, random) : reactingRule(game, random, 1);
  const [usual, rule, after] = [drawRule(), drawRule(), pick(RESULTS, random)];
  // The exception must show without a slip, and two rules in other words may throw alike.
  const pairs = game.matrix.flatMap((row, mine) => row.map((_, theirs): Throw => [mine, theirs]));
  const usuals = new Set(pairs.map((pair) => usual.next([pair])));
  const matters = pairs.some(
    (pair) =>
      usuals.has(pair[0]) &&
      game.matrix[pair[0]][pair[1]] === after.outcome &&
      usual.next([pair]) !== rule.next([pair]),
  );
  return matters ? { usual, exception: { after, rule } } : drawHabit(game, random);
}

/** The id is stirred in, or finding today's habit in one game would give it away in all. */
function habitOf(game: GestureGame, random: Random): MysteryHabit {
  const stir = (seed: number, letter: string) =>
    (31 * seed + letter.charCodeAt(0)) % (LIMITS.seed + 1);
  return drawHabit(
    game,
    seededRandom(Array.from(game.id).reduce(stir, random.below(LIMITS.seed + 1))),
  );
}

export function mystery(game: GestureGame, random: Random): Thinker {
  const { usual, exception } = habitOf(game, random);
  let recent: Throw[] = [];
  return animal(game, random, {
    noise: NOISE,
    opening: usual.next(recent),
    next(mine, theirs) {
      recent = [[mine, theirs], ...recent.slice(0, 1)];
      return (exception?.after.outcome === game.matrix[mine][theirs] ? exception.rule : usual).next(
        recent,
      );
    },
  });
}

/** The habit that `mystery` gets from the same random numbers, and hints that lead up to it. */
export function explainMystery(
  game: GestureGame,
  random: Random,
): { habit: string; hints: string[] } {
  const { usual, exception } = habitOf(game, random);
  const but = exception ? `, but ${exception.after.words} it throws ${exception.rule.words}` : '';
  const hasChoice =
    game.gestures.length > 3 && [usual, exception?.rule].some((rule) => rule?.hasChoice);
  return {
    habit: `Mystery throws ${usual.words}${but}${hasChoice ? ' (of several, the best or worst that comes first in the list)' : ''}.`,
    hints: [
      exception
        ? `It has one rule, and another for ${exception.after.words}.`
        : 'It has a single rule, whoever won the last throw.',
      usual.source
        ? `Mostly it goes by ${usual.source}.`
        : 'Mostly it keeps to a favourite gesture.',
      `Mostly it throws ${usual.words}.`,
    ],
  };
}
