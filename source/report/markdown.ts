import { printable } from '#domain/words.js';
import { pad, widest, type Align } from './columns.js';

/** Somebody's text, on one line, such that Markdown finds no markup or link in it. */
export function escapeMarkdown(text: string): string {
  return (
    printable(text.replace(/\s+/g, ' ').trim())
      .replace(/[\\`*_[\]<>&|~#$@]|:(?=\S)|(?<=www)\./gi, '\\$&')
      .replace(/^(\d*)([-+=]|[.)](?= |$))/, '$1\\$2')
      // GitHub finds addresses and @mentions after undoing escapes, but not across a comment.
      .replace(/@(?=[\w\\.-])/g, '@<!-- -->')
  );
}

/** A table that lines up as plain text too. The first row is the heading; cells are Markdown. */
export function markdownTable(
  rows: readonly (readonly string[])[],
  aligns: readonly Align[],
): string[] {
  const widths = aligns.map((_, column) => Math.max(3, widest(rows.map((row) => row[column]))));
  const rule = widths.map((width, column) =>
    aligns[column] === 'right' ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width),
  );
  return [rows[0], rule, ...rows.slice(1)].map(
    (row) => `| ${row.map((cell, at) => pad(cell, widths[at], aligns[at])).join(' | ')} |`,
  );
}
