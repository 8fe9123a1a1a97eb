import type { Play, PongGame, Team } from '../game.js';
import { HEADING_LENGTH, writeHeading, writeTurn } from '../notation.js';
import { type Position, thrower } from '../position.js';

const WINNER_AT = writeHeading(1).indexOf('1');

/** The line being written, as ASCII bytes. Callers hold its length, and so go back at no cost. */
export class Line {
  /** No game's line has more bytes: every turn takes a cup. */
  readonly longest: number;
  readonly view: DataView;
  private readonly bytes: Uint8Array;

  constructor(rules: PongGame, cups: number) {
    const longestTurn = Math.max(...rules.plays.map((play) => writeTurn(1, play).length));
    this.longest = HEADING_LENGTH + 2 * cups * longestTurn + 1;
    this.bytes = new Uint8Array(this.longest);
    this.view = new DataView(this.bytes.buffer);
    this.add(0, writeHeading(1));
  }

  /** Writes after the first `length` bytes, and returns the new length. */
  add(length: number, text: string): number {
    for (let at = 0; at < text.length; at++) this.bytes[length + at] = text.charCodeAt(at);
    return length + text.length;
  }

  addTurn(length: number, position: Position, play: Play): number {
    return this.add(length, writeTurn(thrower(position), play));
  }

  finish(length: number, winner: Team): Uint8Array {
    this.add(WINNER_AT, String(winner));
    return this.bytes.subarray(0, this.add(length, '\n'));
  }
}
