import { LIMITS } from '../../limits.js';
import type { Catalogue } from '../catalogue.js';
import type { PongGame } from '../game.js';
import { writeGame } from '../notation.js';
import { readGame } from '../reading.js';
import { Checker } from './checker.js';
import { FastChecker } from './fast-checker.js';
import { EXAMPLES, Findings } from './findings.js';
import { DenseSeen, type Seen, SparseSeen } from './seen.js';
import { LONGEST_ENTRY, Splitter } from './splitter.js';

export interface MissingGame {
  readonly number: bigint;
  readonly text: string;
}

export interface Verdict {
  readonly catalogue: Catalogue;
  readonly ok: boolean;
  /** Every game is there once and nothing illegal, however they are written. */
  readonly complete: boolean;
  /** The listing held nothing at all. */
  readonly blank: boolean;
  readonly missing: { readonly count: bigint; readonly examples: readonly MissingGame[] };
  readonly findings: Readonly<Findings>;
  readonly hints: Hints;
}

/**
 * Checks a listing, given in pieces of any size, against an unfiltered catalogue. Each legal game
 * is turned into its index and ticked off, so order does not matter and no line is kept.
 */
export function verifyListing(
  catalogue: Catalogue,
  pieces: Iterable<string>,
  { lenient = false } = {},
): Verdict {
  const findings = new Findings();
  const dense = catalogue.size <= DenseSeen.MOST_GAMES ? new DenseSeen(catalogue.size) : undefined;
  const seen = dense ?? new SparseSeen();
  const fastChecker = dense && new FastChecker(catalogue, dense, findings);
  const checker = new Checker(catalogue, seen, findings);
  const splitter = new Splitter();

  function readUpTo(limit: number): void {
    fastChecker?.load(splitter.text);
    while (splitter.at < limit) {
      fastChecker?.checkUpTo(splitter, limit);
      if (splitter.at < limit) checker.check(splitter.next());
    }
  }
  for (const piece of pieces) {
    splitter.append(piece);
    if (splitter.text.length > LONGEST_ENTRY) readUpTo(splitter.text.length - LONGEST_ENTRY);
  }
  readUpTo(splitter.text.length);

  const { found, repeats, illegal, skipped, misformatted } = findings;
  const missing = catalogue.size - BigInt(found);
  const complete = missing === 0n && repeats.count === 0 && illegal.count === 0;
  return {
    catalogue,
    ok: complete && (lenient || misformatted === 0),
    complete,
    blank: found + illegal.count + skipped.count === 0,
    missing: { count: missing, examples: missing > 0n ? firstMissing(catalogue, seen) : [] },
    findings,
    hints: hintsFor(catalogue, findings),
  };
}

function firstMissing(catalogue: Catalogue, seen: Seen): MissingGame[] {
  const games: MissingGame[] = [];
  for (let from = 0n; games.length < EXAMPLES;) {
    const index = seen.nextGap(from);
    const game = catalogue.at(index);
    if (!game) break;
    from = index + 1n;
    games.push({ number: index + 1n, text: writeGame(game) });
  }
  return games;
}

/** Likely causes of a listing's illegal games, judged by the first few of them. */
interface Hints {
  /** The listing looks like one for this many cups. */
  readonly cups?: number;
  /** The games would be legal if a play that takes too many cups won. */
  readonly overshootWins?: boolean;
}

/** With fewer illegal games than one in this many, the cup count is not in doubt. */
const RARE = 4;

function hintsFor({ rules, cups }: Catalogue, { found, illegal }: Findings): Hints {
  if (illegal.count === 0) return {};
  const explains = (otherRules: PongGame, otherCups: number) => {
    const unexplained = illegal.examples.filter(
      ({ text }) => 'fault' in readGame(otherRules, otherCups, text),
    );
    return unexplained.length <= illegal.examples.length / RARE;
  };

  // A wrong rule leaves the legal games as they are, and adds more than one.
  if (found > 0 && illegal.count > 1 && explains({ ...rules, overshoot: 'win' }, cups)) {
    return { overshootWins: true };
  }
  if (illegal.count * RARE < found) return {};
  const sizes = Array.from({ length: LIMITS.cups + 1 }, (_, size) => size);
  return { cups: sizes.find((size) => size !== cups && explains(rules, size)) };
}
