// A report is data. Its strings may be anybody's text: the writer of each format escapes them.
import { printable } from '#domain/words.js';
import type { Align } from './columns.js';

export interface Report {
  readonly title?: string;
  readonly subtitle?: string;
  /** Plain text has a blank line between sections. What is empty or `false` is left out. */
  readonly sections: readonly (Block | false | readonly (Block | false)[])[];
  /** Where lines of prose wrap, in columns. Without it they do not. */
  readonly width?: number;
  /** Of the title in Markdown. The default, 2, suits a report that is pasted into a page. */
  readonly headingLevel?: number;
}

/** A string is a paragraph. */
export type Block = string | Prose | List | TableBlock | ScoreTable | Facts | Verbatim;

/** Rows of cells. */
export type Grid = readonly (readonly string[])[];

interface Prose {
  /** A note is small print. */
  readonly kind: 'heading' | 'note';
  readonly text: string;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly ListItem[];
}

export interface ListItem {
  /** Such as "1." or "[r]". */
  readonly marker?: string;
  /** Each starts a line in plain text. */
  readonly sentences: readonly string[];
}

export interface TableBlock {
  readonly kind: 'table';
  /** Without them it is a list whose columns line up. */
  readonly headings?: readonly string[];
  readonly rows: Grid;
  /** By column. The default is left. */
  readonly align?: readonly Align[];
  /** The columns whose figures a picture tints by their sign. */
  readonly isTinted?: (column: number) => boolean;
  /** Whether text that is too wide goes on beneath, with the first column repeated. */
  readonly splits?: boolean;
}

/** Signed scores between two sides, with a total for each row and column. */
export interface ScoreTable {
  readonly kind: 'scores';
  /** Whose the rows are, and whose the columns. */
  readonly sides: readonly [string, string];
  /** Labels come first and totals last, in both directions. */
  readonly grid: Grid;
  readonly caption: string;
  /** They stand beside it in a picture, and beneath it elsewhere. */
  readonly facts: readonly Fact[];
  /** A narrower form for plain text, and the line that explains its labels. */
  readonly short?: { readonly grid: Grid; readonly legend: string };
  /** With this heading, plain text lists a very wide table row by row, without its zeros. */
  readonly sparseHeading?: string;
}

export interface Facts {
  readonly kind: 'facts';
  readonly facts: readonly Fact[];
}

export interface Fact {
  readonly label: string;
  readonly value: string;
  /** Stands after the value, as a percentage does after a count. */
  readonly aside?: string;
}

/** Lines that another program wrote. */
interface Verbatim {
  readonly kind: 'verbatim';
  readonly lines: readonly string[];
}

export const heading = (text: string): Block => ({ kind: 'heading', text });

export const note = (text: string): Block => ({ kind: 'note', text });

export const facts = (facts: readonly Fact[]): Block => ({ kind: 'facts', facts });

export const verbatim = (lines: readonly string[]): Block | false =>
  lines.length > 0 && { kind: 'verbatim', lines };

export const list = (items: readonly (string | ListItem)[]): Block | false =>
  items.length > 0 && {
    kind: 'list',
    items: items.map((item) => (typeof item === 'string' ? { sentences: [item] } : item)),
  };

/** The first row holds the headings. */
export const table = (
  [headings, ...rows]: Grid,
  options: Pick<TableBlock, 'align' | 'isTinted' | 'splits'> = {},
): Block => ({ kind: 'table', headings, rows, ...options });

/** A list whose columns line up. */
export const columns = (rows: Grid, align?: readonly Align[]): Block => ({
  kind: 'table',
  rows,
  align,
});

/** For a grid with words in its first columns, and figures in the rest. */
export const figuresAfter = (words: number, [headings]: Grid): Align[] =>
  headings.map((_, column) => (column < words ? 'left' : 'right'));

/** The blocks of each section that has any. */
export function sectionsOf({ sections }: Report): Block[][] {
  return sections
    .map((section) => [section].flat().filter((block): block is Block => Boolean(block)))
    .filter(({ length }) => length > 0);
}

export const printableGrid = (grid: Grid): Grid => grid.map((cells) => cells.map(printable));

export const factGrid = (facts: readonly Fact[]): Grid =>
  printableGrid(facts.map(({ label, value, aside = '' }) => [label, value, aside]));
