// This runs first, on whichever Node the user has, so it keeps to what old ones understand.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { homedir } from 'node:os';
import { engines } from '../../package.json';

/** One sentence if this version of Node is older than `engines` allows. */
export function nodeComplaint(version: string): string | undefined {
  const oldest = engines.node.replace('>=', '');
  const [needed, found] = [oldest, version].map((text) => text.split('.').map(Number));
  if ((found[0] - needed[0] || found[1] - needed[1]) >= 0) return undefined;
  return `throwdown needs Node ${oldest} or later, and this is Node ${version}.`;
}

/** Ends the program on a Node that is too old. On Node 22.8 or later, speeds up the next start. */
export function prepareNode(): void {
  const complaint = nodeComplaint(process.versions.node);
  if (complaint) {
    console.error(complaint);
    process.exit(2);
  }
  // Node keeps this cache in the temporary folder, and ignores a damaged or unwritable one.
  (module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
}

/** Ink asks for the working folder as it loads, which throws if that has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    process.cwd();
  } catch {
    process.chdir(existsSync(homedir()) ? homedir() : '/');
  }
}
