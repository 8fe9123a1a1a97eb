import {
  diagnose,
  type Diagnosis,
  type Evidence,
  type Verdict,
} from '#features/pong/model/index.js';

/** How a submission did with one number of cups. */
export interface Run {
  readonly status: 'pass' | 'fail' | 'crash' | 'timeout' | 'build';
  /** What went wrong apart from the listing, as a sentence. */
  readonly reason: string | undefined;
  /** The end of what it wrote to stderr, or of what its build wrote. */
  readonly stderr: string;
  readonly verdict: Verdict;
}

export interface Submission {
  readonly name: string;
  readonly folder: string;
}

export interface Grade extends Submission {
  readonly passed: number;
  readonly runs: readonly Run[];
  readonly diagnosis: Diagnosis | undefined;
}

/** The diagnosis of a program, from the listings of all its runs that came to an end. */
export function diagnoseSubmission(listings: readonly Evidence[], lenient: boolean) {
  // Programs often treat 0 cups as a special case, and a game of no turns shows nothing of the plays.
  const withTurns = listings.filter(({ catalogue }) => catalogue.cups > 0);
  const ofAll = diagnose(listings, lenient);
  if (ofAll?.candidates.length || withTurns.length === listings.length) return ofAll;
  return diagnose(withTurns, lenient) ?? ofAll;
}
