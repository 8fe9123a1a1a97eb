const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +import\b *(\([^)]*\)|.*)|import +([\w., ]+))/gm;
const SCRIPT_IMPORT = /(?:require *\(|from|import *\(?) *['"](\.\.?\/[^'"]+?)['"]/g;

/** The paths that a Python or JavaScript file may be importing, relative to its folder. */
export function importsOf(source: string): string[] {
  const modules = [...source.matchAll(PYTHON_IMPORT)].flatMap(
    ([, from, members, names]: (string | undefined)[]) =>
      from === undefined ? firstWords(names) : firstWords(members).map((name) => `${from}.${name}`),
  );
  const scripts = [...source.matchAll(SCRIPT_IMPORT)].map(([, path]) => path.replace(/^\.\//, ''));
  return [
    ...modules.flatMap(filesOf),
    ...scripts.flatMap((path) => (/\.\w+$/.test(path) ? path : [`${path}.js`, `${path}.mjs`])),
  ];
}

/** "a as b, c" has a and c. */
const firstWords = (list = '') => list.split(',').map((item) => /[\w.]+/.exec(item)?.[0] ?? '');

/** Importing "a.b" loads a too, and either may be a module or a package. */
function filesOf(module: string): string[] {
  const parts = module.split('.').filter(Boolean);
  return parts.flatMap((_, at) => {
    const path = parts.slice(0, at + 1).join('/');
    return [`${path}.py`, `${path}/__init__.py`];
  });
}
