// Libraries do work at start-up, or for every character, that this program seldom needs. Each
// shortcut goes in front of a library and gives the same answers; without it all is only slower.
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';

const shortcut = (name) => fileURLToPath(new URL(`shortcuts/${name}.js`, import.meta.url));

/** Each takes the place of a library's entry file, which it can still import as "?real". */
const FRONTS = [
  {
    // Compiling its emoji patterns takes longer than starting Node.
    filter: /string-width[\\/]index\.js$/,
    contents: `
      import { narrowWidth } from ${JSON.stringify(shortcut('narrow'))};
      export default (text, options) =>
        narrowWidth(text) ?? require('./index.js?real').default(text, options);`,
  },
  {
    filter: /ansi-tokenize[\\/]build[\\/]index\.js$/,
    contents: `
      import { inRuns } from ${JSON.stringify(shortcut('runs'))};
      import { styledCharsToString as real } from './index.js?real';
      export * from './index.js?real';
      export const styledCharsToString = (characters) => real(inRuns(characters));`,
  },
];

/** Slow to load, and imported for functions that are called late or never. */
const SELDOM_USED = /^(node:)?(child_process|crypto|os|tty|v8)$/;

/** Stand-ins for Node's own modules, whose ordinary imports load all that they might ever need. */
const BUILT_INS = {
  onFirstUse: (name) =>
    `module.exports = Object.create(new Proxy({}, { get: (_, key) => require('${name}')[key] }));`,
  whole: (name) => `module.exports = require('${name}');`,
  // The bundler drops each export that nothing imports, so its getter never runs.
  async usedExports(name) {
    const keys = Object.keys(await import(name)).filter((key) => key !== 'default');
    return `const real = require('${name}'), get = (key) => real[key];
      export default real;
      ${keys.map((key) => `export const ${key} = /* @__PURE__ */ get('${key}');`).join('\n')}`;
  },
};

function standInFor(name, importKind) {
  if (importKind === 'dynamic-import') return 'whole';
  if (SELDOM_USED.test(name)) return 'onFirstUse';
  return importKind === 'require-call' ? 'whole' : 'usedExports';
}

export const shortcuts = {
  name: 'shortcuts',
  setup({ initialOptions: options, onLoad, onResolve }) {
    options.define = { ...options.define, 'Intl.Segmenter': 'QuickSegmenter' };
    options.inject = [shortcut('segmenter')];

    for (const { filter, contents } of FRONTS) {
      onLoad({ filter }, ({ suffix }) => (suffix ? undefined : { contents }));
    }

    onResolve({ filter: /^[a-z0-9_:/]+$/, namespace: 'file' }, ({ path, kind }) =>
      isBuiltin(path) ? { path, namespace: standInFor(path, kind) } : undefined,
    );
    for (const [namespace, contentsOf] of Object.entries(BUILT_INS)) {
      onLoad({ filter: /^/, namespace }, async ({ path }) => ({
        contents: await contentsOf(path),
      }));
    }

    // Yoga holds its WebAssembly in a string, and would load all of `fetch` to read it.
    onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, async ({ path }) => ({
      contents: `const fetch = undefined;\n${await readFile(path, 'utf8')}`,
    }));
  },
};
