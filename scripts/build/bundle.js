import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { INK_TABLE, inkTableAsModule } from './ink-table.js';
import { shortcuts } from './shortcuts.js';

const inkFixes = {
  name: 'ink-fixes',
  setup({ onLoad }) {
    onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
    onLoad({ filter: INK_TABLE }, async ({ path }) => ({
      contents: inkTableAsModule(await readFile(path, 'utf8')),
    }));
  },
};

/** Split into chunks, so that a command without a screen never loads React. */
export function bundle(entryPoints, outdir, extras = [shortcuts]) {
  return build({
    entryPoints,
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    minifySyntax: true,
    minifyWhitespace: true,
    // Node prints the whole line on which a crash happened.
    lineLimit: 200,
    metafile: true,
    // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
    mainFields: ['module', 'main'],
    // clipboardy runs helper programs that lie beside its own files.
    external: ['clipboardy'],
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: {
      js: `import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);`,
    },
    plugins: [inkFixes, ...extras],
    logLevel: 'warning',
  });
}
