import type { About } from '#domain/about.js';
import { payoffsOf } from '#domain/gestures/game.js';
import { otherSide, type Side } from '#domain/gestures/score.js';
import { idOf, type MatchRecord } from '#domain/gestures/setup.js';
import { DEFAULT_ROUNDS } from '#domain/limits.js';
import { folded } from '#domain/words.js';
import type { SavedMatch } from '#features/play/model/index.js';

/** How a finished match went for one side. A race that was stopped early has no result. */
export function resultFor({ setup: { length }, score }: MatchRecord, side: Side) {
  const result = length.resultOf(score);
  if (result === 'unfinished') return undefined;
  return result === 'draw' ? 'drawn' : result === side ? 'won' : 'lost';
}

/** Somebody's record in one game against one opponent. */
export interface Standing {
  readonly game: About;
  /** Whose record it is, in matches between two people. Otherwise it is the user's own. */
  readonly player?: string;
  /** A Thinker's id, or the name of a bot or a person. */
  readonly opponent: string;
  matches: number;
  /** Finished matches only. */
  won: number;
  drawn: number;
  lost: number;
  roundsWon: number;
  roundsLost: number;
  pointsWon: number;
  pointsLost: number;
}

const NO_MATCHES = { matches: 0, won: 0, drawn: 0, lost: 0 };
const NO_ROUNDS = { roundsWon: 0, roundsLost: 0, pointsWon: 0, pointsLost: 0 };

/** Sums up saved matches one at a time, so that they need not all be held. */
export class Lifetime {
  private readonly byOpponent = new Map<string, Standing>();
  private readonly latestByGame = new Map<string, SavedMatch>();
  private readonly fullByGame = new Map<string, SavedMatch>();

  static of(matches: Iterable<SavedMatch>): Lifetime {
    const lifetime = new Lifetime();
    for (const match of matches) lifetime.add(match);
    return lifetime;
  }

  add(match: SavedMatch): void {
    const { game } = match.setup;
    const { wins, points } = match.score;
    // Files in different folders can give different games one id.
    const gameKey = [game.id, ...game.gestures, ...payoffsOf(game)].join(' ');
    const { side, key, ...who } = viewOf(match);
    const blank = { game, ...who, ...NO_MATCHES, ...NO_ROUNDS };
    const standing = this.byOpponent.get(`${gameKey} ${key}`) ?? blank;
    this.byOpponent.set(`${gameKey} ${key}`, standing);
    standing.matches++;
    standing.roundsWon += wins[side];
    standing.roundsLost += wins[otherSide(side)];
    standing.pointsWon += points[side];
    standing.pointsLost += points[otherSide(side)];
    const result = resultFor(match, side);
    if (match.finished && result) standing[result]++;

    keepLatest(this.latestByGame, gameKey, match);
    const { length } = match.setup;
    if (length.rounds === DEFAULT_ROUNDS && length.isOver(match.score))
      keepLatest(this.fullByGame, gameKey, match);
  }

  /** The user's own record, against Thinkers and bots. */
  get standings(): Standing[] {
    return inKeyOrder(this.byOpponent).filter(({ player }) => player === undefined);
  }

  /** The record of each two people who have played each other. */
  get rivalries(): Standing[] {
    return inKeyOrder(this.byOpponent).filter(({ player }) => player !== undefined);
  }

  /** Each game's last finished match, or else its last begun. */
  get latest(): SavedMatch[] {
    return inKeyOrder(this.latestByGame);
  }

  /** The same, except that a quick game does not displace a whole match of the usual length. */
  get toHandIn(): SavedMatch[] {
    return inKeyOrder(new Map([...this.latestByGame, ...this.fullByGame]));
  }
}

interface View extends Pick<Standing, 'player' | 'opponent'> {
  readonly side: Side;
  readonly key: string;
}

/** Whose record a match goes into. Two people have one record, whichever of them sat first. */
function viewOf({ setup }: MatchRecord): View {
  const [first] = setup.players;
  if (!setup.hasTwoPeople) {
    return { side: 1, key: `${idOf(first)}\n${first.kind}`, opponent: idOf(first) };
  }
  const names = setup.names;
  const side = folded(names[0]) <= folded(names[1]) ? 0 : 1;
  const [player, opponent] = [names[side], names[otherSide(side)]];
  return { side, key: `\n${folded(player)}\n${folded(opponent)}`, player, opponent };
}

const recency = ({ started, finished }: SavedMatch) =>
  finished ? `finished ${finished}` : `begun ${started}`;

function keepLatest(byGame: Map<string, SavedMatch>, gameKey: string, match: SavedMatch): void {
  const latest = byGame.get(gameKey);
  if (!latest || recency(match) > recency(latest)) byGame.set(gameKey, match);
}

function inKeyOrder<Value>(map: ReadonlyMap<string, Value>): Value[] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}
