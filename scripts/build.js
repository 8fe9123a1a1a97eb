// Writes dist/: the command, the library with its types, and the bundled packages' licences.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './build/bundle.js';
import { markBuilt, ROOT } from './build/freshness.js';
import { licenceNotices } from './build/notices.js';

process.chdir(ROOT);
rmSync('dist', { recursive: true, force: true });

const { metafile } = await bundle({ cli: 'cli.tsx', index: 'source/index.ts' }, 'dist');
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(metafile));

const tsc = ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
markBuilt();
