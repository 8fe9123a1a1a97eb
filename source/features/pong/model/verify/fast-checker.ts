import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Play } from '#domain/pong/game.js';
import { HEADING_LENGTH, writeHeading } from '#domain/pong/notation.js';
import { after, start, winnerAt, type Position } from '#domain/pong/position.js';
import { turnCode, type GameKey } from '../diagnosis/buggy-rules.js';
import type { Evidence } from '../diagnosis/evidence.js';
import type { FormatProblem } from './findings.js';
import type { DenseIndexSet } from './index-set.js';
import { LONGEST_SEGMENT, type Splitter } from './splitter.js';

const SPACE = 0x20;
const LF = 0x0a;
const CR = 0x0d;
const COMMA = 0x2c;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;

/** Zeros after the text, since the recognizer reads whole words before it looks at them. */
const PADDING = 32;

const encoder = new TextEncoder();

/**
 * Checks the segments that make up nearly all of a long listing: well-spaced legal games, in any
 * letter case, with or without the trailing space, on lines of their own or in a list; and
 * well-written illegal ones on lines of their own. It is only a fast path, and records exactly what
 * the Checker would.
 */
export class FastChecker {
  private readonly exact: Recognizer;
  /** There is none if two plays' codes differ only in case. */
  private readonly anyCase: Recognizer | undefined;
  /** The one that recognized the last game. */
  private used: Recognizer;
  private bytes = new Uint8Array();
  private view = new DataView(this.bytes.buffer);

  constructor(
    private readonly evidence: Evidence,
    private readonly seen: DenseIndexSet,
  ) {
    const { plays } = evidence.catalogue.rules;
    const moves = movesOf(evidence.catalogue);
    const caseless = new Set(plays.map(({ code }) => code.toLowerCase()));
    this.used = this.exact = new Recognizer(plays, moves, false);
    if (caseless.size === plays.length) this.anyCase = new Recognizer(plays, moves, true);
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

  /** Moves the splitter on over plain segments, as long as they start before `limit`. */
  checkUpTo(splitter: Splitter, limit: number): void {
    if (splitter.midLine) return;
    const { inList } = splitter;
    while (splitter.at < limit && (inList ? this.checkItem(splitter) : this.checkLine(splitter)));
  }

  private checkLine(splitter: Splitter): boolean {
    const { bytes } = this;
    let end = this.recognize(splitter.at);
    if (this.endsLine(end)) this.record(splitter, splitter.at, end);
    else end = this.checkIllegalLine(splitter.at);
    if (end < 0) return false;
    splitter.at = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
    splitter.line++;
    return true;
  }

  /** Where the line ends, or -1. The first few are left to the Checker, which gives reasons. */
  private checkIllegalLine(from: number): number {
    const { evidence } = this;
    const { illegal } = evidence.findings;
    const game = illegal.count >= illegal.mostExamples && this.exact.readAny(this.view, from);
    if (!game) return -1;
    const spaced = this.bytes[game.end] === SPACE;
    const end = spaced ? game.end + 1 : game.end;
    if (!this.endsLine(end) || end - from >= LONGEST_SEGMENT - 1) return -1;
    illegal.count++;
    if (!evidence.overflowed) evidence.addIllegal(game.key, spaced ? [] : ['trailing-space']);
    return end;
  }

  private endsLine(at: number): boolean {
    return at >= 0 && (this.bytes[at] === LF || this.bytes[at] === CR);
  }

  /** An item may be indented on a new line, and may be in quotes. */
  private checkItem(splitter: Splitter): boolean {
    const { bytes } = this;
    let from = splitter.at;
    if (bytes[from] === CR && bytes[from + 1] === LF) from++;
    const onNewLine = bytes[from] === LF;
    if (onNewLine) from++;
    while (bytes[from] === SPACE) from++;
    const quote = bytes[from] === QUOTE || bytes[from] === APOSTROPHE ? bytes[from++] : 0;

    const end = this.recognize(from);
    const comma = quote ? end + 1 : end;
    if (end < 0 || bytes[comma] !== COMMA || (quote && bytes[end] !== quote)) return false;
    if (onNewLine) splitter.line++;
    this.record(splitter, from, end);
    splitter.at = comma + (bytes[comma + 1] === SPACE ? 2 : 1);
    return true;
  }

  /** Where the game at `from` ends, after its trailing space if it has one; or -1. */
  private recognize(from: number): number {
    const { bytes, view, exact, anyCase } = this;
    let end = (this.used = exact).match(view, from);
    // "1:Ab" begins with the exact "1:A".
    if (anyCase && (end < 0 || bytes[end] > COMMA)) end = (this.used = anyCase).match(view, from);
    return end >= 0 && bytes[end] === SPACE ? end + 1 : end;
  }

  private record({ line, text }: Splitter, from: number, end: number): void {
    const { seen, used } = this;
    const { findings } = this.evidence;
    const index = used.found[0];
    const isNew = seen.mark(index);
    if (isNew) findings.addGame(index);
    const spaced = this.bytes[end - 1] === SPACE;
    if (isNew && spaced && used === this.exact) return;

    const segment = { line, text: text.slice(from, end) };
    const problems: FormatProblem[] = spaced ? [] : ['trailing-space'];
    if (used !== this.exact) problems.push('letter-case');
    if (!isNew) this.evidence.addRepeat(BigInt(index), segment);
    findings.addFormatProblems(problems, segment, index);
  }
}

/** Rows 1 and 2 of the table of moves mean that this team has won, and row 0 leads to no game. */
const DEAD_END = 0;
const LAST_END = 2;

/** Text as one integer, so that up to four bytes are compared at a time. */
const word = (text: string) =>
  new DataView(new TextEncoder().encode(text.padEnd(4, '\0')).buffer).getInt32(0, true);

/**
 * Recognizes a well-spaced legal game and adds up its index in one pass, without allocating.
 * Every index must fit in 32 bits.
 */
class Recognizer {
  /** The index of the game last matched. */
  readonly found = new Uint32Array(1);
  private readonly codes: Trie;
  private readonly headings: Int32Array;
  /** The bits of each of `headings` that do not count. */
  private readonly caseBits: Int32Array;
  private readonly turnMarks = Int32Array.of(word(' 1:'), word(' 2:'));

