import type { Loss, Play, Playthrough, PongGame, Team, WrittenGame } from '#domain/pong/game.js';
import { teamOfTurn } from '#domain/pong/notation.js';
import {
  after,
  passTurn,
  rival,
  start,
  thrower,
  winnerAt,
  type Position,
} from '#domain/pong/position.js';

/** A play of one team, or of both if none is named. */
export interface TeamPlay {
  readonly play: Play;
  readonly team?: Team;
  readonly turns: readonly TurnCode[];
}

/** One way in which a program can get the rules wrong. */
export type Bug =
  | ({ readonly kind: 'play-missing' | 'turn-kept' } & TeamPlay)
  | ({ readonly kind: 'play-effect'; readonly loss: Loss } & TeamPlay)
  | { readonly kind: 'overshoot' | 'winner-swapped' | 'first-team' }
  | { readonly kind: 'cups'; readonly cups: number }
  | { readonly kind: 'cups-offset'; readonly offset: number };

/** A team's play as a small number. */
export type TurnCode = number;

export const turnCode = (team: Team, playIndex: number): TurnCode => 2 * playIndex + team - 1;

/** Any game, legal or not, as a short string: a character for the winner, then one a turn. */
export type GameKey = string;

export function keyOf({ plays }: PongGame, { winner, turns }: WrittenGame): GameKey {
  const codes = turns.map(({ team, play }) => turnCode(team, plays.indexOf(play)));
  return String.fromCharCode(winner, ...codes);
}

export function keyOfLegal({ plays }: PongGame, { winner, turns }: Playthrough): GameKey {
  const codes = turns.map((play, turn) => turnCode(teamOfTurn(turn), plays.indexOf(play)));
  return String.fromCharCode(winner, ...codes);
}

/** A bug in one play cannot affect a game without that play. */
export const canAffect = (bug: Bug, game: GameKey) =>
  !('play' in bug) || bug.turns.some((turn) => game.includes(String.fromCharCode(turn), 1));

/** The rules that a program with some bugs follows. Unlike house rules, they may favour a team. */
export class BuggyRules {
  readonly overshoot: PongGame['overshoot'];
  /** How often `after` has been called, which measures the work done with these rules. */
  steps = 0;
  private readonly changes: ({ loss?: Loss; missing?: true; keepsTurn?: true } | undefined)[] = [];
  private readonly swapsWinner: boolean;

  constructor(
    private readonly rules: PongGame,
    readonly bugs: readonly Bug[],
  ) {
    const other = rules.overshoot === 'void' ? 'win' : 'void';
    this.overshoot = this.hasBug('overshoot') ? other : rules.overshoot;
    this.swapsWinner = this.hasBug('winner-swapped');
    for (const bug of bugs) {
      if (!('play' in bug)) continue;
      for (const turn of bug.turns) {
        const change = (this.changes[turn] ??= {});
        if (bug.kind === 'play-effect') change.loss = bug.loss;
        else if (bug.kind === 'play-missing') change.missing = true;
        else change.keepsTurn = true;
      }
    }
  }

  /** The cups that it really starts with. */
  cupsFor(asked: number): number {
    for (const bug of this.bugs) {
      if (bug.kind === 'cups') return bug.cups;
      if (bug.kind === 'cups-offset') return asked + bug.offset;
    }
    return asked;
  }

  start(asked: number): Position | undefined {
    const cups = this.cupsFor(asked);
    if (cups < 0) return undefined;
    return cups > 0 && this.hasBug('first-team') ? passTurn(start(cups)) : start(cups);
  }

  after(position: Position, playIndex: number): Position | undefined {
    this.steps++;
    const change = this.changes[turnCode(thrower(position), playIndex)];
    if (change?.missing) return undefined;
    const next = after(this, position, change?.loss ?? this.rules.plays[playIndex]);
    return next !== undefined && change?.keepsTurn ? passTurn(next) : next;
  }

  /** The team that it names as the winner. */
  winnerAt(position: Position): Team | undefined {
    const winner = winnerAt(position);
    return winner && this.swapsWinner ? rival(winner) : winner;
  }

  /** Whether it lists a game when asked for so many cups. */
  lists(asked: number, game: GameKey): boolean {
    let position = this.start(asked);
    for (let at = 1; at < game.length && position !== undefined; at++) {
      const turn = game.charCodeAt(at);
      const playIndex = turn >> 1;
      if (winnerAt(position) || turn !== turnCode(thrower(position), playIndex)) return false;
      position = this.after(position, playIndex);
    }
    return position !== undefined && this.winnerAt(position) === game.charCodeAt(0);
  }

  private hasBug(kind: Bug['kind']): boolean {
    return this.bugs.some((bug) => bug.kind === kind);
  }
}
