// Installs and builds, each only when needed. It runs before anything is installed, so it imports
// no package, and uses no syntax newer than Node 12's. Messages go to stderr: stdout may be a pipe.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireNode } from '../source/platform/node-version.js';
import { isBuilt, isInstalled, ROOT } from './build/freshness.js';

function step(announcement, command, args, options) {
  console.error(announcement);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status || 1);
}

requireNode(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node);
if (!isInstalled()) {
  // The npm that runs us passes its settings down, as in `npm pack --dry-run` or `npm install -g`.
  const undo = '--dry-run=false --global=false --prefix . --include=dev';
  const flags = `${undo} --ignore-scripts --no-audit --no-fund`;
  step('Installing throwdown’s dependencies…', `npm ci ${flags}`, [], { shell: true });
}
if (!isBuilt()) step('Building throwdown…', process.execPath, ['scripts/build.js']);
