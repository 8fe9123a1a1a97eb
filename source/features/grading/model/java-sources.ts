// Finds the class to grade among a submission's Java files, and the files that it needs.
// It reads names only. Whether they make a program is for the compiler to say.

import { copyOf } from './submission.js';

export const CLASS = 'PartyPong';

export interface JavaSource {
  readonly path: string;
  readonly text: string;
  /** With its final dot, or empty. */
  readonly package: string;
  /** The types at its top level, a public one first. The compiler wants the file named after that. */
  readonly types: readonly string[];
  /** The names that it uses without declaring a type of that name. */
  readonly uses: ReadonlySet<string>;
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}_$]+|[{};.]/gu;
const DECLARES = new Set(['class', 'interface', 'enum', 'record']);

/** PartyPong.java, or a copy of it such as PartyPong-1.java or PartyPong (2).java. */
export const isClassFile = (path: string) => /(^|\/)PartyPong[- _()\d]*\.java$/.test(path);

export function readJava(path: string, text: string): JavaSource {
  const tokens: string[] = text.replace(COMMENT_OR_LITERAL, ' ').match(TOKEN) ?? [];
  const [types, uses] = [[] as string[], new Set(tokens)];
  let [depth, isPublic] = [0, false];
  for (const [at, token] of tokens.entries()) {
    if (token === '{' || token === '}')
      [depth, isPublic] = [depth + (token === '{' ? 1 : -1), false];
    if (token === 'public') isPublic = true;
    const name = DECLARES.has(token) && tokens[at - 1] !== '.' ? tokens.at(at + 1) : undefined;
    if (!name || !/^[\p{L}_$]/u.test(name)) continue;
    uses.delete(name);
    if (depth === 0) types.splice(isPublic ? 0 : types.length, 0, name);
  }
  // From Java 25 on, methods that stand in no class belong to one that is named after the file.
  if (types.length === 0 && isClassFile(path) && uses.has('main')) types.push(CLASS);
  const names = tokens[0] === 'package' ? tokens.slice(1, tokens.indexOf(';')) : [];
  return { path, text, package: names.length > 0 ? `${names.join('')}.` : '', types, uses };
}

/** The files that declare the class, the likeliest first: named after it, near the top, and the latest copy. */
export function candidatesAmong(sources: readonly JavaSource[]): JavaSource[] {
  const isNamed = ({ path }: JavaSource) => Number(isClassFile(path));
  const isInSrc = ({ path }: JavaSource) => Number(/(^|\/)src\//.test(path));
  const depth = ({ path }: JavaSource) => path.split('/').length;
  return sources
    .filter(({ types }) => types.includes(CLASS))
    .sort(
      (a, b) =>
        isNamed(b) - isNamed(a) ||
        isInSrc(b) - isInSrc(a) ||
        depth(a) - depth(b) ||
        copyOf(b) - copyOf(a),
    );
}

/** Where the compiler looks for it. */
export const placeOf = (source: JavaSource) =>
  `${source.package.replaceAll('.', '/')}${source.types[0]}.java`;

/**
 * The files from which the compiler takes what the class needs. Of several for one type, the nearest
 * and latest is taken. The compiler finds a file by its first type alone, so it must be told of those in `named`.
 */
export function helpersOf(main: JavaSource, sources: readonly JavaSource[]) {
  const nearness = ({ path }: JavaSource) => sharedLength(path.replace(/[^/]*$/, ''), main.path);
  const others = sources
    .filter(({ types }) => types.length > 0 && !types.includes(CLASS))
    .sort((a, b) => nearness(b) - nearness(a) || copyOf(b) - copyOf(a));
  const taken = new Map([[placeOf(main), main]]);
  const rivals: [JavaSource, JavaSource][] = [];
  for (const source of others) {
    const first = taken.get(placeOf(source));
    if (!first) taken.set(placeOf(source), source);
    else if (first.text !== source.text && main.uses.has(source.types[0]))
      rivals.push([first, source]);
  }
  const helpers = [...taken.values()].slice(1);
  const used = new Set([main, ...helpers].flatMap(({ uses }) => [...uses]));
  const found = new Set([...main.types, ...helpers.map(({ types }) => types[0])]);
  const named = helpers.filter(({ types }) =>
    types.some((type) => used.has(type) && !found.has(type)),
  );
  return { helpers, named, rivals };
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
