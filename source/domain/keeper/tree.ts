import { quoted } from '../words.js';

/** How deeply the values of a rule file may be nested. */
export const MAX_DEPTH = 16;

/** JSON that keeps its line numbers and key order, and in which "__proto__" is a name like any other. */
export type Node =
  | { readonly type: 'object'; readonly line: number; readonly entries: Property[] }
  | { readonly type: 'array'; readonly line: number; readonly items: Node[] }
  | Scalar;

export interface Scalar {
  readonly type: 'scalar';
  readonly line: number;
  readonly value: string | number | boolean | null;
}

/** A name as it was written, which may or may not be a gesture's. */
export interface Mention {
  readonly name: string;
  readonly line: number;
}

export interface Property extends Mention {
  readonly value: Node;
}

/** A plain JSON value as a tree. It has no source text, so its line is 0 by default. */
export function treeOf(value: unknown, line = 0): Node {
  if (Array.isArray(value)) {
    return { type: 'array', line, items: value.map((item) => treeOf(item, line)) };
  }
  if (typeof value !== 'object' || value === null) {
    return { type: 'scalar', line, value: (value ?? null) as Scalar['value'] };
  }
  const given = Object.entries(value).filter(([, part]) => part !== undefined);
  const entries = given.map(([name, part]) => ({ name, line, value: treeOf(part, line) }));
  return { type: 'object', line, entries };
}

export function valueOf(node: Node): unknown {
  if (node.type === 'scalar') return node.value;
  if (node.type === 'array') return node.items.map(valueOf);
  return Object.fromEntries(node.entries.map(({ name, value }) => [name, valueOf(value)]));
}

/** A value as a message shows it. */
export function shown(node: Node): string {
  if (node.type !== 'scalar') return node.type === 'array' ? 'a list' : 'an object';
  return typeof node.value === 'string' ? quoted(node.value) : String(node.value);
}
