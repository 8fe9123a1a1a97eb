import { existsSync } from 'node:fs';

const isPattern = (arg: string) => /[*?[]/.test(arg) && !existsSync(arg);

/** Expands glob patterns, which cmd.exe does not. One without a match stays as it is. */
export async function expandPatterns(args: string[]): Promise<string[]> {
  // glob is slow to load, and mostly the shell has done its job.
  if (!args.some(isPattern)) return args;
  const { globSync } = await import('glob');
  const options = { windowsPathsNoEscape: process.platform === 'win32' };
  return args.flatMap((arg) => {
    const paths = isPattern(arg) ? globSync(arg, options) : [];
    return paths.length > 0 ? paths.sort() : arg;
  });
}
