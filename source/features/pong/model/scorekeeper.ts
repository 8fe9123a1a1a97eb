import type { Play, PongGame, Team } from '#domain/pong/game.js';
import { writeGame, writeTurns } from '#domain/pong/notation.js';
import { positionsAlong, thrower, winnerAt, type Position } from '#domain/pong/position.js';
import { openingOf } from '#domain/pong/reading.js';

/**
 * A game at a real table, where a play that takes more cups than are left ends it. It is
 * immutable: `play` and `undo` return a new one.
 */
export class Scorekeeper {
  /** The house rules with that ending, as `replay` needs them for these turns. */
  readonly rules: PongGame;
  readonly turns: readonly Play[];
  /** The start, and the position after each turn. */
  readonly positions: readonly Position[];

  /** Turns after the end of the game are dropped. */
  constructor(
    rules: PongGame,
    readonly cups: number,
    turns: readonly Play[] = [],
  ) {
    this.rules = rules.overshoot === 'win' ? rules : { ...rules, overshoot: 'win' };
    this.positions = positionsAlong(this.rules, cups, turns);
    this.turns = turns.slice(0, this.positions.length - 1);
  }

  /** The game after turns as people write them. An illegal opening is refused. */
  static after(rules: PongGame, cups: number, opening: string): Scorekeeper {
    const overshootWins = new Scorekeeper(rules, cups).rules;
    return new Scorekeeper(overshootWins, cups, openingOf(overshootWins, cups, opening));
  }

  get position(): Position {
    return this.positions[this.turns.length];
  }

  get thrower(): Team {
    return thrower(this.position);
  }

  get winner(): Team | undefined {
    return winnerAt(this.position);
  }

  /** The turns so far, and the heading once there is a winner. */
  get line(): string {
    const { winner, turns } = this;
    return winner ? writeGame({ winner, turns }) : writeTurns(turns);
  }

  play(play: Play): Scorekeeper {
    return new Scorekeeper(this.rules, this.cups, [...this.turns, play]);
  }

  undo(): Scorekeeper {
    return new Scorekeeper(this.rules, this.cups, this.turns.slice(0, -1));
  }
}
