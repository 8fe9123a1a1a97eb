// Writes a report as GitHub's Markdown.
import { markdownTable } from 'markdown-table';
import { printable } from '#domain/words.js';
import { widthOf, type Align } from './columns.js';
import {
  figuresAfter,
  sectionsOf,
  type Block,
  type Fact,
  type Grid,
  type Report,
} from './model.js';

export function asMarkdown(report: Report): string[] {
  const { title, subtitle = '', headingLevel = 2 } = report;
  const blocks = sectionsOf({ sections: [subtitle, ...report.sections] }).flat();
  return [
    ...(title ? ['', headingOf(title, headingLevel)] : []),
    ...blocks.flatMap((block) => ['', ...linesOf(block, headingLevel + 1)]),
  ].slice(1);
}

function linesOf(block: Block, headingLevel: number): string[] {
  if (typeof block === 'string') return [escapeLine(block)];
  switch (block.kind) {
    case 'heading':
      return [headingOf(block.text, headingLevel)];
    case 'note':
      return [escapeLine(block.text)];
    case 'list':
      return block.items.map(({ marker = '', sentences }) => bulletOf([marker, ...sentences]));
    case 'table':
      return block.headings
        ? tableOf([block.headings, ...block.rows], block.align)
        : block.rows.map(bulletOf);
    case 'scores': {
      const [[, ...headings], ...rows] = block.grid;
      const grid = [[block.sides.join(' / '), ...headings], ...rows];
      return [
        ...tableOf(grid, figuresAfter(1, grid)),
        '',
        escapeLine(block.caption),
        '',
        ...block.facts.map(factOf),
      ];
    }
    case 'facts':
      return block.facts.map(factOf);
    case 'verbatim':
      return block.lines.map((line) => `    ${printable(line)}`);
  }
}

const headingOf = (text: string, level: number) => `${'#'.repeat(level)} ${escapeInline(text)}`;

const bulletOf = (parts: readonly string[]) => `- ${escapeLine(parts.join(' '))}`;

const factOf = ({ label, value, aside }: Fact) =>
  bulletOf([`${label}:`, value, aside ? `(${aside})` : '']);

function tableOf(grid: Grid, align: readonly Align[] = []): string[] {
  return markdownTable(
    grid.map((cells) => cells.map(escapeInline)),
    { align: align.map((side) => (side === 'left' ? null : side)), stringLength: widthOf },
  ).split('\n');
}

/** Text on one line, in which Markdown finds no markup or link. "p < 1" and "19:45" are neither. */
function escapeInline(text: string): string {
  return (
    printable(text.replace(/\s+/g, ' ').trim())
      .replace(/[\\`*_[\]>&|~#$@]|<(?! )|:(?! |$|\d\d$)|(?<=www)\./gi, '\\$&')
      // GitHub finds addresses and @mentions after undoing escapes, but not across a comment.
      .replace(/@(?=[\w\\.-])/g, '@<!-- -->')
  );
}

/** The same at the start of a line, where "1." or "-" would begin a list. */
const escapeLine = (text: string) =>
  escapeInline(text).replace(/^(\d*)([-+=]|[.)](?= |$))/, '$1\\$2');
