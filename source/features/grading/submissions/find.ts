// Finds the submissions: those that are named one by one, or all in an export.
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '#domain/encoding.js';
import { ignoringErrors, InputError, messageOf } from '#domain/errors.js';
import { listed, printable, quoted } from '#domain/words.js';
import { withFileErrors } from '#platform/file-errors.js';
import { namesIn } from '#platform/files.js';
import { kindOf } from '#platform/paths.js';
import {
  GRADESCOPE_METADATA,
  studentsIn,
  unwrapped,
  withSubmitters,
  type Student,
} from '../model/layouts.js';
import { isJava, isZip, type Submission, type SubmittedFile } from '../model/submission.js';
import { unzip } from './contents.js';
import { fileAt, filesInFolder } from './folder.js';
import { checkSize, EXPORT, SUBMISSION } from './limits.js';

export interface Export {
  readonly submissions: readonly Submission[];
  /** Of files that were left out. */
  readonly notes: readonly string[];
}

/** Each is named for its folder or file, or by the whole path where two have the same name. */
export function submissionsAt(paths: readonly string[]): Submission[] {
  const names = paths.map((path) => basename(resolve(path)));
  const distinct = new Set(names).size === names.length;
  return paths.map((path, at) => {
    const isInPlace = withFileErrors(`"${path}" cannot be graded`, () =>
      statSync(path),
    ).isDirectory();
    return {
      name: distinct ? names[at] : path,
      folder: path,
      notes: [],
      isInPlace,
      mainFile: isJava(path) ? names[at] : undefined,
      files: () => (isInPlace ? filesInFolder(path, SUBMISSION.files) : withNeighbours(path)),
    };
  });
}

/** A class may need others that lie beside it. */
function withNeighbours(file: string): SubmittedFile[] {
  const folder = dirname(file);
  const others = isJava(file) ? (ignoringErrors(() => namesIn(folder)) ?? []).filter(isJava) : [];
  return [...new Set([basename(file), ...others])]
    .filter((name) => kindOf(join(folder, name)) === 'file')
    .map((name) => fileAt(join(folder, name), name));
}

export async function readExport(path: string): Promise<Export> {
  const failure = `The export "${path}" cannot be read`;
  const isFolder = withFileErrors(failure, () => statSync(path)).isDirectory();
  let students: Student[], strays: string[];
  try {
    if (!isFolder && !isZip(path)) throw new InputError('it is neither a folder nor a zip');
    const everything = isFolder ? filesInFolder(path, EXPORT.files) : await unzip(path, EXPORT);
    const { name, files } = unwrapped(
      basename(resolve(path)).replace(/( ?\(\d+\))?\.zip$/i, ''),
      everything,
      !isFolder,
    );
    const metadata = files.find((file) => file.path === GRADESCOPE_METADATA);
    ({ students, strays } = studentsIn(
      name,
      files.filter((file) => file !== metadata),
    ));
    if (metadata) students = withSubmitters(students, await readSubmitters(metadata));
    if (students.length === 0) throw new InputError('it has no submissions');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${printable(failure)}: ${printable(messageOf(error))}.`);
  }
  return {
    submissions: students.map(({ files, ...author }) => ({
      ...author,
      folder: join(path, author.folder),
      files: () => files,
    })),
    notes:
      strays.length > 0
        ? [`Left out, as nobody's submission: ${listed(strays.map((name) => quoted(name)))}.`]
        : [],
  };
}

async function readSubmitters(metadata: SubmittedFile) {
  checkSize(metadata.size, SUBMISSION.bytes);
  const { submittersIn } = await import('../model/gradescope.js');
  return submittersIn(decodeText(await metadata.read()));
}
