// Parses JSON into a tree that keeps line numbers, and explains syntax errors.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../limits.js';
import { quoted } from '../words.js';
import { givenTwice, type Problems } from './problems.js';
import { nameKey } from './text.js';
import type { Mention, Node, Property, Scalar } from './tree.js';

export const DEEPEST = 16;
const TOO_MANY_ENTRIES = `There are too many entries: a game has at most ${LIMITS.gestures} gestures or ${LIMITS.plays} plays.`;
export const HASH_COMMENT = /^[ \t]*#.*/gm;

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
    if (open.length > DEEPEST) {
      problems.stop(
        node.line,
        `This is nested too deeply: a rule file has at most ${DEEPEST} levels.`,
        'limit',
      );
    }
    add(node);
    open.push(node);
  };
  const leave = () => {
    const node = open.pop();
    if (node?.type === 'object') reportRepeatedKeys(node.entries, problems);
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
      onLiteralValue: (value: Scalar['value'], _offset, _length, row) =>
        add({ type: 'scalar', line: row + 1, value }),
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

/** Well past what the largest game needs: a key for each gesture, and an item for each pair. */
function isOverfull(node: Node): boolean {
  if (node.type === 'object') return node.entries.length > 2 * LIMITS.gestures;
  return node.type === 'array' && node.items.length > 2 * LIMITS.gestures ** 2;
}

function reportRepeatedKeys(entries: readonly Property[], problems: Problems): void {
  const lines = new Map<string, number>();
  for (const { name, line } of entries) {
    const first = lines.get(nameKey(name));
    if (first === undefined) lines.set(nameKey(name), line);
    else if (name !== '//') problems.add(line, givenTwice(name, first));
  }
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
  return (
    messages[kind] ?? `${token} is not expected here. Check the commas and brackets before it.`
  );
}
