import { existsSync } from 'node:fs';
import { homedir } from 'node:os';

/** Call this before importing Ink. */
export function prepareForInk(): void {
  // Given fetch, Ink's layout engine loads Node's whole HTTP client to read its own data: URL.
  Reflect.deleteProperty(globalThis, 'fetch');
  // Ink asks for the working folder as it loads, which throws if that has been deleted.
  try {
    process.cwd();
  } catch {
    process.chdir(existsSync(homedir()) ? homedir() : '/');
  }
}
