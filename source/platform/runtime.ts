import { existsSync } from 'node:fs';
import { homedir } from 'node:os';

/** Ink asks for the working folder as it loads, which throws if that has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    process.cwd();
  } catch {
    process.chdir(existsSync(homedir()) ? homedir() : '/');
  }
}