  constructor(
    plays: readonly Play[],
    private readonly moves: Moves,
    anyCase: boolean,
  ) {
    this.codes = trieOf(plays, anyCase);
    // "Team", " 1 W", " 2 W" and "ins:", so that a winner's row in the moves picks its word.
    const [one, two] = [writeHeading(1), writeHeading(2)];
    const words = [one, one.slice(4), two.slice(4), one.slice(8)];
    this.headings = Int32Array.from(words, word);
    this.caseBits = Int32Array.from(words, (text) =>
      anyCase ? word(text.toLowerCase()) ^ word(text.toUpperCase()) : 0,
    );
  }

  /** Where the last play ends of the game that starts at `from`, or -1. A zero ends the text. */
  match(text: DataView, from: number): number {
    const { child, column } = this.codes;
    const { nextRow, gamesBefore } = this.moves;
    if (!this.hasWord(text, from, 0) || !this.hasWord(text, from + 8, 3)) return -1;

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
    return row !== DEAD_END && this.hasWord(text, from + 4, row) ? at : -1;
  }

  /** A heading and as many known plays as follow it, whether or not they keep to the rules. */
  readAny(text: DataView, from: number): { key: GameKey; end: number } | undefined {
    const { child, column } = this.codes;
    const winner = this.hasWord(text, from + 4, 1) ? 1 : 2;
    const hasHeading =
      this.hasWord(text, from, 0) &&
      this.hasWord(text, from + 4, winner) &&
      this.hasWord(text, from + 8, 3);
    if (!hasHeading) return undefined;

    const key = [winner];
    for (let at = from + HEADING_LENGTH - 1; key.length < LONGEST_SEGMENT;) {
      const mark = text.getInt32(at, true) & 0xffffff;
      const team = mark === this.turnMarks[0] ? 1 : 2;
      if (mark !== this.turnMarks[team - 1]) return { key: String.fromCharCode(...key), end: at };
      at += 3;
      let node = 0;
      for (let next; (next = child[(node << 8) | text.getUint8(at)]) !== 0; at++) node = next;
      if (column[node] === 0) break;
      key.push(turnCode(team, column[node] - 1));
    }
    return undefined;
  }

  private hasWord(text: DataView, at: number, which: number): boolean {
    return ((text.getInt32(at, true) ^ this.headings[which]) & ~this.caseBits[which]) === 0;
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

function trieOf(plays: readonly Play[], anyCase: boolean): Trie {
  const mostNodes = plays.reduce((nodes, { code }) => nodes + code.length, 1);
  const child = new Uint16Array(mostNodes << 8);
  const column = new Uint8Array(mostNodes);
  let nodes = 1;
  plays.forEach(({ code }, play) => {
    let node = 0;
    for (const letter of code) {
      const forms = anyCase ? [letter.toLowerCase(), letter.toUpperCase()] : [letter];
      const edges = forms.map((form) => (node << 8) | form.charCodeAt(0));
      node = child[edges[0]] || nodes++;
      for (const edge of edges) child[edge] = node;
    }
    column[node] = play + 1;
  });
  return { child, column };
}
