import type { About } from '../about.js';
import { idOf } from '../gestures/setup.js';
import type { MatchFile } from './match-file.js';

export interface SavedMatch extends MatchFile {
  readonly id: string;
}

/** The Friend's record in one game against one Thinker. */
export interface Standing {
  readonly game: About;
  readonly thinker: string;
  matches: number;
  /** Finished matches only. */
  won: number;
  drawn: number;
  lost: number;
  roundsWon: number;
  roundsLost: number;
}

/** Sums up saved matches one at a time, so that they need not all be held. */
export class Lifetime {
  private readonly byOpponent = new Map<string, Standing>();
  private readonly latestByGame = new Map<string, SavedMatch>();

  static of(matches: Iterable<SavedMatch>): Lifetime {
    const lifetime = new Lifetime();
    for (const match of matches) lifetime.add(match);
    return lifetime;
  }

  add(match: SavedMatch): void {
    const { game, entrants } = match.setup;
    const thinker = idOf(entrants[0]);
    const [computerWins, friendWins] = match.score.wins;
    // Files in different folders can give different games one id.
    const gameKey = [game.id, ...game.gestures, ...game.matrix].join(' ');
    const key = `${gameKey} ${thinker}`;
    const blank = { matches: 0, won: 0, drawn: 0, lost: 0, roundsWon: 0, roundsLost: 0 };
    const standing = this.byOpponent.get(key) ?? { game, thinker, ...blank };
    this.byOpponent.set(key, standing);
    standing.matches++;
    standing.roundsWon += friendWins;
    standing.roundsLost += computerWins;
    const result = (['lost', 'drawn', 'won'] as const)[Math.sign(friendWins - computerWins) + 1];
    if (match.finished) standing[result]++;

    const latest = this.latestByGame.get(gameKey);
    if (!latest || recency(match) > recency(latest)) this.latestByGame.set(gameKey, match);
  }

  get standings(): Standing[] {
    return inKeyOrder(this.byOpponent);
  }

  /** Each game's last finished match, or else its last begun. */
  get latest(): SavedMatch[] {
    return inKeyOrder(this.latestByGame);
  }
}

const recency = ({ started, finished }: SavedMatch) =>
  finished ? `finished ${finished}` : `begun ${started}`;

function inKeyOrder<Value>(map: ReadonlyMap<string, Value>): Value[] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}
