// Helpers for JSON text and for the tree that it parses to.
import { HASH_COMMENT } from '#domain/keeper/parse-json.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';

export function looksLikeJson(text: string): boolean {
  const start = text
    .slice(0, 20_000)
    .replace(HASH_COMMENT, '')
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  // "[Office rules]" is the title of a table, and "[![" starts a badge.
  return /^\s*(\{|\[(?!!|[a-z][^\n,]*\][^\n]*\n\s*\S))/i.test(start);
}

/** A scalar as text, so that 7 and "7" name the same gesture. Anything else has none. */
export function textOf(node?: Node): string {
  return node?.type === 'scalar' && node.value !== null ? String(node.value) : '';
}

export function mentionOf(node: Node): Mention {
  return { name: textOf(node), line: node.line };
}

export const entriesOf = (node: Node) => (node.type === 'object' ? node.entries : []);

/** An object's entries, or a list's items as entries without names. */
export function membersOf(node: Node): Property[] {
  if (node.type === 'array')
    return node.items.map((value) => ({ name: '', line: value.line, value }));
  return entriesOf(node);
}

/** Every key and every scalar within a node. */
export function wordsIn(node: Node): string[] {
  if (node.type === 'scalar') return [textOf(node)];
  if (node.type === 'array') return node.items.flatMap(wordsIn);
  return node.entries.flatMap(({ name, value }) => [name, ...wordsIn(value)]);
}

/** "scissors, lizard" */
export function namesListedIn(text: string): string[] {
  return text
    .split(/[,;|/\n]| and | & /)
    .filter((name) => !/^\s*(-|none|nothing)?\s*$/i.test(name));
}
