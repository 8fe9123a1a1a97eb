// The ladder's animals. Each has one habit, which the ladder's hints describe.
import type { Random } from '#domain/random.js';
import { payoffsOf, type GestureGame } from '../game.js';
import { equilibriumOf } from '../solver/equilibrium.js';
import { equilibriumThinker } from './equilibrium.js';
import type { Thinker } from './thinker.js';

// How often an animal ignores its habit, so that one throw proves nothing.
const LOW_NOISE = 1 / 8;
const HIGH_NOISE = 1 / 5;

/** In some games a habit and the best mix would both tie for ever with the same gesture. */
const MAX_TIES_IN_A_ROW = 4;

interface Habit {
  /** The share of throws that ignore it. */
  readonly noise: number;
  /** The first throw, where the habit calls for one. */
  readonly opening?: number;
  /** Takes each throw in turn, and returns the next, where the habit calls for one. */
  next(mine: number, theirs: number): number | undefined;
}

/** A Thinker that follows a habit, and otherwise plays the best mix, which gives nothing away. */
export function animal(game: GestureGame, random: Random, habit: Habit): Thinker {
  const bestMix = equilibriumThinker(game, random);
  let planned = habit.opening;
  let ties = 0;
  return {
    choose() {
      if (ties >= MAX_TIES_IN_A_ROW) return random.below(game.gestures.length);
      return planned === undefined || random.fraction() < habit.noise ? bestMix.choose() : planned;
    },
    observe(mine, theirs) {
      planned = habit.next(mine, theirs);
      ties = game.matrix[mine][theirs] === 0 ? ties + 1 : 0;
    },
    planned: () => planned,
  };
}

/** Up to `count` different gestures, from the equilibrium's support if that has three or more. */
export function favourites(game: GestureGame, random: Random, count: number): number[] {
  const { weights } = equilibriumOf(game);
  const all = [...weights.keys()];
  const support = all.filter((gesture) => weights[gesture] > 0n);
  const pool = support.length >= 3 ? support : all;
  const length = Math.min(count, pool.length);
  return Array.from({ length }, () => pool.splice(random.below(pool.length), 1)[0]);
}

/** The first gesture that does best against this one. */
export function bestResponse(game: GestureGame, gesture: number): number {
  const losses = payoffsOf(game)[gesture];
  return losses.indexOf(Math.min(...losses));
}

/** The first gesture that does worst against it. */
export function worstResponse(game: GestureGame, gesture: number): number {
  const gains = payoffsOf(game)[gesture];
  return gains.indexOf(Math.max(...gains));
}

export function magpie(game: GestureGame, random: Random): Thinker {
  const [favourite] = favourites(game, random, 1);
  return animal(game, random, { noise: LOW_NOISE, opening: favourite, next: () => favourite });
}

export function hamster(game: GestureGame, random: Random): Thinker {
  const cycle = favourites(game, random, 3);
  let turns = 0;
  return animal(game, random, {
    noise: LOW_NOISE,
    opening: cycle[0],
    next: () => cycle[++turns % cycle.length],
  });
}

export function parrot(game: GestureGame, random: Random): Thinker {
  return animal(game, random, { noise: HIGH_NOISE, next: (_, theirs) => theirs });
}

export function crab(game: GestureGame, random: Random): Thinker {
  const size = game.gestures.length;
  const step = random.below(2) === 0 ? 1 : size - 1;
  return animal(game, random, {
    noise: HIGH_NOISE,
    next: (mine, theirs) => (game.matrix[mine][theirs] < 0 ? (mine + step) % size : mine),
  });
}

export function fox(game: GestureGame, random: Random): Thinker {
  return animal(game, random, {
    noise: HIGH_NOISE,
    next: (_, theirs) => bestResponse(game, theirs),
  });
}

export function sloth(game: GestureGame, random: Random): Thinker {
  const seen: number[] = [];
  return animal(game, random, {
    noise: HIGH_NOISE,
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
    noise: HIGH_NOISE,
    next(_, theirs) {
      if (++counts[theirs] >= counts[commonest]) commonest = theirs;
      return bestResponse(game, commonest);
    },
  });
}
