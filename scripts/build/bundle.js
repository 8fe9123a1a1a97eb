import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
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

/** clipboardy runs helper programs that lie beside its own files, so it stays out of the bundle. */
const clipboardOutside = {
  name: 'clipboard-outside',
  setup({ onLoad }) {
    onLoad({ filter: /clipboardy[\\/]index\.js$/ }, () => ({
      contents: `export default (await importOutside('clipboardy')).default;`,
    }));
  },
};

const COMMON = {
  bundle: true,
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
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'warning',
};

/** ASCII is quicker to read and half the size in memory. esbuild escapes all but patterns. */
const inAscii = (code) =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One ordinary ES module. */
export function bundleModule(entry, outfile) {
  const js = `import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);`;
  return build({ ...COMMON, entryPoints: [entry], outfile, banner: { js }, plugins: [inkFixes] });
}

/**
 * A command: cli.js, the launcher, and program.js, one function for it to call. A module that is
 * imported dynamically runs only when it is asked for, so no command without a screen starts React.
 */
export async function bundleCommand(entry, folder) {
  const result = await build({
    ...COMMON,
    entryPoints: [entry],
    write: false,
    define: { ...COMMON.define, 'import.meta.url': 'launcherUrl' },
    banner: { js: '(async function (require, launcherUrl, importOutside) { "use strict";' },
    footer: { js: '})' },
    plugins: [inkFixes, clipboardOutside, shortcuts],
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'program.js'), inAscii(result.outputFiles[0].text));
  copyFileSync(new URL('launcher.js', import.meta.url), join(folder, 'cli.js'));
  chmodSync(join(folder, 'cli.js'), 0o755);
  return result;
}
