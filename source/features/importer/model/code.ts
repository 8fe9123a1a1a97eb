// The literals of a JavaScript, TypeScript or Python program, as data. Nothing is ever run.
import type { SyntaxNode } from '@lezer/common';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import { MAX_DEPTH, treeOf, type Node, type Property } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { textOf } from './json.js';

export type Language = 'JavaScript' | 'Python';

export const LONGEST_PROGRAM = 500_000;

const LIST = /^(Array|Tuple|Set)Expression$/;
const MAP = /^(Object|Dictionary)Expression$/;
const CALL = /^(Call|New)Expression$/;
const isCollection = (type: string) => [LIST, MAP, CALL].some((kind) => kind.test(type));
const NAME = /^(Variable(Name|Definition)|Property(Name|Definition)|MemberExpression)$/;
const ASSIGNMENT =
  /^(VariableDeclaration|AssignmentExpression|AssignStatement|Property(Declaration)?)$/;
const FUNCTION = /^(Function(Declaration|Definition)|MethodDeclaration)$/;
const PUNCTUATION = /^([[\]{}(),;.]|\w*Comment|TypeAnnotation|TypeDef)$/;
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
  ['none', null],
  ['undefined', null],
]);

/** The language that a text is written in, by its file's name or else by how its lines start. */
export function languageOf(text: string, file = ''): Language | undefined {
  if (/\.py$/i.test(file)) return 'Python';
  if (/\.[cm]?[jt]sx?$/i.test(file)) return 'JavaScript';
  if (
    /^[ \t]*((export )?(const|let|var) \w+ ?[=:]|export (default|class|enum|function) |module\.exports|function \w+\()/m.test(
      text,
    )
  )
    return 'JavaScript';
  return /^(def \w+\(|\w+(: ?[\w.]+(\[.*\])?)? ?= ?(\w*\(|[{[]))/m.test(text)
    ? 'Python'
    : undefined;
}

/** A text with code blocks is a document about a program, and not a program. */
export const guessedLanguage = (text: string) =>
  /^ *(```|<script)/m.test(text) ? undefined : languageOf(text);

/** Each collection in a program, under the name that it is given. An enum is a list of names. */
export function literalsIn(source: string, language: Language): Property[] {
  if (source.length > LONGEST_PROGRAM) return [];
  const parser = language === 'Python' ? python : javascript.configure({ dialect: 'ts jsx' });
  const finder = new LiteralFinder(source);
  parser.parse(source).iterate({ enter: ({ node }) => finder.visit(node) });
  return finder.literals;
}

/** What looks like JSON and is not, as with single quotes, may be a JavaScript literal. */
export const literalsInLooseJson = (text: string) =>
  literalsIn(`(${text.replace(/;\s*$/, '')}\n)`, 'JavaScript');

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => !PUNCTUATION.test(name));
}

class LiteralFinder {
  readonly literals: Property[] = [];
  /** ROCK = "rock", so that the name can stand for the word. */
  private readonly words = new Map<string, string>();
  /** The end offsets of the collections that were already read inside larger ones. */
  private readonly done = new Set<number>();
  /** The latest collection with each name. */
  private readonly named = new Map<string, Node>();
  /** The line number of each character. */
  private readonly lines: Uint32Array;

  constructor(private readonly source: string) {
    this.lines = new Uint32Array(source.length + 1).fill(1);
    for (let at = 0; at < source.length; at++)
      this.lines[at + 1] = this.lines[at] + Number(source[at] === '\n');
  }

  visit(node: SyntaxNode): void {
    const { name: type } = node;
    if (type === 'Equals' || type === 'AssignOp') this.visitAssignment(node);
    if (type === 'EnumBody' || (type === 'Body' && node.parent?.name === 'ClassDefinition')) {
      const members = childrenOf(node).map((child) =>
        child.name === 'AssignStatement' ? child.firstChild : child,
      );
      const names = members.flatMap((it) => (it && NAME.test(it.name) ? [this.text(it)] : []));
      const line = this.lines[node.from];
      this.literals.push({ name: '', line, value: treeOf(names, line) });
    }
    if (!isCollection(type) || this.done.has(node.to)) return;
    const value = this.read(node, 0);
    if (value.type === 'scalar') return;
    const name = this.nameOf(node);
    this.literals.push({ name, line: value.line, value });
    this.named.set(name, value);
  }

  /** Remembers ROCK = "rock", and adds beats["well"] = ["rock"] to the map that it changes. */
  private visitAssignment({ prevSibling: target, nextSibling: source }: SyntaxNode): void {
    if (!target || !source) return;
    const word = source.name === 'String' ? textOf(this.read(source, 0)) : '';
    const isConstant = /^Variable/.test(target.name) && /^[A-Z][A-Z_]+$/.test(this.text(target));
    if (isConstant && /^\p{L}[\p{L} ]+$/u.test(word)) this.words.set(this.text(target), word);

    const [owner, index] = childrenOf(target) as (SyntaxNode | undefined)[];
    if (target.name !== 'MemberExpression' || !owner || !index) return;
    const map = this.named.get(this.lastName(owner));
    const key = index.name === 'Subscript' ? childrenOf(index).at(0) : index;
    if (map?.type !== 'object' || map.entries.length > 2 * LIMITS.gestures || !key) return;
    // The value of a variable, as in scores[player], is unknown.
    if (key.name === 'VariableName' && /[a-z]/.test(this.text(key))) return;
    const entry = this.entry(this.read(key, 0), this.read(source, 0));
    const at = map.entries.findIndex(({ name }) => name === entry.name);
    map.entries[at < 0 ? map.entries.length : at] = entry;
  }

  /** What is not a literal, such as a function or a sum, is read as null. */
  private read(node: SyntaxNode, depth: number): Node {
    const [type, line, children] = [node.name, this.lines[node.from], childrenOf(node)];
    const inner = (child: SyntaxNode) => this.read(child, depth + 1);
    if (depth > MAX_DEPTH) return treeOf(null, line);
    if (/^(Format|Template)?String$/.test(type)) return treeOf(unquoted(this.text(node)), line);
    if (type === 'Number' || type === 'UnaryExpression') {
      const number = Number(this.text(node));
      return treeOf(Number.isNaN(number) ? null : number, line);
    }
    if (NAME.test(type) || /^(Boolean(Literal)?|None|null)$/.test(type)) {
      const name = this.lastName(node);
      const isConstant =
        type !== 'MemberExpression' && !/^Property/.test(type) && CONSTANTS.has(name.toLowerCase());
      return treeOf(
        isConstant ? CONSTANTS.get(name.toLowerCase()) : (this.words.get(name) ?? name),
        line,
      );
    }
    const isCast = type === 'BinaryExpression' && /^(as|satisfies)$/.test(children[1].name);
    if (isCast || (type === 'ParenthesizedExpression' && children.length === 1))
      return inner(children[0]);
    if (!isCollection(type)) return treeOf(null, line);

    this.done.add(node.to);
    if (LIST.test(type)) return { type: 'array', line, items: children.map(inner) };
    if (CALL.test(type)) return this.readCall(childrenOf(node.getChild('ArgList')), line, inner);
    const flat = type === 'ObjectExpression' ? children.flatMap(childrenOf) : children;
    const pairs = flat.flatMap((child, at) =>
      child.name === ':' && at > 0 && at + 1 < flat.length
        ? [[inner(flat[at - 1]), inner(flat[at + 1])]]
        : [],
    );
    if (pairs.every(([key]) => key.type !== 'array'))
      return { type: 'object', line, entries: pairs.map(([key, value]) => this.entry(key, value)) };
    // { ("rock", "scissors"): "crushes" } is a list of triples.
    const items = pairs.map(([key, value]): Node =>
      key.type === 'array' ? { ...key, items: [...key.items, value] } : key,
    );
    return { type: 'array', line, items };
  }

  /** set(["a"]) is its argument, dict(a="b") a map, and Move("a", "b") a list. */
  private readCall(
    children: readonly SyntaxNode[],
    line: number,
    inner: (child: SyntaxNode) => Node,
  ): Node {
    const isSign = (at: number) => children[at]?.name === 'AssignOp';
    const items = children.filter((_, at) => ![at - 1, at, at + 1].some(isSign)).map(inner);
    const entries = children.flatMap((child, at) =>
      isSign(at + 1) && at + 2 < children.length
        ? [this.entry(treeOf(this.text(child), this.lines[child.from]), inner(children[at + 2]))]
        : [],
    );
    if (entries.length === 0) return items.length === 1 ? items[0] : { type: 'array', line, items };
    const name = items.slice(0, 1).map((value) => ({ name: 'name', line, value }));
    return { type: 'object', line, entries: [...name, ...entries] };
  }

  private entry(key: Node, value: Node): Property {
    return { name: textOf(key), line: key.line, value };
  }

  /** A function's name only hints at a direction, so it is marked as a function: "beats()". */
  private nameOf(literal: SyntaxNode): string {
    for (let child = literal; child.parent; child = child.parent) {
      const isFunction = FUNCTION.test(child.parent.name);
      if (!isFunction && !ASSIGNMENT.test(child.parent.name)) continue;
      let name = child.prevSibling;
      while (name && !NAME.test(name.name)) name = name.prevSibling;
      return name ? this.lastName(name) + (isFunction ? '()' : '') : '';
    }
    return '';
  }

  /** "ROCK", from Move.ROCK or Move.ROCK.value. */
  private lastName(node: SyntaxNode): string {
    return this.text(node)
      .replace(/\.(value|name)$/, '')
      .replace(/^.*\./s, '');
  }

  private text({ from, to }: SyntaxNode): string {
    return this.source.slice(from, to);
  }
}

function unquoted(literal: string): string {
  return literal
    .replace(/^[a-z]*("""|'''|["'`])([^]*)\1$/i, '$2')
    .replace(/\\(?:u([\da-f]{4})|([^]))/gi, (_, code?: string, character?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (character ?? '').replace(/[nt]/, ' '),
    );
}
