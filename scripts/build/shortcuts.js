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

/** Slow to load, and imported for functions that most runs never call. */
const SELDOM_USED = /^(node:)?(child_process|crypto|os|tty)$/;

/** A module that is loaded when something in it is first used. It must be imported statically. */
const onFirstUse = (name) =>
  `module.exports = Object.create(new Proxy({}, { get: (_, key) => require('${name}')[key] }));`;

/** A module without its getters, which load much more as soon as an import touches them. */
async function withoutGetters(name) {
  const module = await import(name);
  const isGetter = (key) => Object.getOwnPropertyDescriptor(module.default, key)?.get;
  const keys = Object.keys(module).filter((key) => key !== 'default' && !isGetter(key));
  return `const real = require('${name}'), get = (key) => real[key];
    export default real;
    ${keys.map((key) => `export const ${key} = /* @__PURE__ */ get('${key}');`).join('\n')}`;
}

export const shortcuts = {
  name: 'shortcuts',
  setup({ initialOptions: options, onLoad, onResolve }) {
    options.define = { ...options.define, 'Intl.Segmenter': 'QuickSegmenter' };
    options.inject = [shortcut('segmenter')];

    for (const { filter, contents } of FRONTS) {
      onLoad({ filter }, ({ suffix }) => (suffix ? undefined : { contents }));
    }

    onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, namespace, kind }) => {
      const replaced = SELDOM_USED.test(path) || kind !== 'require-call';
      return isBuiltin(path) && namespace === 'file' && replaced
        ? { path, namespace: 'built-in' }
        : undefined;
    });
    onLoad({ filter: /^/, namespace: 'built-in' }, async ({ path }) => ({
      contents: SELDOM_USED.test(path) ? onFirstUse(path) : await withoutGetters(path),
    }));

    // Yoga holds its WebAssembly in a string, and would load all of `fetch` to read it.
    onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, async ({ path }) => ({
      contents: `const fetch = undefined;\n${await readFile(path, 'utf8')}`,
    }));
  },
};
