import { join } from 'node:path';
import filenamify from 'filenamify';
import { folded } from '#domain/words.js';
import { asMarkdown } from '#report/markdown.js';
import type { Report } from '#report/model.js';
import { joinLines } from '#report/write.js';
import { withFileErrors } from '#platform/file-errors.js';
import { replaceFile } from '#platform/files.js';
import type { Author } from './model/submission.js';

/** In characters. Three bytes for each, and as many for an id, still fit a file system's 255. */
const LONGEST_NAME = 50;
const LONGEST_ID = 24;

/** A name may hold anything, and two students may have the same one. */
function fileNamesOf(authors: readonly Author[]): string[] {
  const safe = (text: string, maxLength: number) =>
    filenamify(text, { replacement: '_', maxLength });
  const taken = new Set<string>();
  return authors.map(({ name, id }) => {
    const parts = [
      safe(name, LONGEST_NAME),
      ...(id === undefined || id === name ? [] : [safe(id, LONGEST_ID)]),
    ];
    // A leading dot would hide the file, and a dash would make it an option.
    const stem = parts.join('_').replace(/^[.-]|^$/, '_');
    let file = `${stem}.md`;
    for (let copy = 2; taken.has(folded(file)); copy++) file = `${stem}-${copy}.md`;
    taken.add(folded(file));
    return file;
  });
}

/** A page from an earlier run is replaced. */
export function writePages<Result extends Author>(
  folder: string,
  results: readonly Result[],
  pageOf: (result: Result) => Report,
): void {
  for (const [at, name] of fileNamesOf(results).entries()) {
    const file = join(folder, name);
    const text = joinLines(asMarkdown(pageOf(results[at])));
    withFileErrors(`Cannot write ${file}`, () => replaceFile(file, text, { flush: false }));
  }
}
