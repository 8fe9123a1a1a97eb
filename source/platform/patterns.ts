import { existsSync } from 'node:fs';
import { globSync } from 'glob';

/** Expands glob patterns, which cmd.exe does not. A path, or one without a match, stays as it is. */
export function expandPatterns(args: readonly string[]): string[] {
  const options = { windowsPathsNoEscape: process.platform === 'win32' };
  return args.flatMap((arg) => {
    const paths = existsSync(arg) ? [] : globSync(arg, options);
    return paths.length > 0 ? paths.sort() : arg;
  });
}
