// Writes dist/: the command, the library, and the bundled packages' licences.
import { rmSync, writeFileSync } from 'node:fs';
import { bundle } from './build/bundle.js';
import { markBuilt, ROOT } from './build/freshness.js';
import { licenceNotices } from './build/notices.js';

/** Whatever Node starts by its path, as a process or a worker thread. Each is dist/NAME.js. */
const PROGRAMS = { cli: 'cli.tsx', 'tournament-worker': 'source/features/tournament/worker.ts' };

process.chdir(ROOT);
rmSync('dist', { recursive: true, force: true });

const bundles = await Promise.all([
  bundle(PROGRAMS, 'dist'),
  bundle({ index: 'source/index.ts' }, 'dist', { splitting: false }),
]);
const bundledFiles = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(bundledFiles));
markBuilt();
