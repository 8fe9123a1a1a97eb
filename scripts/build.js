// Writes dist/: the command, the library, and the bundled packages' licences.
import { rmSync, writeFileSync } from 'node:fs';
import { bundle } from './build/bundle.js';
import { markBuilt, ROOT } from './build/freshness.js';
import { licenceNotices } from './build/notices.js';

/** Whatever is loaded by its path, by cli.js or as a worker thread. Each is dist/NAME.js. */
const ENTRY_POINTS = {
  run: 'source/app/run.ts',
  'tournament-worker': 'source/features/tournament/worker.ts',
};

const runFromDist = {
  name: 'run-from-dist',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#app\/run\.js$/ }, () => ({ path: './run.js', external: true })),
};

process.chdir(ROOT);
rmSync('dist', { recursive: true, force: true });

const bundles = await Promise.all([
  bundle(ENTRY_POINTS, 'dist'),
  // Built apart, so that an old Node can parse it and say that it is too old.
  bundle({ cli: 'cli.tsx' }, 'dist', { target: 'node12.22', plugins: [runFromDist] }),
  bundle({ index: 'source/index.ts' }, 'dist', { splitting: false }),
]);
const bundledFiles = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(bundledFiles));
markBuilt();
