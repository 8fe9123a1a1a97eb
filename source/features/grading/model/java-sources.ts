// Finds the class to grade among a submission's Java files, and the files that it needs.
// It reads names only. Whether they make a program is for the compiler to say.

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
const OWN_FILE = new RegExp(`(?:^|/)${CLASS}(?:[- _(]*(\\d+)\\)?)?\\.java$`);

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
  if (types.length === 0 && OWN_FILE.test(path) && uses.has('main')) types.push(CLASS);
  const names = tokens[0] === 'package' ? tokens.slice(1, tokens.indexOf(';')) : [];
  return { path, text, package: names.length > 0 ? `${names.join('')}.` : '', types, uses };
}

/** The files that declare the class, the likeliest first: named after it, near the top, and the latest copy. */
export function candidatesAmong(sources: readonly JavaSource[]): JavaSource[] {
  const isNamed = ({ path }: JavaSource) => Number(OWN_FILE.test(path));
  const copy = ({ path }: JavaSource) => Number(OWN_FILE.exec(path)?.[1] ?? 0);
  const isInSrc = ({ path }: JavaSource) => Number(/(^|\/)src\//.test(path));
  const depth = ({ path }: JavaSource) => path.split('/').length;
  return sources
    .filter(({ types }) => types.includes(CLASS))
    .sort(
      (a, b) =>
        isNamed(b) - isNamed(a) ||
        isInSrc(b) - isInSrc(a) ||
        depth(a) - depth(b) ||
        copy(b) - copy(a),
    );
}

/** The file and all that it leads to. Of two that declare a type, the nearer one is taken. */
export function neededBy(main: JavaSource, sources: readonly JavaSource[]): JavaSource[] {
  const others = sources
    .filter(({ types }) => !types.includes(CLASS))
    .sort((a, b) => sharedLength(b.path, main.path) - sharedLength(a.path, main.path));
  const needed = [main];
  const fullNames = (source: JavaSource) => source.types.map((type) => source.package + type);
  const declared = new Set(fullNames(main));
  // The list grows while it is walked.
  for (const user of needed) {
    for (const other of others) {
      const isVisible =
        other.package === user.package ||
        (other.package !== '' && user.text.includes(other.package));
      if (
        !isVisible ||
        !other.types.some((type) => user.uses.has(type) && !declared.has(other.package + type))
      )
        continue;
      needed.push(other);
      for (const name of fullNames(other)) declared.add(name);
    }
  }
  return needed;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
