// Reads one game's table at a place in a text: headings, a labelled row for each gesture, and totals.
// Line ends matter little, since a paste may have lost them or put one after every cell.
import { cached } from '#domain/cached.js';
import { isPlayedByName, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { counted } from '#domain/words.js';
import type { WrittenTable } from './table.js';
import { hasContent, phraseOf, tokensOf, valueOf, type Token } from './tokens.js';

export const TOTAL = /^(tot|tots|totals?|sums?|net|σ|all)$/;
/** Words for a cell of 0. */
const NO_NUMBER = /^(x|tie|draw)$/;
const FRIEND = /\b(friend|player|user|human|you)\b/;
const COMPUTER = /\b(computer|cpu|comp)\b/;
/** A caption, or text beside the table, may stand before a row. */
const MOST_SKIPPED = 32;
const LONGEST_NAME = 4;

interface Label {
  readonly gesture: number;
  readonly next: number;
}

/** Whether a word is a name with letters left out, as "Spk" and "sissors" are. */
const abbreviates = (word: string, name: string) =>
  word[0] === name[0] &&
  Array.from(word).reduce(
    (from, letter) => (from < 0 ? from : name.indexOf(letter, from) + 1 || -1),
    0,
  ) > 0;

/** The gesture that a phrase stands for: by its name, its key, or in a small game a short form of one name. */
function labelReader({ gestures, keys }: GestureGame): (phrase: string) => number | undefined {
  const names = gestures.map((name) => phraseOf(tokensOf(name)));
  return cached((phrase) => {
    const exact = [names.indexOf(phrase), keys.indexOf(phrase)].find((gesture) => gesture >= 0);
    if (exact !== undefined || keys.length === 0 || phrase.length < 2) return exact;
    const starting = names.filter((name) => name.startsWith(phrase));
    const meant =
      starting.length > 0 ? starting : names.filter((name) => abbreviates(phrase, name));
    return meant.length === 1 ? names.indexOf(meant[0]) : undefined;
  });
}

export class GridReader {
  private readonly gestureOf: (phrase: string) => number | undefined;
  /** The words with which a name of several words begins. */
  private readonly firstWords: Set<string>;

  constructor(
    readonly game: GestureGame,
    private readonly tokens: readonly Token[],
  ) {
    this.gestureOf = labelReader(game);
    this.firstWords = new Set(
      game.gestures.map(tokensOf).flatMap((words) => (words.length > 1 ? words[0].text : [])),
    );
  }

  /** The table whose first heading is this token, and the token after it. */
  read(start: number): { table: WrittenTable; end: number } | undefined {
    const { game, tokens } = this;
    const headings = this.headingsAt(start);
    if (!headings) return undefined;
    const { columns, hasTotal } = headings;
    const { rows, written, end } = this.rowsAfter(headings.end, columns.length + Number(hasTotal));
    const size = columns.length;
    // A dash after every label is no sign.
    const separators = Number(
      written.length > 1 && written.every(([first]) => first.kind === 'dash'),
    );
    const figures = this.figuresOf(
      rows,
      written.map((run) => run.slice(separators)),
      columns,
      hasTotal,
    );
    const hasRowTotals = hasTotal || figures.every(({ length }) => length === size + 1);
    const width = size + Number(hasRowTotals);
    const odd = figures.findIndex(({ length }) => length !== width);
    // Without a heading for the totals, only a whole grid is a table. Anything else may be prose.
    const lacking = isPlayedByName(game)
      ? -1
      : game.gestures.findIndex((_, gesture) => !rows.includes(gesture));
    if (!figures.some(({ length }) => length > 1) || (!hasTotal && (odd >= 0 || lacking >= 0)))
      return undefined;

    // In RPS-101 the caption "Computer" is also a gesture.
    if (odd >= 0 && COMPUTER.test(tokens[start].text)) return undefined;

    const totals = this.totalsAfter(end, size, headings.totalWord, separators);
    const cells = figures.map((row) => row.slice(0, size));
    if (!hasRowTotals && !totals && this.isOtherGrid(rows, columns, cells)) return undefined;
    let defect: string | undefined;
    if (lacking >= 0) defect = `There is no row for ${game.gestures[lacking]}.`;
    else if (odd >= 0)
      defect = `Row ${labelOf(game, rows[odd])} has ${counted(figures[odd].length, 'number')}, not ${width}.`;
    else if (!hasRowTotals) defect = 'The rows have no totals.';
    else if (!totals) defect = 'There is no row of totals.';
    else if (totals.figures.length !== size + 1) {
      defect = `The row of totals has ${counted(totals.figures.length, 'number')}, not ${size + 1}.`;
    }
    const table = {
      game,
      line: tokens[start].line,
      rows,
      columns,
      cells,
      rowTotals: figures.map((row) => row[size]),
      columnTotals: totals?.figures.slice(0, size),
      net: totals?.figures.at(size),
      rounds: totals && this.roundsAfter(totals.end),
      isTransposed: this.isTransposed(start, headings.end, end),
      defect,
    };
    return { table, end: totals?.end ?? end };
  }

  private labelAt(at: number): Label | undefined {
    const first = this.tokens.at(at);
    if (first?.kind !== 'word') return undefined;
    for (let length = this.firstWords.has(first.text) ? LONGEST_NAME : 1; length > 0; length--) {
      const words = this.tokens.slice(at, at + length);
      const gesture = hasContent(words[words.length - 1])
        ? this.gestureOf(length > 1 ? phraseOf(words) : first.text)
        : undefined;
      if (gesture !== undefined) return { gesture, next: at + words.length };
    }
    return undefined;
  }

  /** A label that a figure follows. */
  private rowAt(at: number): Label | undefined {
    const label = this.labelAt(at);
    return label && this.runAt(label.next, 1).length > 0 ? label : undefined;
  }

  private headingsAt(start: number) {
    const { game, tokens } = this;
    const columns: number[] = [];
    const lines = new Set<number>();
    // Each heading may say whose it is, as in "Friend R".
    const isBetween = (at: number) =>
      !hasContent(tokens[at]) || (FRIEND.test(tokens[at].text) && !this.labelAt(at));
    let end = start;
    for (let label; (label = this.labelAt(end)) && !columns.includes(label.gesture);) {
      columns.push(label.gesture);
      lines.add(tokens[end].line);
      for (end = label.next; end < tokens.length && isBetween(end);) end++;
    }
    // They stand on one line or on a line each. Otherwise a title has run into them.
    if (lines.size > 1 && lines.size < columns.length) return undefined;
    const next = tokens.at(end);
    if (columns.length === 0 || !next) return undefined;
    const hasTotal = TOTAL.test(next.text);
    // A large game's table has only the gestures that were thrown.
    if (columns.length < game.gestures.length && !(hasTotal && isPlayedByName(game)))
      return undefined;
    // A prompt such as "Throw R, P or S:" may run into the headings too.
    if (this.labelAt(end) && !this.rowAt(end)) return undefined;
    const isOnLine = next.line === tokens[end - 1].line;
    return { columns, hasTotal, totalWord: isOnLine ? next.text : undefined, end };
  }

  private rowsAfter(start: number, width: number) {
    const [rows, written] = [[] as number[], [] as Token[][]];
    let end = start;
    for (let at = start; at < Math.min(end + MOST_SKIPPED, this.tokens.length); at++) {
      const label = this.rowAt(at);
      // What came before may have been a title, or a table that was cut short.
      if (!label && this.headingsAt(at)) break;
      if (rows.length > 0 && TOTAL.test(this.tokens[at].text)) break;
      if (!label || rows.includes(label.gesture)) continue;
      const run = this.runAt(label.next, width);
      rows.push(label.gesture);
      written.push(run);
      end = label.next + run.length;
      at = end - 1;
      if (rows.length === this.game.gestures.length) break;
    }
    return { rows, written, end };
  }

  /** The cells from here to the end of the line. While they are too few, lines of nothing else follow. */
  private runAt(start: number, wanted: number): Token[] {
    const { tokens } = this;
    const isCell = (at: number) =>
      at < tokens.length && (tokens[at].kind !== 'word' || NO_NUMBER.test(tokens[at].text));
    let end = start;
    while (end < tokens.length) {
      const { line } = tokens[end];
      let next = end;
      while (isCell(next) && tokens[next].line === line) next++;
      const goesOn = line === tokens[end - 1].line;
      if (!goesOn && (end - start >= wanted || tokens.at(next)?.line === line)) break;
      if (next === end) break;
      end = next;
    }
    const run = tokens.slice(start, end);
    return run.some(({ kind }) => kind === 'number') ? run : [];
  }

  /** A cell of 0 may be a dash or empty, and where no separator shows it, every tie may be left blank. */
  private figuresOf(
    rows: readonly number[],
    written: readonly Token[][],
    columns: readonly number[],
    hasTotal: boolean,
  ): number[][] {
    const width = columns.length + Number(hasTotal);
    const figures = written.map((run) => figuresIn(run, width));
    const isTie = (row: number, column: number) => this.game.matrix[rows[row]][column] === 0;
    const lacksTies = figures.every(
      ({ length }, row) => length === width - columns.filter((column) => isTie(row, column)).length,
    );
    if (!hasTotal || !lacksTies) return figures;
    return figures.map((row, at) => [
      ...columns.map((column) => (isTie(at, column) ? 0 : (row.shift() ?? 0))),
      ...row,
    ]);
  }

  private totalsAfter(
    start: number,
    size: number,
    totalWord: string | undefined,
    separators: number,
  ) {
    const { tokens } = this;
    for (let at = start; at < Math.min(start + MOST_SKIPPED, tokens.length); at++) {
      const { kind, text, line } = tokens[at];
      if (this.headingsAt(at)) break;
      const isLabelled = kind === 'word' && (TOTAL.test(text) || text === totalWord);
      if (!isLabelled && line === tokens[at - 1].line) continue;
      const first = isLabelled ? at + 1 + separators : at;
      const run = this.runAt(first, size + 1);
      const rounds = run.findIndex((token) => token.kind === 'rounds');
      const cells = rounds < 0 ? run : run.slice(0, rounds);
      const figures = figuresIn(cells, size + 1);
      const end = first + cells.length;
      // The corner may have a line and a label of its own.
      if (figures.length === size && tokens.at(end + 2)?.kind === 'rounds') {
        return { figures: [...figures, valueOf(tokens[end + 1])], end: end + 2 };
      }
      if (figures.length >= (isLabelled ? 2 : size)) return { figures, end };
    }
    return undefined;
  }

  /** In the corner, or else just beneath the table, where a CSV file has them. */
  private roundsAfter(end: number): number | undefined {
    const [first, second] = this.tokens.slice(end, end + MOST_SKIPPED).filter(hasContent) as (
      Token | undefined
    )[];
    if (first?.kind === 'rounds') return valueOf(first);
    return first?.text === 'rounds' && second?.kind === 'number' ? valueOf(second) : undefined;
  }

  /** A program may also print the rules, or other figures by gesture. */
  private isOtherGrid(
    rows: readonly number[],
    columns: readonly number[],
    cells: readonly number[][],
  ): boolean {
    const every = (test: (cell: number, row: number, column: number) => boolean) =>
      cells.every((figures, row) =>
        figures.every((cell, column) => test(cell, rows[row], columns[column])),
      );
    return (
      [this.game.matrix, payoffsOf(this.game)].some((rules) =>
        every((cell, row, column) => Math.abs(cell) === Math.abs(rules[row][column])),
      ) || !every((cell, row, column) => row !== column || cell === 0)
    );
  }

  private isTransposed(start: number, headingsEnd: number, rowsEnd: number): boolean {
    const above = this.tokens[start - 1]?.text ?? '';
    const beside = phraseOf(
      this.tokens
        .slice(headingsEnd, rowsEnd)
        .filter(({ text }) => !FRIEND.test(text) || this.gestureOf(text) === undefined),
    );
    return COMPUTER.test(above) && FRIEND.test(beside) && !COMPUTER.test(beside);
  }
}

/** A dash is a sign that has drifted from its number, unless the row is complete with it as a 0. */
function figuresIn(run: readonly Token[], width: number): number[] {
  const signed = run.flatMap((token, at) =>
    token.kind === 'number'
      ? run[at - 1]?.kind === 'dash'
        ? -valueOf(token) || 0
        : valueOf(token)
      : [],
  );
  return signed.length !== width && run.length === width ? run.map(valueOf) : signed;
}

/** "P", or the name in a game without letters. */
export function labelOf({ keys, gestures }: GestureGame, gesture: number): string {
  return /^[a-z]$/.test(keys.at(gesture) ?? '') ? keys[gesture].toUpperCase() : gestures[gesture];
}
