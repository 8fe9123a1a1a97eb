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

/** Whether each direct dependency is there in the version that the lock file names. */
export function isInstalled() {
  const read = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
  const { packages } = read('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
    .map((name) => `node_modules/${name}`)
    .every(
      (folder) =>
        existsSync(join(ROOT, folder, 'package.json')) &&
        read(folder, 'package.json').version === packages[folder].version,
    );
}
