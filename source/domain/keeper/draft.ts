import type { About } from '../about.js';
import type { Cycle } from '../gestures/cycle.js';
import type { Outcome } from '../gestures/game.js';
import { LIMITS } from '../limits.js';
import type { GESTURE_FIELDS, Values } from './fields.js';
import { givenTwice, type Problems } from './problems.js';
import { nameKey, tidy } from './text.js';
import type { Mention, Node } from './tree.js';

export interface Pair {
  readonly subject: Mention;
  readonly other: Mention;
}

/** One thing that a file says about a pair. */
export interface Claim extends Pair {
  /** For the subject. Absent where what was said could not be read, which has been reported. */
  readonly outcome?: Outcome;
  /** What the winner does to the loser, or in a tie the subject to the other. */
  readonly verb?: string;
  readonly inTable?: boolean;
}

/** The points for one win or, without a loser, for every win of a gesture. */
export interface PointsClaim {
  readonly winner: Mention;
  readonly loser?: Mention;
  readonly points: Node;
}

export type Details = Values<typeof GESTURE_FIELDS> & { readonly line: number };

/** What a file says about a gesture game, before it is validated. */
export class Draft {
  about: Partial<About> = {};
  /** By `nameKey`, in the game's order. */
  readonly gestures = new Map<string, Mention>();
  readonly details = new Map<string, Details>();
  claims: Claim[] = [];
  pointsClaims: PointsClaim[] = [];
  cycle?: { readonly way: Cycle; readonly line: number };
  unlistedAreTies = false;

  constructor(readonly problems: Problems) {}

  get names(): string[] {
    return [...this.gestures.values()].map(({ name }) => name);
  }

  declare({ name, line }: Mention): void {
    const first = this.gestures.get(nameKey(name));
    if (first) this.problems.add(line, givenTwice(name, first.line));
    else if (this.gestures.size === LIMITS.gestures) this.stopAtGestureLimit(line);
    else this.gestures.set(nameKey(name), { name: tidy(name), line });
  }

  stopAtGestureLimit(line: number): never {
    const message = `There are too many gestures: a game has at most ${LIMITS.gestures}.`;
    return this.problems.stop(line, message, 'limit');
  }

  knows(name: string): boolean {
    return this.gestures.has(nameKey(name));
  }

  /** Reports what was said about a pair, which is then not also reported as having no outcome. */
  refuse(pair: Pair, cause: string, advice?: string): void {
    this.problems.addForPair(pair.other.line, [pair.subject.name, pair.other.name], cause, advice);
    this.claims.push(pair);
  }
}
