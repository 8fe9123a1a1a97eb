import type { Catalogue } from '#domain/pong/catalogue.js';
import { writeGame } from '#domain/pong/notation.js';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose.js';
import { Evidence } from '../diagnosis/evidence.js';
import { Checker } from './checker.js';
import { FastChecker } from './fast-checker.js';
import { EXAMPLES, Findings } from './findings.js';
import { DenseIndexSet, SparseIndexSet } from './index-set.js';
import { LONGEST_SEGMENT, Splitter } from './splitter.js';

interface MissingGame {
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
  readonly diagnosis: Diagnosis | undefined;
  readonly tooLargeToDiagnose: boolean;
}

export interface VerifyOptions {
  /** Format problems pass. */
  readonly lenient?: boolean;
  /** A list, or a line that is no game, is a format problem. Otherwise it is read or skipped. */
  readonly isStrict?: boolean;
  /** Of missing games, illegal lines and repeated lines. */
  readonly mostExamples?: number;
}

/**
 * Checks a listing, given in pieces of any size, against an unfiltered catalogue. Each legal game
 * is turned into its index and marked as seen, so order does not matter and no legal line is kept.
 */
export class Verifier {
  readonly evidence: Evidence;
  private readonly splitter = new Splitter();
  private readonly checker: Checker;
  private readonly fastChecker: FastChecker | undefined;

  private readonly lenient: boolean;
  private readonly mostExamples: number;

  constructor(
    readonly catalogue: Catalogue,
    { lenient = false, isStrict = false, mostExamples = EXAMPLES }: VerifyOptions = {},
  ) {
    this.lenient = lenient;
    this.mostExamples = mostExamples;
    const dense =
      catalogue.size <= DenseIndexSet.MOST_GAMES ? new DenseIndexSet(catalogue.size) : undefined;
    this.evidence = new Evidence(
      catalogue,
      dense ?? new SparseIndexSet(),
      new Findings(mostExamples),
    );
    this.checker = new Checker(this.evidence, isStrict);
    this.fastChecker = dense && new FastChecker(this.evidence, dense);
  }

  /** The lines checked so far. */
  get lines(): number {
    return this.splitter.line - 1;
  }

  write(piece: string): void {
    this.splitter.append(piece);
    const { length } = this.splitter.text;
    if (length > LONGEST_SEGMENT) this.checkUpTo(length - LONGEST_SEGMENT);
  }

  /** A listing that was cut short neither passes nor gets a diagnosis. */
  finish({ cutShort = false } = {}): Verdict {
    const { catalogue, evidence, lenient } = this;
    const { findings } = evidence;
    this.checkUpTo(this.splitter.text.length);
    const { found, repeats, illegal, skipped, misformatted } = findings;
    const missing = catalogue.size - BigInt(found);
    const complete = missing === 0n && repeats.count === 0 && illegal.count === 0;
    return {
      catalogue,
      ok: complete && !cutShort && (lenient || misformatted === 0),
      complete,
      blank: found + illegal.count + skipped.count + misformatted === 0,
      missing: { count: missing, examples: missing > 0n ? this.firstMissing() : [] },
      findings,
      diagnosis: cutShort ? undefined : diagnose([evidence], lenient),
      tooLargeToDiagnose: evidence.overflowed,
    };
  }

  private checkUpTo(limit: number): void {
    const { splitter, checker, fastChecker } = this;
    fastChecker?.load(splitter.text);
    while (splitter.at < limit) {
      fastChecker?.checkUpTo(splitter, limit);
      if (splitter.at < limit) checker.check(splitter.next());
    }
  }

  private firstMissing(): MissingGame[] {
    const games: MissingGame[] = [];
    for (let from = 0n; games.length < this.mostExamples;) {
      const index = this.evidence.seen.nextGap(from);
      const game = this.catalogue.at(index);
      if (!game) break;
      from = index + 1n;
      games.push({ number: index + 1n, text: writeGame(game) });
    }
    return games;
  }
}

export function verifyListing(
  catalogue: Catalogue,
  pieces: Iterable<string>,
  options?: VerifyOptions,
): Verdict {
  const verifier = new Verifier(catalogue, options);
  for (const piece of pieces) verifier.write(piece);
  return verifier.finish();
}
