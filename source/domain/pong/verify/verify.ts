import type { Catalogue } from '../catalogue.js';
import { writeGame } from '../notation.js';
import { Cursor, LONGEST_ENTRY } from './cursor.js';
import { EXAMPLES } from './findings.js';
import { type Hints, hintsFor } from './hints.js';
import { Inspector } from './inspector.js';
import { Ledger } from './ledger.js';
import { DenseSeen, type Seen, SparseSeen } from './seen.js';
import { Skimmer } from './skimmer.js';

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
  readonly ledger: Readonly<Ledger>;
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
  const ledger = new Ledger();
  const dense = catalogue.size <= DenseSeen.MOST_GAMES ? new DenseSeen(catalogue.size) : undefined;
  const seen = dense ?? new SparseSeen();
  const skimmer = dense && new Skimmer(catalogue, dense, ledger);
  const inspector = new Inspector(catalogue, seen, ledger);
  const cursor = new Cursor();

  function readUpTo(limit: number): void {
    skimmer?.load(cursor.text);
    while (cursor.at < limit) {
      skimmer?.skim(cursor, limit);
      if (cursor.at < limit) inspector.inspect(cursor.next());
    }
  }
  for (const piece of pieces) {
    cursor.append(piece);
    if (cursor.text.length > LONGEST_ENTRY) readUpTo(cursor.text.length - LONGEST_ENTRY);
  }
  readUpTo(cursor.text.length);

  const { found, repeats, illegal, skipped, misformatted } = ledger;
  const missing = catalogue.size - BigInt(found);
  const complete = missing === 0n && repeats.count === 0 && illegal.count === 0;
  return {
    catalogue,
    ok: complete && (lenient || misformatted === 0),
    complete,
    blank: found + illegal.count + skipped.count === 0,
    missing: { count: missing, examples: missing > 0n ? firstMissing(catalogue, seen) : [] },
    ledger,
    hints: hintsFor(catalogue, ledger),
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
