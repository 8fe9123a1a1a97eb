import type { Catalogue } from '../catalogue.js';
import type { Cursor } from './cursor.js';
import type { Ledger } from './ledger.js';
import { Matcher } from './matcher.js';
import type { DenseSeen } from './seen.js';

const SPACE = 0x20;
const LF = 0x0a;
const CR = 0x0d;
const COMMA = 0x2c;

/** Zeros after the text, since the matcher reads whole words before it looks at them. */
const PADDING = 32;

const encoder = new TextEncoder();

/**
 * Takes the entries that make up nearly all of a long listing: well-written games, with or without
 * the trailing space, on lines of their own or in a Java list. It is only a short cut, and records
 * exactly what the Inspector would.
 */
export class Skimmer {
  private readonly matcher: Matcher;
  private bytes = new Uint8Array();
  private view = new DataView(this.bytes.buffer);

  constructor(
    catalogue: Catalogue,
    private readonly seen: DenseSeen,
    private readonly ledger: Ledger,
  ) {
    this.matcher = new Matcher(catalogue);
  }

  /** Copies the cursor's text, a byte a character, because bytes are read twice as fast. */
  load(text: string): void {
    if (this.bytes.length < text.length + PADDING) {
      this.bytes = new Uint8Array(2 * text.length + PADDING);
      this.view = new DataView(this.bytes.buffer);
    }
    const { read, written } = encoder.encodeInto(text, this.bytes);
    if (read !== written) encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '?'), this.bytes);
    this.bytes.fill(0, text.length, text.length + PADDING);
  }

  /** Moves the cursor on over plain entries, as long as they start before `limit`. */
  skim(cursor: Cursor, limit: number): void {
    const { bytes, view, matcher, seen, ledger } = this;
    while (cursor.at < limit && !cursor.midLine) {
      let end = matcher.match(view, cursor.at);
      if (end < 0) return;
      const spaced = bytes[end] === SPACE;
      if (spaced) end++;
      const gap = cursor.inList ? commaAt(bytes, end) : lineEndAt(bytes, end);
      if (gap === 0) return;

      const index = matcher.found[0];
      if (seen.mark(index)) ledger.addGame(index);
      else ledger.repeats.add(entryAt(cursor, end));
      if (!spaced) ledger.addSlips(['trailing-space'], entryAt(cursor, end));
      cursor.at = end + gap;
      if (!cursor.inList) cursor.line++;
    }
  }
}

const entryAt = ({ line, text, at }: Cursor, end: number) => ({ line, text: text.slice(at, end) });

// Each gives the length of the separator, or 0 if it is not there.

function lineEndAt(bytes: Uint8Array, at: number): number {
  if (bytes[at] === CR) return bytes[at + 1] === LF ? 2 : 1;
  return bytes[at] === LF ? 1 : 0;
}

function commaAt(bytes: Uint8Array, at: number): number {
  return bytes[at] === COMMA && bytes[at + 1] === SPACE ? 2 : 0;
}
