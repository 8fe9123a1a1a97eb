// Writes dist/: the command, the library with its types, and the bundled packages' licences.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { bundleCommand, bundleModule } from './build/bundle.js';
import { markBuilt, ROOT } from './build/freshness.js';
import { licenceNotices } from './build/notices.js';

process.chdir(ROOT);
rmSync('dist', { recursive: true, force: true });

const { metafile } = await bundleCommand('cli.tsx', 'dist');
await bundleModule('source/index.ts', 'dist/index.js');
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(metafile));

const tsc = ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
markBuilt();
