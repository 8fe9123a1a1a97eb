import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { ignoringErrors } from '#domain/errors.js';

/** Call this before importing Ink. */
export function prepareForInk(): void {
  // Given fetch, Ink's layout engine loads Node's whole HTTP client to read its own data: URL.
  Reflect.deleteProperty(globalThis, 'fetch');
  // Ink asks for the working folder as it loads, which throws if that has been deleted.
  if (!ignoringErrors(() => process.cwd())) process.chdir(existsSync(homedir()) ? homedir() : '/');
}
