// Writes a report as plain text.
import { printable } from '#domain/words.js';
import { alignColumns, pad, widest, widthOf, wrap } from './columns.js';
import {
  factGrid,
  printableGrid,
  sectionsOf,
  type Block,
  type Fact,
  type Grid,
  type ListItem,
  type Report,
  type ScoreTable,
  type TableBlock,
} from './model.js';

const INDENT = '  ';
const NARROWEST_SCORE = 4;
/** A terminal would garble a wider table of scores. */
const WIDEST_SCORES = 80;

export function asText(report: Report): string[] {
  const { title = '', subtitle = '', width = Infinity } = report;
  const sections = sectionsOf({ sections: [[title, subtitle], ...report.sections] });
  return sections
    .flatMap((blocks) => ['', ...blocks.flatMap((block) => linesOf(block, width))])
    .slice(1);
}

function linesOf(block: Block, width: number): string[] {
  if (typeof block === 'string') return wrap(printable(block), width);
  switch (block.kind) {
    case 'heading':
    case 'note':
      return linesOf(block.text, width);
    case 'list':
      return block.items.flatMap((item) => itemLines(item, width));
    case 'table':
      return tableLines(block, width);
    case 'scores':
      return scoreLines(block);
    case 'facts':
      return factLines(block.facts);
    case 'verbatim':
      return block.lines.map((line) => `${INDENT}| ${printable(line)}`);
  }
}

function itemLines({ marker, sentences }: ListItem, width: number): string[] {
  const start = INDENT + (marker ? `${printable(marker)} ` : '');
  const hanging = marker ? ' '.repeat(widthOf(start)) : INDENT + INDENT;
  return sentences
    .flatMap((sentence) => wrap(printable(sentence), width - hanging.length))
    .map((line, at) => (at === 0 ? start : hanging) + line);
}

const factLines = (facts: readonly Fact[]) =>
  alignColumns(factGrid(facts), ['left', 'right', 'right']);

function tableLines({ headings, rows, align, splits }: TableBlock, width: number): string[] {
  if (!headings) return alignColumns(printableGrid(rows), align).map((line) => INDENT + line);
  const grid = printableGrid([headings, ...rows]);
  if (!splits) return alignColumns(grid, align);
  const part = (from: number, to: number) => {
    const kept = <Cell>(cells: readonly Cell[]) => [cells[0], ...cells.slice(from, to)];
    return alignColumns(grid.map(kept), align && kept(align));
  };
  const lines: string[] = [];
  for (let from = 1, to = 2; from < headings.length; from = to++) {
    while (to < headings.length && widthOf(part(from, to + 1)[0]) <= width) to++;
    lines.push('', ...part(from, to));
  }
  return lines.slice(1);
}

function scoreLines({ sides, grid, caption, facts, short, sparseHeading }: ScoreTable): string[] {
  const [rowsName, columnsName] = sides.map(printable);
  let lines = fullScores(printableGrid(short?.grid ?? grid), rowsName, columnsName);
  if (sparseHeading && widest(lines) > WIDEST_SCORES) {
    lines = sparseScores(printableGrid(grid), rowsName, printable(sparseHeading));
  }
  return [
    ...lines,
    '',
    ...[short?.legend ?? [], caption].flat().map(printable),
    '',
    ...factLines(facts),
  ];
}

function fullScores(grid: Grid, rowsName: string, columnsName: string): string[] {
  const labelWidth = widest(grid.map(([label]) => label));
  const lines = alignColumns(
    grid.map(([label, ...cells]) => [
      label,
      ...cells.map((cell) => pad(cell, NARROWEST_SCORE, 'right')),
    ]),
    grid[0].map(() => 'right'),
  );
  const above = pad(columnsName, Math.min(60, widthOf(lines[0]) - labelWidth), 'center');
  return [' '.repeat(labelWidth) + above.trimEnd(), ...lines].map(
    (line, at) => pad(at === 2 ? rowsName : '', widthOf(rowsName) + 2) + line,
  );
}

function sparseScores([headings, ...rows]: Grid, rowsName: string, heading: string): string[] {
  const starts = alignColumns(
    [
      [rowsName, headings[headings.length - 1]],
      ...rows.map((row) => [row[0], row[row.length - 1]]),
    ],
    ['left', 'right'],
  );
  const indent = ' '.repeat(widthOf(starts[0]));
  const scores = rows.map((row) =>
    row.slice(1, -1).flatMap((cell, at) => (cell === '0' ? [] : `${headings[at + 1]} ${cell}`)),
  );
  return [[heading], ...scores].flatMap((items, row) =>
    wrap(items.join(', '), WIDEST_SCORES - indent.length - 2).map((line, at) =>
      `${at === 0 ? starts[row] : indent}  ${line}`.trimEnd(),
    ),
  );
}
