// What a source file imports. Types and late imports count, since a reader has to follow them too.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../build/freshness.js';

const SOURCE = join(ROOT, 'source');

/** "/…/source/ui/shell.ts" → "ui/shell.ts" */
export const inSource = (file) => relative(SOURCE, file).replaceAll('\\', '/');

/** Each import's text, its position, and for one of our own files its path within source/. */
export function importsOf(path, text = readFileSync(join(SOURCE, path), 'utf8')) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ pos }) => !text.slice(0, pos).endsWith('declare module '))
    .map(({ fileName, pos }) => ({ specifier: fileName, pos, target: resolve(path, fileName) }));
}

function resolve(from, specifier) {
  if (!/^[#.]/.test(specifier)) return undefined;
  const file = join(
    SOURCE,
    specifier[0] === '#' ? specifier.slice(1) : join(dirname(from), specifier),
  );
  const found = ['.ts', '.tsx'].map((ending) => file.replace(/\.js$/, ending)).find(existsSync);
  return found && !inSource(found).startsWith('..') ? inSource(found) : undefined;
}
