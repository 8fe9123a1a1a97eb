// JSON with comments, parsed into a tree that keeps line numbers, and helpers for that tree.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { givenTwice, repeatsIn, type Problems } from '#domain/keeper/problems.js';
import { MAX_DEPTH, treeOf, type Mention, type Node, type Property } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { quoted } from '#domain/words.js';

const TOO_MANY_ENTRIES = `There are too many entries: a game has at most ${LIMITS.gestures} gestures or ${LIMITS.plays} plays.`;
const TOO_DEEP = `This is nested too deeply: a rule file has at most ${MAX_DEPTH} levels.`;
const HASH_COMMENT = /^[ \t]*#.*/gm;

export function looksLikeJson(text: string): boolean {
  const start = text
    .slice(0, 20_000)
    .replace(HASH_COMMENT, '')
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  // "[Office rules]" is the title of a table, "[![" starts a badge, and "[home](" a link.
  return /^\s*(\{|\[(?!!|[^\n"]*\]\(|[a-z][^\n,]*\][^\n]*\n\s*\S))/i.test(start);
}

/** Comments and trailing commas are allowed. */
export function parseJson(text: string, problems: Problems): Node {
  const source = text.replace(HASH_COMMENT, '');
  const top: Node[] = [];
  const open: Node[] = [{ type: 'array', line: 1, items: top }];
  let key: Mention = { name: '', line: 1 };

  const add = (value: Node) => {
    const parent = open[open.length - 1];
    if (parent.type === 'object') parent.entries.push({ ...key, value });
    if (parent.type === 'array') parent.items.push(value);
    if (isOverfull(parent)) problems.stop(value.line, TOO_MANY_ENTRIES, 'limit');
  };
  const enter = (node: Node) => {
    if (open.length > MAX_DEPTH) problems.stop(node.line, TOO_DEEP, 'limit');
    add(node);
    open.push(node);
  };
  const leave = () => {
    for (const [{ name, line }, first] of repeatsIn(open.splice(-1).flatMap(entriesOf)))
      if (name !== '//') problems.add(line, givenTwice(name, first.line));
  };

  visit(
    source,
    {
      onObjectBegin: (_offset, _length, row) =>
        enter({ type: 'object', line: row + 1, entries: [] }),
      onArrayBegin: (_offset, _length, row) => enter({ type: 'array', line: row + 1, items: [] }),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name, _offset, _length, row) => (key = { name, line: row + 1 }),
      onLiteralValue: (value, _offset, _length, row) => add(treeOf(value, row + 1)),
      onError(code, offset, length, row) {
        const [kind, found] = [printParseErrorCode(code), source.slice(offset, offset + length)];
        // Only after a missing comma is it certain how the rest was meant.
        if (kind === 'CommaExpected' && /^["[{\d-]/.test(found)) {
          problems.add(row + 1, `A comma is missing before ${shownToken(found)}.`);
        } else {
          const isUnquoted = found !== '' && /^(InvalidSymbol|PropertyNameExpected)$/.test(kind);
          problems.stop(row + 1, syntaxMessage(kind, found), isUnquoted ? 'unquoted' : undefined);
        }
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

/** Twice what the largest game needs: a key for each gesture, and an item for each pair. */
function isOverfull(node: Node): boolean {
  if (node.type === 'object') return node.entries.length > 2 * LIMITS.gestures;
  return node.type === 'array' && node.items.length > 2 * LIMITS.gestures ** 2;
}

const shownToken = (token: string) => quoted(token.replace(/^"|"$/g, ''));

function syntaxMessage(kind: ReturnType<typeof printParseErrorCode>, found: string): string {
  if (found === '') return 'The file ends too soon. Is a closing } or ] missing?';
  const token = shownToken(found);
  const messages: Partial<Record<typeof kind, string>> = {
    InvalidSymbol: `${token} is not JSON. Put names and words in straight double quotes.`,
    PropertyNameExpected: `A name in double quotes should come before ${token}.`,
    ValueExpected: `A value or a closing bracket is missing before ${token}.`,
    ColonExpected: `A colon is missing before ${token}. A list goes in [ ], not in { }.`,
    EndOfFileExpected: `${token} comes after the end of the rules. Is there a bracket too many, or a second game?`,
    UnexpectedEndOfString: `The closing quote of ${token} is missing.`,
    UnexpectedEndOfComment: 'This comment is never closed with */.',
    InvalidCharacter: `${token} has a control character. Remove it.`,
    InvalidEscapeCharacter: `${token} has a lone backslash. Write it twice.`,
  };
  const usual = `${token} is not expected here. Check the commas and brackets before it.`;
  return messages[kind] ?? usual;
}

/** A scalar as text, so that 7 and "7" name the same gesture. Anything else is empty. */
export function textOf(node?: Node): string {
  return node?.type === 'scalar' && node.value !== null ? String(node.value) : '';
}

export const mentionOf = (node: Node): Mention => ({ name: textOf(node), line: node.line });

export const entriesOf = (node: Node) => (node.type === 'object' ? node.entries : []);

/** An object's entries, or a list's items as entries without names. */
export function membersOf(node: Node): Property[] {
  if (node.type === 'array')
    return node.items.map((value) => ({ name: '', line: value.line, value }));
  return entriesOf(node);
}

/** Every key and every scalar within a node. */
export function wordsIn(node: Node, words: string[] = []): string[] {
  if (node.type === 'scalar') words.push(textOf(node));
  if (node.type === 'array') for (const item of node.items) wordsIn(item, words);
  for (const { name, value } of entriesOf(node)) {
    words.push(name);
    wordsIn(value, words);
  }
  return words;
}

/** "scissors, lizard" */
export function namesListedIn(text: string): string[] {
  return text
    .split(/[,;|/\n]| and | & /)
    .filter((name) => !/^\s*(-|[*_(]*(none|nothing)[*_)]*)?\s*$/i.test(name));
}

/** Every word within a node, and each name that one of them lists. */
export const namesIn = (node: Node): string[] =>
  wordsIn(node).flatMap((word) => [word, ...namesListedIn(word)]);
