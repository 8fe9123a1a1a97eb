import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './file-errors.js';
import { writeAll } from './output.js';

/**
 * Writes the whole file or nothing, so that a full disk cannot spoil the one that was there.
 * The libraries for this hook fatal signals, and would turn a file-size limit into a crash.
 */
export function replaceFile(path: string, text: string): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true, mode: exists ? statSync(target).mode : 0o666 });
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
      writeAll(descriptor, Buffer.from(text));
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
