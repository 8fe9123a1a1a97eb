// The referee between two equal sides. It knows the game and the length, and not who throws.
import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { isAllTies, type GestureGame } from './game.js';
import type { Length } from './length.js';
import { Score, type Throw } from './score.js';

export class Match {
  readonly score: Score;
  /** Every throw in order, unless `keepsLog` is off. */
  readonly log: Throw[] = [];
  private readonly keepsLog: boolean;
  /** One array for each pair of gestures, so that a long log costs only a pointer a throw. */
  private readonly pairs = new Map<number, Throw>();

  constructor(
    readonly game: GestureGame,
    readonly length: Length,
    { keepsLog = true } = {},
  ) {
    const refusal = whyUnplayable(game);
    if (refusal) throw new InputError(refusal);
    this.score = new Score(game);
    this.keepsLog = keepsLog;
  }

  get over(): boolean {
    return this.length.isOver(this.score);
  }

  /** Ties end no round, so without a limit a log could grow for ever. */
  get atThrowLimit(): boolean {
    return this.log.length >= LIMITS.throws;
  }

  record(thrown: Throw): void {
    if (this.over) throw new Error('The match is over.');
    const [a, b] = thrown;
    checkGesture(this.game, a);
    checkGesture(this.game, b);
    this.score.add(thrown);
    if (!this.keepsLog) return;
    const key = a * LIMITS.gestures + b;
    const pair = this.pairs.get(key) ?? [a, b];
    this.pairs.set(key, pair);
    this.log.push(pair);
  }
}

export function checkGesture({ name, gestures }: GestureGame, gesture: number): void {
  if (Number.isInteger(gesture) && gesture >= 0 && gesture < gestures.length) return;
  throw new RangeError(`${name} has the gestures 0 to ${gestures.length - 1}, not ${gesture}.`);
}

/** Why no match of this game could ever end, if that is so. */
export function whyUnplayable(game: GestureGame): string | undefined {
  if (!isAllTies(game)) return undefined;
  return `${game.name} cannot be played: every throw is a tie, so no round could end.`;
}
