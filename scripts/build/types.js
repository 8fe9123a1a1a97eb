// Writes dist/index.d.ts: the library's types in one file, with none of our internal ones.
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { ROOT } from './freshness.js';

process.chdir(ROOT);
// The plugin takes JavaScript for declarations, and would copy it in as a side effect.
const types = await rollup({
  input: 'source/index.ts',
  plugins: [dts({ tsconfig: 'tsconfig.json' })],
  external: /\.cjs$/,
  treeshake: { moduleSideEffects: false },
  onwarn: (warning, warn) => warning.code === 'UNUSED_EXTERNAL_IMPORT' || warn(warning),
});
await types.write({ file: 'dist/index.d.ts' });
