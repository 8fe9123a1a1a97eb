import type { RuleFile } from '../domain/keeper/rule-file.js';
import { jsonText } from '../domain/words.js';

/** A rule file laid out for editing: a line for each field, and for each gesture, row or play. */
export function ruleFileText(file: RuleFile): string {
  return `${block(file, '', (field) => (isFlat(field) ? inline(field) : block(field, '  ', inline)))}\n`;
}

function isFlat(value: unknown): boolean {
  if (!isCollection(value)) return true;
  return !Object.values(value).some(isCollection) && inline(value).length <= 80;
}

function isCollection(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function parts(value: object, write: (part: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(write);
  return Object.entries(value).map(([key, part]) => `${jsonText(key)}: ${write(part)}`);
}

function inline(value: unknown): string {
  if (!isCollection(value)) return jsonText(value);
  const inside = parts(value, inline).join(', ');
  return Array.isArray(value) ? `[${inside}]` : `{ ${inside} }`;
}

function block(value: unknown, indent: string, write: (part: unknown) => string): string {
  if (!isCollection(value)) return inline(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const lines = parts(value, write).map((part) => `${indent}  ${part}`);
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}
