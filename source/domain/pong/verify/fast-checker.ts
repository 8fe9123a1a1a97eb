import type { Catalogue } from '../catalogue.js';
import type { Play } from '../game.js';
import { HEADING_LENGTH, writeHeading } from '../notation.js';
import { after, type Position, start, winnerAt } from '../position.js';
import type { Findings } from './findings.js';
import type { DenseSeen } from './seen.js';
import type { Splitter } from './splitter.js';

const SPACE = 0x20;
const LF = 0x0a;
const CR = 0x0d;
const COMMA = 0x2c;

/** Zeros after the text, since the recognizer reads whole words before it looks at them. */
const PADDING = 32;

const encoder = new TextEncoder();

/**
 * Checks the entries that make up nearly all of a long listing: well-written games, with or without
 * the trailing space, on lines of their own or in a Java list. It is only a short cut, and records
 * exactly what the Checker would.
 */
export class FastChecker {
  private readonly recognizer: Recognizer;
  private bytes = new Uint8Array();
  private view = new DataView(this.bytes.buffer);

  constructor(
    catalogue: Catalogue,
    private readonly seen: DenseSeen,
    private readonly findings: Findings,
  ) {
    this.recognizer = new Recognizer(catalogue);
  }

  /** Copies the splitter's text, a byte a character, because bytes are read twice as fast. */
  load(text: string): void {
    if (this.bytes.length < text.length + PADDING) {
      this.bytes = new Uint8Array(2 * text.length + PADDING);
      this.view = new DataView(this.bytes.buffer);
    }
    const { read, written } = encoder.encodeInto(text, this.bytes);
    if (read !== written) encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '?'), this.bytes);
    this.bytes.fill(0, text.length, text.length + PADDING);
  }

  /** Moves the splitter on over plain entries, as long as they start before `limit`. */
  checkUpTo(splitter: Splitter, limit: number): void {
    const { bytes, view, recognizer, seen, findings } = this;
    while (splitter.at < limit && !splitter.midLine) {
      let end = recognizer.match(view, splitter.at);
      if (end < 0) return;
      const spaced = bytes[end] === SPACE;
      if (spaced) end++;
      const gap = splitter.inList ? commaAt(bytes, end) : lineEndAt(bytes, end);
      if (gap === 0) return;

      const index = recognizer.found[0];
      if (seen.mark(index)) findings.addGame(index);
      else findings.repeats.add(entryAt(splitter, end));
      if (!spaced) findings.addFormatFaults(['trailing-space'], entryAt(splitter, end));
      splitter.at = end + gap;
      if (!splitter.inList) splitter.line++;
    }
  }
}

const entryAt = ({ line, text, at }: Splitter, end: number) => ({
  line,
  text: text.slice(at, end),
});

// Each gives the length of the separator, or 0 if it is not there.

function lineEndAt(bytes: Uint8Array, at: number): number {
  if (bytes[at] === CR) return bytes[at + 1] === LF ? 2 : 1;
  return bytes[at] === LF ? 1 : 0;
}

function commaAt(bytes: Uint8Array, at: number): number {
  return bytes[at] === COMMA && bytes[at + 1] === SPACE ? 2 : 0;
}

/** Rows 1 and 2 of the table of moves mean that this team has won, and row 0 leads to no game. */
const DEAD_END = 0;
const LAST_END = 2;

/** Text as one integer, so that up to four bytes are compared at a time. */
const word = (text: string) =>
  new DataView(new TextEncoder().encode(text.padEnd(4, '\0')).buffer).getInt32(0, true);

/**
 * Recognizes a well-written legal game and adds up its index in one pass, without allocating.
 * Every index must fit in 32 bits.
 */
class Recognizer {
  /** The index of the game last matched. */
  readonly found = new Uint32Array(1);
  private readonly codes: Trie;
  private readonly moves: Moves;
  private readonly headings: Int32Array;
  private readonly turnMarks = Int32Array.of(word(' 1:'), word(' 2:'));

  constructor(catalogue: Catalogue) {
    this.codes = trieOf(catalogue.rules.plays);
    this.moves = movesOf(catalogue);
    const [one, two] = [writeHeading(1), writeHeading(2)];
    this.headings = Int32Array.from([one, one.slice(4), two.slice(4), one.slice(8)], word);
  }

  /** Where the last play ends of the game that starts at `from`, or -1. A zero ends the text. */
  match(text: DataView, from: number): number {
    const { headings } = this;
    const { child, column } = this.codes;
    const { nextRow, gamesBefore } = this.moves;
    if (text.getInt32(from, true) !== headings[0]) return -1;
    if (text.getInt32(from + 8, true) !== headings[3]) return -1;

    let at = from + HEADING_LENGTH - 1;
    let row = this.moves.firstRow;
    let index = 0;
    let mark = this.turnMarks[0];
    const swap = mark ^ this.turnMarks[1];
    while (row > LAST_END) {
      if ((text.getInt32(at, true) & 0xffffff) !== mark) return -1;
      mark ^= swap;
      at += 3;
      let node = 0;
      for (let next; (next = child[(node << 8) | text.getUint8(at)]) !== 0; at++) node = next;
      const move = row + column[node];
      index = (index + gamesBefore[move]) | 0;
      row = nextRow[move];
    }
    this.found[0] = index;
    return row !== DEAD_END && text.getInt32(from + 4, true) === headings[row] ? at : -1;
  }
}

/** A row for each position, and in it a column for each play after one for "no such play". */
interface Moves {
  readonly firstRow: number;
  readonly nextRow: Int32Array;
  /** The games that begin with an earlier play from the same position, modulo 2^32. */
  readonly gamesBefore: Int32Array;
}

function movesOf(catalogue: Catalogue): Moves {
  const { rules, cups } = catalogue;
  const rows = new Map<Position, number>();
  const rowOf = (position: Position): number => {
    const known = winnerAt(position) ?? rows.get(position);
    if (known !== undefined) return known;
    rows.set(position, LAST_END + 1 + rows.size * (rules.plays.length + 1));
    return rowOf(position);
  };
  const firstRow = rowOf(start(cups));
  const nextRow = new Array<number>(LAST_END + 1).fill(DEAD_END);
  const gamesBefore = nextRow.map(() => 0);
  // The map grows while it is walked, until it has every position on the way to a game.
  for (const position of rows.keys()) {
    nextRow.push(DEAD_END);
    gamesBefore.push(0);
    let before = 0;
    for (const play of rules.plays) {
      const next = after(rules, position, play);
      const games = Number(catalogue.endings(next));
      nextRow.push(next === undefined || games === 0 ? DEAD_END : rowOf(next));
      gamesBefore.push(before);
      before += games;
    }
  }
  return { firstRow, nextRow: Int32Array.from(nextRow), gamesBefore: Int32Array.from(gamesBefore) };
}

/** The plays' codes: 256 children a node, and the column of the play whose code ends there. */
interface Trie {
  readonly child: Uint16Array;
  readonly column: Uint8Array;
}

function trieOf(plays: readonly Play[]): Trie {
  const mostNodes = plays.reduce((nodes, { code }) => nodes + code.length, 1);
  const child = new Uint16Array(mostNodes << 8);
  const column = new Uint8Array(mostNodes);
  let nodes = 1;
  plays.forEach(({ code }, play) => {
    let node = 0;
    for (const letter of code) node = child[(node << 8) | letter.charCodeAt(0)] ||= nodes++;
    column[node] = play + 1;
  });
  return { child, column };
}
