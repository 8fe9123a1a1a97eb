import { FORMULA, printable } from '#domain/words.js';

export type CsvValue = string | number;

/** Every row gets the length of the first, since strict readers refuse rows of different lengths. */
export function asCsv(rows: readonly (readonly CsvValue[])[]): string[] {
  return rows.map((row) => rows[0].map((_, column) => fieldOf(row.at(column) ?? '')).join(','));
}

/** A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe stops it. */
function fieldOf(value: CsvValue): string {
  if (typeof value === 'number' || /^([a-z][a-z /]*)?$/i.test(value)) return String(value);
  return `"${printable(value).replace(FORMULA, "'$&").replaceAll('"', '""')}"`;
}
