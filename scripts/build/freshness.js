import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const STAMP = join(ROOT, 'dist', '.built-from');
const INPUTS = [
  'cli.tsx',
  'source',
  'scripts/build.js',
  'scripts/build',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((entry) => filesIn(join(path, entry)));
}

// Contents, not dates: a checkout or a copy changes dates and nothing else.
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap((input) => filesIn(join(ROOT, input)))) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();

export const markBuilt = () => writeFileSync(STAMP, fingerprint());

/** Whether an install ran to its end, and left each package in the version that is locked. */
export function isInstalled() {
  const packagesIn = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages;
  try {
    // npm writes this list last, so a killed install has none.
    const installed = packagesIn('node_modules/.package-lock.json');
    return Object.entries(packagesIn('package-lock.json'))
      .filter(([folder, { optional }]) => folder !== '' && !optional)
      .every(
        ([folder, { version }]) =>
          folder in installed &&
          installed[folder].version === version &&
          existsSync(join(ROOT, folder, 'package.json')),
      );
  } catch {
    return false;
  }
}
