import {
  cupsTaken,
  mergeLosses,
  type Play,
  type PongGame,
  type Team,
  type WeightedLoss,
} from '#domain/pong/game.js';
import {
  after,
  cupsOf,
  passTurn,
  POSITIONS,
  rival,
  start,
  thrower,
  winnerAt,
  type Position,
} from '#domain/pong/position.js';
import { chanceOfPlay, type Accuracies } from '#domain/pong/shots.js';
import type { Random } from '#domain/random.js';
import type { Steps } from '#domain/steps.js';
import type { Scorekeeper } from './scorekeeper.js';

/** A real game ends when the last cup goes, whatever the rules say about the listing. */
const OVERSHOOT_WINS = { overshoot: 'win' } as const;

export interface GameLengths {
  /** A whole game's turns → their chance, shortest first. Impossible lengths are left out. */
  readonly byLength: ReadonlyMap<number, number>;
  readonly mean: number;
}

/** The chances of two teams of given accuracies, in any game under the same rules. */
export class Odds {
  private readonly plays: Record<Team, { play: Play; chance: number }[]>;
  /** Each team's chance of winning by position, or NaN until it is needed. */
  private readonly wins: Partial<Record<Team, Float64Array>> = {};

  constructor(
    private readonly rules: PongGame,
    readonly accuracies: Accuracies,
  ) {
    const playsOf = (team: Team) =>
      rules.plays
        .map((play) => ({ play, chance: chanceOfPlay(play, accuracies[team]) }))
        .filter(({ chance }) => chance > 0);
    this.plays = { 1: playsOf(1), 2: playsOf(2) };
  }

  /** Each team's chance of winning from a position. */
  chancesAt(position: Position): Record<Team, number> {
    // Both are summed, since 1 - p would lose a tiny probability to rounding.
    const [one, two] = [this.chanceOf(1, position), this.chanceOf(2, position)];
    return { 1: one / (one + two), 2: two / (one + two) };
  }

  /** How much likelier a team is to win if it throws first than if it throws second. */
  worthOfFirstThrow(cups: number): number {
    return this.chancesAt(start(cups))[1] - this.chancesAt(passTurn(start(cups)))[1];
  }

  /** A random turn by a team, weighted by its accuracy. */
  randomPlay(team: Team, random: Random): Play {
    const plays = this.plays[team];
    let left = random.fraction();
    return (plays.find(({ chance }) => (left -= chance) < 0) ?? plays[plays.length - 1]).play;
  }

  /**
   * How long the game will have lasted, with a pause after each turn. All the continuations are
   * played at once, on a grid of chances: the thrower's cups down, and the opponents' across.
   */
  *lengths({ position, turns, winner }: Scorekeeper): Steps<GameLengths> {
    if (winner) return { byLength: new Map([[turns.length, 1]]), mean: turns.length };
    let team = thrower(position);
    const [own, other] = [cupsOf(position, team), cupsOf(position, rival(team))];
    const width = Math.max(own, other) + 1;
    let [grid, next] = [new Float64Array(width * width), new Float64Array(width * width)];
    grid[own * width + other] = 1;

    const lossesOf = (team: Team) =>
      mergeLosses(this.rules, (play) => chanceOfPlay(play, this.accuracies[team]));
    const losses = { 1: lossesOf(1), 2: lossesOf(2) };
    const largest = Math.max(...[...losses[1], ...losses[2]].map(cupsTaken));
    const byLength = new Map<number, number>();
    let mean = 0;
    // Every turn takes from 1 to `largest` cups, so only a band of the grid is in use.
    const band = { width, least: own + other, most: own + other };
    for (let length = turns.length + 1; band.most > 1; length++) {
      next.fill(0);
      const ends = losses[team].reduce((sum, loss) => sum + applyLoss(loss, grid, next, band), 0);
      if (ends > 0) byLength.set(length, ends);
      mean += length * ends;
      [grid, next, team] = [next, grid, rival(team)];
      band.least -= largest;
      band.most--;
      yield;
    }
    return { byLength, mean };
  }

  private chanceOf(team: Team, position: Position): number {
    const winner = winnerAt(position);
    if (winner) return winner === team ? 1 : 0;
    const known = (this.wins[team] ??= new Float64Array(POSITIONS).fill(NaN));
    if (!Number.isNaN(known[position])) return known[position];

    let sum = 0;
    for (const { play, chance } of this.plays[thrower(position)]) {
      const next = after(OVERSHOOT_WINS, position, play);
      if (next !== undefined) sum += chance * this.chanceOf(team, next);
    }
    return (known[position] = sum);
  }
}

/** Adds a loss's share to the next thrower's grid, and gives the chance that it ends the game. */
function applyLoss(
  loss: WeightedLoss,
  grid: Float64Array,
  next: Float64Array,
  { width, least, most }: Record<'width' | 'least' | 'most', number>,
): number {
  let ends = 0;
  for (let own = 1; own < width; own++) {
    const ownLeft = own - loss.throwerLoses;
    const last = Math.min(width - 1, most - own);
    for (let other = Math.max(1, least - own); other <= last; other++) {
      const reached = grid[own * width + other] * loss.weight;
      const otherLeft = other - loss.opponentLoses;
      if (ownLeft > 0 && otherLeft > 0) next[otherLeft * width + ownLeft] += reached;
      else ends += reached;
    }
  }
  return ends;
}
