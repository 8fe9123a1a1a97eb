export type CsvValue = string | number;

/** A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe stops it. */
export function csvField(cell: CsvValue): string {
  if (typeof cell === 'number' || /^([a-z][a-z /]*)?$/i.test(cell)) return String(cell);
  return `"${cell.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}
