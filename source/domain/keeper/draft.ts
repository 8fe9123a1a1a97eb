import type { Outcome } from '../gestures/game.js';
import { LIMITS } from '../limits.js';
import { quoted } from '../words.js';
import type { Cycle } from '../gestures/cycle.js';
import type { Problems } from './problems.js';
import { nameKey, tidy } from './text.js';

/** A name as it was written, which may or may not be a gesture's. */
export interface Mention {
  readonly name: string;
  readonly line: number;
}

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

interface Details {
  readonly line: number;
  readonly key?: string;
  readonly plural?: boolean;
}

export const TOO_MANY_GESTURES = `There are too many gestures: a game has at most ${LIMITS.gestures}.`;

/** What a file says about a gesture game, whatever its shape, before any of it is believed. */
export class Draft {
  /** By `nameKey`, in the file's order. */
  readonly gestures = new Map<string, Mention>();
  readonly details = new Map<string, Details>();
  /** Other ways in which the file refers to gestures, such as the ids of records. */
  readonly aliases = new Map<string, string>();
  readonly claims: Claim[] = [];
  /** Whether `gestures` is the whole list. Otherwise a claim can bring in another. */
  isClosed = false;
  cycle?: { readonly way: Cycle; readonly line: number };
  unlistedAreTies = false;

  constructor(readonly problems: Problems) {}

  declare({ name, line }: Mention): void {
    const first = this.gestures.get(nameKey(name));
    if (first) this.problems.add(line, givenTwice(name, first.line));
    else if (this.gestures.size === LIMITS.gestures) this.problems.stop(line, TOO_MANY_GESTURES);
    else this.gestures.set(nameKey(name), { name: tidy(name), line });
  }

  /** The first list of subjects names the gestures. Those of a later one only refer to them. */
  introduce(subjects: readonly Mention[]): void {
    const isFirst = this.gestures.size === 0;
    for (const subject of subjects) {
      if (this.knows(subject.name)) continue;
      if (isFirst) this.declare(subject);
      else this.claims.push({ subject, other: subject });
    }
  }

  knows(name: string): boolean {
    return this.gestures.has(nameKey(name));
  }

  /** Reports what was said about a pair, which is then not also reported as having no outcome. */
  refuse(pair: Pair, message: string): void {
    this.problems.add(pair.other.line, message);
    this.claims.push(pair);
  }
}

export function givenTwice(name: string, firstLine: number): string {
  return `${quoted(tidy(name))} is given twice, first on line ${firstLine}. Join the two, or rename one.`;
}
