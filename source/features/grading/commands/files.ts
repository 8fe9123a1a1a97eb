// The options that both commands have: where a class comes from, and where its results go.
import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '#domain/errors.js';
import { counted, printable } from '#domain/words.js';
import type { Report } from '#report/model.js';
import { joinLines } from '#report/write.js';
import { withFileErrors } from '#platform/file-errors.js';
import { asSaved, replaceFile } from '#platform/files.js';
import { printLines, tell } from '#platform/output.js';
import { kindOf } from '#platform/paths.js';
import { writePages } from '../feedback-pages.js';
import type { Author, Submission } from '../model/submission.js';
import { readExport } from '../submissions/find.js';

export interface FileOptions {
  readonly export?: string;
  readonly output?: string;
  readonly feedback?: string;
  readonly format: string;
}

export async function submissionsInExport(
  path: string,
  named: readonly string[],
): Promise<readonly Submission[]> {
  if (named.length > 0)
    throw new InputError(
      `--export names the whole class, so "${printable(named[0])}" is one too many.`,
    );
  const { submissions, notes } = await readExport(path);
  notes.forEach((note) => tell(note));
  return submissions;
}

/** Grading takes minutes, so a place that cannot take the results is refused first. */
export function checkDestinations({ output, feedback }: FileOptions): void {
  const checkFolder = (folder: string, path: string) =>
    withFileErrors(`Cannot write to ${path}`, () => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    });
  if (output === '' || feedback === '')
    throw new InputError('--output and --feedback need a path.');
  if (feedback !== undefined) checkFolder(feedback, feedback);
  if (output === undefined) return;
  if (/\.(xlsx?|ods|docx?|pdf|zip|java)$/i.test(output)) {
    throw new InputError(
      `--output cannot write a file like ${printable(output)}. For a spreadsheet, name it .csv.`,
    );
  }
  if (kindOf(output) === 'folder')
    throw new InputError(`Cannot write to ${printable(output)}: it is a folder.`);
  if (!isDevice(output)) checkFolder(dirname(output), output);
}

/** Such as /dev/stdout, which must be written to and not replaced. */
const isDevice = (path: string) => existsSync(path) && !kindOf(path);

export function writeResult(lines: readonly string[], { output, format }: FileOptions): void {
  if (output === undefined) return printLines(lines);
  const write = isDevice(output) ? writeFileSync : replaceFile;
  try {
    withFileErrors(`Cannot write ${output}`, () =>
      write(output, asSaved(format, joinLines(lines))),
    );
  } catch (error) {
    // As when Excel has the file open. The work is not lost.
    printLines(lines);
    throw error;
  }
  tell(`Wrote ${printable(output)}.`);
}

export function writeFeedback<Result extends Author>(
  results: readonly Result[],
  pageOf: (result: Result) => Report,
  { feedback }: FileOptions,
): void {
  if (feedback === undefined) return;
  writePages(feedback, results, pageOf);
  tell(`Wrote ${counted(results.length, 'page')} to ${printable(feedback)}.`);
}
