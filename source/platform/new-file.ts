import { closeSync, openSync, rmSync } from 'node:fs';
import { errorCode } from './file-errors.js';
import { writeAll } from './output.js';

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
