// Writes dist/index.d.ts: the library's types in one file, with none of our internal ones.
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { ROOT } from './freshness.js';

process.chdir(ROOT);
const plugins = [dts({ tsconfig: 'tsconfig.json' })];
const types = await rollup({ input: 'source/index.ts', plugins });
await types.write({ file: 'dist/index.d.ts' });
