import {
  diagnose,
  type Diagnosis,
  type Evidence,
  type Verdict,
} from '#features/pong/model/index.js';
import type { Assignment, Method } from './assignment.js';
import type { Author } from './submission.js';

/** How a submission did with one number of cups. */
export interface Run {
  readonly method?: Method;
  readonly status: 'pass' | 'fail' | 'crash' | 'timeout' | 'build';
  /** What went wrong apart from the listing, as a sentence. */
  readonly reason: string | undefined;
  /** The end of what it wrote to stderr, or of what its build wrote. */
  readonly stderr: string;
  readonly verdict: Verdict;
}

/** The runs of one method. */
export interface Part {
  readonly method: Method | undefined;
  readonly runs: readonly Run[];
  readonly diagnosis: Diagnosis | undefined;
}

export interface Grade extends Author {
  readonly parts: readonly Part[];
  /** Those of every part. */
  readonly runs: readonly Run[];
  readonly passed: number;
  readonly mark: number;
  /** The highest mark. */
  readonly points: number;
}

export function gradeOf(
  author: Author,
  parts: readonly Part[],
  { points: most }: Assignment,
): Grade {
  const runs = parts.flatMap((part) => part.runs);
  const passed = runs.filter(({ status }) => status === 'pass').length;
  const points = most ?? runs.length;
  const mark = Math.min(points, Math.round((100 * points * passed) / runs.length) / 100);
  return { ...author, parts, runs, passed, mark, points };
}

export const passesAll = ({ passed, runs }: Grade) => passed === runs.length;

/** The diagnosis of a program, from the listings of all its runs that came to an end. */
export function diagnoseSubmission(listings: readonly Evidence[], lenient: boolean) {
  // Programs often treat 0 cups as a special case, and a game of no turns shows nothing of the plays.
  const withTurns = listings.filter(({ catalogue }) => catalogue.cups > 0);
  const ofAll = diagnose(listings, lenient);
  if (ofAll?.candidates.length || withTurns.length === listings.length) return ofAll;
  return diagnose(withTurns, lenient) ?? ofAll;
}
