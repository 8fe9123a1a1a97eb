// The ladder's animals. Each has one habit, which ../ladder.ts puts into words.
import type { Random } from '#domain/random.js';
import { payoffsOf, type GestureGame } from '../game.js';
import { equilibriumOf } from '../solver/equilibrium.js';
import { equilibriumThinker } from './equilibrium.js';
import type { Thinker } from './thinker.js';

// How often an animal forgets its habit, so that one throw proves nothing.
const SELDOM = 1 / 8;
const SOMETIMES = 1 / 5;

/** In some games a habit and the best mix would both tie for ever with the same gesture. */
const TIES_BEFORE_ANY_GESTURE = 4;

interface Habit {
  /** The share of throws that ignore it. */
  readonly lapses: number;
  /** The first throw, where the habit calls for one. */
  readonly opening?: number;
  /** Is told each throw in turn, and answers with the next, where the habit calls for one. */
  next(mine: number, theirs: number): number | undefined;
}

/** A Thinker that follows a habit, and otherwise plays the best mix, which gives nothing away. */
function animal(game: GestureGame, random: Random, habit: Habit): Thinker {
  const bestMix = equilibriumThinker(game, random);
  let urge = habit.opening;
  let ties = 0;
  return {
    choose() {
      if (ties >= TIES_BEFORE_ANY_GESTURE) return random.below(game.gestures.length);
      return urge === undefined || random.fraction() < habit.lapses ? bestMix.choose() : urge;
    },
    observe(mine, theirs) {
      urge = habit.next(mine, theirs);
      ties = game.matrix[mine][theirs] === 0 ? ties + 1 : 0;
    },
  };
}

/** Up to `count` different gestures, from those worth throwing where there are enough for a ring. */
function favourites(game: GestureGame, random: Random, count: number): number[] {
  const { weights } = equilibriumOf(game);
  const all = [...weights.keys()];
  const worthy = all.filter((gesture) => weights[gesture] > 0n);
  const pool = worthy.length >= 3 ? worthy : all;
  const length = Math.min(count, pool.length);
  return Array.from({ length }, () => pool.splice(random.below(pool.length), 1)[0]);
}

/** The first gesture that does best against this one. */
function answerTo(game: GestureGame, gesture: number): number {
  const losses = payoffsOf(game)[gesture];
  return losses.indexOf(Math.min(...losses));
}

export function magpie(game: GestureGame, random: Random): Thinker {
  const [favourite] = favourites(game, random, 1);
  return animal(game, random, { lapses: SELDOM, opening: favourite, next: () => favourite });
}

export function hamster(game: GestureGame, random: Random): Thinker {
  const wheel = favourites(game, random, 3);
  let turns = 0;
  return animal(game, random, {
    lapses: SELDOM,
    opening: wheel[0],
    next: () => wheel[++turns % wheel.length],
  });
}

export function parrot(game: GestureGame, random: Random): Thinker {
  return animal(game, random, { lapses: SOMETIMES, next: (_, theirs) => theirs });
}

export function crab(game: GestureGame, random: Random): Thinker {
  const size = game.gestures.length;
  const step = random.below(2) === 0 ? 1 : size - 1;
  return animal(game, random, {
    lapses: SOMETIMES,
    next: (mine, theirs) => (game.matrix[mine][theirs] < 0 ? (mine + step) % size : mine),
  });
}

export function fox(game: GestureGame, random: Random): Thinker {
  return animal(game, random, { lapses: SOMETIMES, next: (_, theirs) => answerTo(game, theirs) });
}

export function sloth(game: GestureGame, random: Random): Thinker {
  const seen: number[] = [];
  return animal(game, random, {
    lapses: SOMETIMES,
    next(_, theirs) {
      seen.push(theirs);
      return seen.length > 1 ? seen.shift() : undefined;
    },
  });
}

export function elephant(game: GestureGame, random: Random): Thinker {
  const counts = game.gestures.map(() => 0);
  let commonest = 0;
  return animal(game, random, {
    lapses: SOMETIMES,
    next(_, theirs) {
      if (++counts[theirs] >= counts[commonest]) commonest = theirs;
      return answerTo(game, commonest);
    },
  });
}
