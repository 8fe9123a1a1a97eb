// Where the user's files live, and ways to write them that never leave half a file.
import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { InputError, ResourceError } from '#domain/errors.js';
import { printable } from '#domain/words.js';
import { errorCode, explainFileError } from './file-errors.js';
import { addHooks } from './signals.js';

/** The folder for one kind of user data. It may not exist yet. */
export function userFolder(
  kind: 'rules' | 'bots' | 'matches' | 'tournaments' | 'feedback' | 'locks' | '.',
): string {
  const home = process.env.THROWDOWN_HOME;
  if (!home) return join(defaultHome(), kind);
  try {
    return resolve(home, kind);
  } catch {
    throw new InputError('THROWDOWN_HOME is a relative path, and the working folder is gone.');
  }
}

/** The XDG specification says to ignore a relative XDG_DATA_HOME, but data may already be there. */
function defaultHome(): string {
  const { data } = envPaths('throwdown', { suffix: '' });
  return isAbsolute(data) || existsSync(data) ? data : join(homedir(), '.local/share/throwdown');
}

/** The names in a folder, sorted. A folder that was never made is empty. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw error;
  }
}

/**
 * Writes the whole file or nothing, so that a full disk cannot spoil the one that was there.
 * The libraries for this hook fatal signals, and would turn a file-size limit into a crash.
 * Without `flush` it does not wait for the disk, so the file survives our exit but maybe not a power cut.
 */
export function replaceFile(path: string, text: string, { flush = true } = {}): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    const mode = exists ? statSync(target).mode : undefined;
    writeFileSync(draft, text, { flush, mode });
    // The umask has taken bits away from a new file's mode.
    if (mode !== undefined && statSync(draft).mode !== mode) chmodSync(draft, mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes under the first free name and returns it. It never overwrites or leaves half a file. */
export function writeNewFile(pathWith: (suffix: string) => string, text: string): string {
  for (let attempt = 1; ; attempt++) {
    const path = pathWith(attempt === 1 ? '' : `-${attempt}`);
    const descriptor = createNew(path);
    if (descriptor === undefined) continue;
    try {
      writeFileSync(descriptor, text);
      return path;
    } catch (error) {
      rmSync(path);
      throw error;
    } finally {
      closeSync(descriptor);
    }
  }
}

function createNew(path: string): number | undefined {
  try {
    return openSync(path, 'wx');
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  }
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark. */
export const asSaved = (format: string, text: string) =>
  format === 'csv' ? `\ufeff${text}` : text;

/** Saves in the working folder, or else in the home folder, and returns the path. */
export function saveExport(name: string, extension: string, text: string): string {
  const contents = asSaved(extension, text);
  const saveIn = (folder: string) =>
    writeNewFile((suffix) => join(folder, `${name}${suffix}.${extension}`), contents);
  try {
    return saveIn(process.cwd());
  } catch (error) {
    try {
      return saveIn(homedir());
    } catch {
      throw new InputError(`Nothing was saved: ${explainFileError(error)}.`);
    }
  }
}

/** A temporary folder, which is removed at the latest when we exit. */
export class ScratchFolder {
  readonly path = writingScratch('a folder', () => mkdtempSync(join(tmpdir(), 'throwdown-')));
  private readonly removeHooks = addHooks({ exit: () => this.remove() });

  /** Makes the folders on the way too, and returns the file's whole path. */
  write(name: string, contents: string | Uint8Array, mode?: number): string {
    const file = join(this.path, name);
    writingScratch(name, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, contents, { mode });
    });
    return file;
  }

  remove(): void {
    try {
      rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
      this.removeHooks();
    } catch {
      // It is tried again at exit. Windows cannot remove a file that is still open.
    }
  }
}

function writingScratch<Result>(what: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const message = `Cannot write ${printable(what)} to ${tmpdir()}: ${explainFileError(error)}.`;
    throw new ResourceError(message, { cause: error });
  }
}
