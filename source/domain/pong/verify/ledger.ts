import { type Entry, Findings } from './findings.js';
import type { Slip } from './slips.js';

export interface Illegal extends Entry {
  readonly reason: string;
}

/** What has been found in a listing so far. */
export class Ledger {
  /** Different legal games. */
  found = 0;
  /** Whether they have come in listing order from the first on. */
  inOrder = true;
  readonly repeats = new Findings();
  readonly illegal = new Findings<Illegal>();
  /** Entries with any slip; one entry can have several. */
  misformatted = 0;
  readonly slips = new Map<Slip, Findings>();
  /** Text that is nothing like a game, such as a prompt. */
  readonly skipped = new Findings();
  private lastSkippedLine = 0;

  addGame(index: number): void {
    if (index !== this.found++) this.inOrder = false;
  }

  skip(entry: Entry): void {
    if (entry.text.trim() === '' || entry.line === this.lastSkippedLine) return;
    this.lastSkippedLine = entry.line;
    this.skipped.add(entry);
  }

  addSlips(slips: readonly Slip[], entry: Entry): void {
    if (slips.length > 0) this.misformatted++;
    for (const slip of slips) {
      let findings = this.slips.get(slip);
      if (!findings) this.slips.set(slip, (findings = new Findings()));
      findings.add(entry);
    }
  }
}
