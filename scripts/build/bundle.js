import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { INK_TABLE, inkTableAsModule } from './ink-table.js';

const ink = {
  name: 'ink',
  setup({ onLoad }) {
    // Ink's link to React's developer tools needs a package that is not installed.
    onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
    onLoad({ filter: INK_TABLE }, async ({ path }) => ({
      contents: inkTableAsModule(await readFile(path, 'utf8')),
    }));
  },
};

/** The CommonJS packages in the bundle call `require` for Node's own modules. */
const REQUIRE = `import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);`;

/** Bundles each `{ name: source file }` as name.js. What is imported late goes in chunks/. */
export function bundle(entryPoints, outdir, overrides = {}) {
  return build({
    entryPoints,
    outdir,
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // clipboardy runs helper programs that lie beside its own files.
    external: ['clipboardy'],
    // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
    mainFields: ['module', 'main'],
    // React's development build is slow, and leaks.
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: REQUIRE },
    minifySyntax: true,
    minifyWhitespace: true,
    // Node prints the whole line on which a crash happened.
    lineLimit: 200,
    metafile: true,
    logLevel: 'warning',
    plugins: [ink],
    ...overrides,
  });
}
