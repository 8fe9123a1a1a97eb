import type { Excerpt } from './findings.js';

/** Well above the longest game, 200 cups with the longest codes. The rest of a line is dropped. */
export const LONGEST_SEGMENT = 8192;

const LINE_END = /\r\n?|\n/g;
const MARK = /\r\n?|\n|[[\]{}]|, ?|team *\d *wins/gi;
const LIST_START = /^[[{][\s"']*team\s*\d/i;

const opens = (mark: string) => mark === '[' || mark === '{';
const closes = (mark: string) => mark === ']' || mark === '}';

export interface Segment extends Excerpt {
  /** Whether another game stands on the same line, outside any list. */
  readonly crowded: boolean;
  /** A stretch of the text that comes next. */
  readonly following: string;
  /** The whole line, if a list opens on it. */
  readonly listLine?: string;
}

/**
 * Splits a listing, which arrives in pieces, into segments. A segment is a line, or an item of a
 * list or set as Java, Python or JSON print one, which may be wrapped.
 * Before the end of the listing, `next` needs `LONGEST_SEGMENT` characters ahead of it.
 */
export class Splitter {
  text = '';
  at = 0;
  line = 1;
  inList = false;
  /** Why the last segment stopped in the middle of its line, if it did. */
  midLine: 'crowded' | 'overlong' | undefined;

  append(piece: string): void {
    this.text = this.text.slice(this.at) + piece;
    this.at = 0;
  }

  next(): Segment {
    const { line, inList, midLine } = this;
    const ahead = this.text.slice(this.at, this.at + LONGEST_SEGMENT);
    const { end, mark } = this.findEnd(ahead);
    const text = midLine === 'overlong' ? '' : ahead.slice(0, end);

    const atGame = /^t/i.test(mark);
    const taken = atGame ? end : end + mark.length;
    this.at += taken;
    this.line += lineEnds(ahead.slice(0, taken));
    this.inList = opens(mark) || (inList && !closes(mark));
    if (mark === '') this.midLine = 'overlong';
    else this.midLine = atGame && !inList ? 'crowded' : undefined;

    const following = ahead.slice(taken);
    const listLine = opens(mark) ? ahead.split(LINE_END, 1)[0] : undefined;
    if (!inList)
      return { line, text, following, listLine, crowded: atGame || midLine === 'crowded' };
    const item = text.trimStart();
    const indent = text.slice(0, text.length - item.length);
    return {
      line: line + lineEnds(indent),
      text: unquoted(unwrapped(item)),
      following,
      crowded: false,
    };
  }

  private findEnd(ahead: string): { end: number; mark: string } {
    let games = 0;
    MARK.lastIndex = 0;
    for (let match; (match = MARK.exec(ahead));) {
      const [mark] = match;
      let ends: boolean;
      if (opens(mark)) ends = games === 0 && LIST_START.test(ahead.slice(match.index));
      else if (mark[0] === ',' || closes(mark)) ends = this.inList;
      else if (mark.trim() === '') ends = !this.inList;
      else ends = ++games > 1;
      // A CR at the very end may be half of a CRLF, so it waits for the next segment.
      if (ends && match.index < LONGEST_SEGMENT - 1) return { end: match.index, mark };
    }
    return { end: Math.min(ahead.length, LONGEST_SEGMENT - 1), mark: '' };
  }
}

const lineEnds = (text: string) => text.match(LINE_END)?.length ?? 0;

/** Wrapping either puts a line end in place of a space, or cuts through a word. */
function unwrapped(item: string): string {
  return item.replace(/ *(?:[\r\n] *)+/g, (gap, at: number) => {
    const betweenWords = /^(\d:|\d Wins|Wins|$)/i.test(item.slice(at + gap.length));
    return gap.includes(' ') || betweenWords ? ' ' : '';
  });
}

/** Takes off the quotes, and a spelt-out line end: `'Team 1 Wins: 1:A \n'`. */
function unquoted(item: string): string {
  return /^(["'])(.*?)(?:\\r)?(?:\\n)?\1 *$/.exec(item)?.[2] ?? item;
}
