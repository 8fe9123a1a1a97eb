import type { Play, Playthrough, PongGame, Team } from './game.js';
import {
  after,
  positionsAlong,
  scoreOf,
  SCORES,
  thrower,
  winnerAt,
  type Position,
} from './position.js';
import { openingOf } from './reading.js';

export interface Filters {
  readonly winner?: Team;
  /** The first turns. An opening that breaks the rules at this size leaves no games. */
  readonly opening?: readonly Play[];
}

/**
 * The games that pass the filters, in listing order, without ever holding them. The games that
 * begin with a given play lie together, so exact counts lead straight to any one of them.
 * An *index* counts from 0 in this list; a game's *number* counts from 1 among all the games.
 */
export class Catalogue {
  readonly winner: Team | undefined;
  readonly opening: readonly Play[];
  /** Where the opening leads, if anywhere. */
  readonly root: Position | undefined;
  readonly size: bigint;
  private readonly count: CountEndings;

  constructor(
    readonly rules: PongGame,
    readonly cups: number,
    { winner, opening = [] }: Filters = {},
  ) {
    this.winner = winner;
    this.opening = opening;
    this.count = counters.get(rules) ?? endingCounter(rules);
    counters.set(rules, this.count);
    this.root = positionsAlong(rules, cups, opening).at(opening.length);
    this.size = this.endings(this.root);
  }

  /** How many of these games a team wins. */
  wins(team: Team): bigint {
    if (this.root === undefined || (this.winner ?? team) !== team) return 0n;
    return this.count(this.root, team);
  }

  /** The ways to finish from a position that pass the winner filter. */
  endings(position: Position | undefined): bigint {
    return position === undefined ? 0n : this.count(position, this.winner);
  }

  /** The game at an index, or nothing outside the list. */
  at(index: bigint): Playthrough | undefined {
    return this.slice(index, 1).at(0);
  }

  /** Up to `count` games from an index on. Much cheaper than asking for each. */
  slice(index: bigint, count: number): Playthrough[] {
    const games: Playthrough[] = [];
    for (const game of this.from(index)) {
      if (games.length === count) break;
      games.push(game);
    }
    return games;
  }

  /** The games from an index on, lazily: a depth-first walk that steps over whole branches. */
  *from(index: bigint): Generator<Playthrough, void> {
    if (this.root === undefined || index < 0n || index >= this.size) return;
    const turns = [...this.opening];
    const path = [{ position: this.root, tried: 0 }];
    let toSkip = index;
    for (let here = path.at(-1); here; here = path.at(-1)) {
      const winner = winnerAt(here.position);
      if (winner) yield { winner, turns: [...turns] };
      const play = winner ? undefined : this.rules.plays.at(here.tried++);
      if (!play) {
        path.pop();
        turns.pop();
        continue;
      }
      const position = after(this.rules, here.position, play);
      const endings = this.endings(position);
      if (position === undefined || endings <= toSkip) {
        toSkip -= endings;
      } else {
        path.push({ position, tried: 0 });
        turns.push(play);
      }
    }
  }

  /** The index of a legal game of this size, or nothing if the filters leave it out. */
  indexOf(game: Playthrough): bigint | undefined {
    const passes =
      (this.winner ?? game.winner) === game.winner &&
      this.opening.every((play, turn) => game.turns[turn] === play);
    return passes ? this.gamesBefore(game) : undefined;
  }

  /** The number of a legal game of this size, whatever the filters. */
  numberOf(game: Playthrough): bigint {
    return new Catalogue(this.rules, this.cups).gamesBefore(game) + 1n;
  }

  /** At each turn, every earlier play's games come first. */
  private gamesBefore({ turns }: Playthrough): bigint {
    const positions = positionsAlong(this.rules, this.cups, turns);
    let before = 0n;
    for (let turn = this.opening.length; turn < turns.length; turn++) {
      for (const play of this.rules.plays) {
        if (play === turns[turn]) break;
        before += this.endings(after(this.rules, positions[turn], play));
      }
    }
    return before;
  }
}

export interface WrittenFilters {
  readonly winner?: Team;
  readonly opening?: string;
}

/** The catalogue for filters as people write them. An illegal opening is refused. */
export function openCatalogue(
  rules: PongGame,
  cups: number,
  { winner, opening = '' }: WrittenFilters,
): Catalogue {
  return new Catalogue(rules, cups, { winner, opening: openingOf(rules, cups, opening) });
}

/** The number of ways to finish from a position: all of them, or those that `winner` wins. */
type CountEndings = (position: Position, winner?: Team) => bigint;

/** No count depends on the cups at the start, so all the catalogues of the same rules share them. */
const counters = new WeakMap<PongGame, CountEndings>();

/** By memoized recursion: the endings of a position are those of the positions that its plays lead to. */
function endingCounter(rules: PongGame): CountEndings {
  const [allMemo, wonMemo] = [0, 1].map(() => new Array<bigint | undefined>(SCORES));
  // A copy, because iterating over a frozen array is slow.
  const plays = [...rules.plays];

  function all(position: Position): bigint {
    let count = winnerAt(position) ? 1n : allMemo[scoreOf(position)];
    if (count !== undefined) return count;
    count = 0n;
    for (const play of plays) {
      const next = after(rules, position, play);
      if (next !== undefined) count += all(next);
    }
    return (allMemo[scoreOf(position)] = count);
  }

  /** The thrower wins every ending but those that the next thrower wins. */
  function won(position: Position): bigint {
    const winner = winnerAt(position);
    if (winner) return winner === thrower(position) ? 1n : 0n;
    let count = wonMemo[scoreOf(position)];
    if (count !== undefined) return count;
    count = all(position);
    for (const play of plays) {
      const next = after(rules, position, play);
      if (next !== undefined) count -= won(next);
    }
    return (wonMemo[scoreOf(position)] = count);
  }

  return (position, winner) => {
    if (winner === undefined) return all(position);
    return winner === thrower(position) ? won(position) : all(position) - won(position);
  };
}
