// A program, a README or a file of settings has many parts that might hold the rules. Each is
// read, and the one that says most is the game.
import type { GestureGame } from '../gestures/game.js';
import { type Problems, RulesError } from '../keeper/problems.js';
import { nameKey } from '../keeper/text.js';
import type { Entry, Node } from '../keeper/tree.js';
import { type Language, languageOf, literalsIn } from './code.js';
import { isDocument, listsGestures, readDocument } from './document.js';
import { looksLikeJson, textOf } from './json.js';
import { codeBlocksIn, tablesIn, undecorated, without } from './markdown.js';
import { readPlainText } from './plain-text.js';
import { Reading } from './reading.js';
import { linesOf } from './rows.js';
import { isResult, numberIn } from './vocabulary.js';

/** One way to read a file. */
export type Part = (reading: Reading) => void;

export interface Attempt {
  readonly reading: Reading;
  readonly result: GestureGame | RulesError;
}

const MOST_PARTS = 300;

export function attempt(part: Part, problems: Problems): Attempt {
  const reading = new Reading(problems);
  try {
    part(reading);
    return { reading, result: reading.toGame() };
  } catch (error) {
    if (error instanceof RulesError) return { reading, result: error };
    throw error;
  }
}

/** Every collection in a file of data, at any depth, as the rules. */
export function partsOfData(entries: readonly Entry[], kept: readonly Entry[] = []): Part[] {
  const lists = entries.filter(({ value }) => isListOfNames(value));
  const parts = entries.flatMap((entry): Part[] => {
    const { value } = entry;
    if (value.type === 'scalar' || kept.includes(entry)) return [];
    if (value.type === 'object' && isDocument(value.entries))
      return [(reading) => readDocument(value.entries, reading)];

    const hasList = kept.some(({ name }) => listsGestures(name));
    const list = hasList ? [] : listFor(value, lists);
    const inner =
      value.type === 'object'
        ? value.entries
        : value.items.map((item) => ({ ...entry, value: item }));
    return [
      (reading) => readDocument([...kept, ...list], reading, entry),
      ...partsOfData(inner.slice(0, MOST_PARTS)),
    ];
  });
  return parts.slice(0, MOST_PARTS);
}

function isListOfNames(node: Node): boolean {
  const isName = (item: Node) => /\p{L}/u.test(textOf(item)) && !isResult(textOf(item));
  return node.type === 'array' && node.items.every(isName);
}

/** A matrix has no names of its own, and takes them from a list of its size. */
function listFor(matrix: Node, lists: readonly Entry[]): Entry[] {
  const isCell = (cell: Node) => isResult(textOf(cell)) || numberIn(textOf(cell)) !== undefined;
  if (
    matrix.type !== 'array' ||
    !matrix.items.every((row) => row.type === 'array' && row.items.every(isCell))
  )
    return [];
  const fitting = lists.filter(
    ({ value }) => value.type === 'array' && value.items.length === matrix.items.length,
  );
  const list = fitting.find(({ name }) => listsGestures(name)) ?? fitting.at(0);
  return list ? [{ ...list, name: 'gestures' }] : [];
}

export function partsOfCode(source: string, language: Language): Part[] {
  const literals = literalsIn(source, language);
  // As in: const rock = { beats: "scissors" }, paper = { beats: "rock" }, ...
  const records = literals.filter(
    ({ value }) => value.type === 'object' && isDocument(value.entries),
  );
  const together = {
    name: '',
    line: 1,
    value: { type: 'object', line: 1, entries: records },
  } as const;
  return [...partsOfData(literals), (reading) => readDocument([], reading, together)];
}

/** JSON that is not quite JSON is a literal of JavaScript's, or nearly one of Python's. */
export const partsOfLiteral = (text: string) =>
  partsOfCode(`(${text.replace(/;\s*$/, '')}\n)`, 'JavaScript');

/** The first is the text as it was written. */
export function partsOfText(text: string): Part[] {
  const blocks = codeBlocksIn(text);
  const code = blocks.filter((block) => looksLikeJson(block.text) || languageOf(block.text));
  const written = without(code, text).replace(/^ *(```|~~~).*/gm, '');
  const parts: Part[] = [];
  for (const version of new Set([written, undecorated(written)])) {
    parts.push((reading) => readPlainText(version, reading));
    const tables = tablesIn(version);
    const prose = without(tables, version);
    if (tables.length === 0 || prose.trim() === '') continue;
    for (const table of tables)
      parts.push((reading) => readPlainText(table.text, reading, linesOf(prose)));
    parts.push((reading) => readPlainText(prose, reading));
  }
  for (const { text: source } of blocks) {
    const language = languageOf(source);
    if (looksLikeJson(source)) parts.push(...partsOfLiteral(source));
    else if (language) parts.push(...partsOfCode(source, language));
    else parts.push((reading) => readPlainText(source, reading));
  }
  return parts;
}

/** A game that one part gives. */
type Success = Attempt & { readonly result: GestureGame };

const isSuccess = (it: Attempt): it is Success => !(it.result instanceof RulesError);

/**
 * The attempt that says most, whether or not it gave a game; nothing if none found any rules.
 * `whole` is the reading of the whole file, which needs no other part to agree with it.
 */
export function best(parts: readonly Attempt[], whole?: Attempt): Attempt | undefined {
  const all = whole ? [whole, ...parts] : parts;
  // Any two words can pass for a game of two, so a part needs three.
  const games = all.filter(isSuccess).filter((it) => it === whole || it.result.gestures.length > 2);
  const rank = (it: Success) =>
    4 * it.result.gestures.length + (it === whole ? 2 : Number(!it.reading.assumption));
  const game = games.toSorted((a, b) => rank(b) - rank(a)).at(0);

  const failures = all
    .flatMap((it) =>
      it.result instanceof RulesError
        ? [{ it, met: twoWayNames(it.reading), count: it.result.problems.length }]
        : [],
    )
    .filter(({ met }) => met.size > 0)
    .sort((a, b) => b.met.size - a.met.size || a.count - b.count);
  if (!game) return failures.at(0)?.it;

  // A mistake in the larger game must not leave the classic one, shown beside it, to be taken.
  const names = new Set(game.result.gestures.map(bare));
  const isNew = ([name, others]: [string, Set<string>]) =>
    !names.has(name) && [...others].filter((other) => names.has(other)).length > 1;
  const hasAll = ({ reading }: Attempt) => {
    const spoken = new Set(
      reading.claims.flatMap(({ subject, other }) => [bare(subject.name), bare(other.name)]),
    );
    return [...names].every((name) => spoken.has(name));
  };
  const larger = failures.find(({ it, met }) => [...met].some(isNew) && hasAll(it));
  if (larger) return larger.it;

  const rival =
    game === whole ? undefined : games.find((other) => other !== whole && !agrees(other, game));
  if (!rival) return game;
  const [first, second] = [game, rival]
    .map(({ reading }) => reading.claims.at(0)?.other.line ?? 1)
    .sort((a, b) => a - b);
  const message = `There are two games, on line ${first} and line ${second}, but a file holds one. Keep one, or give each its own file.`;
  return {
    ...game,
    result: new RulesError([{ line: second, message }], game.reading.problems.file),
  };
}

/** A name without what one part may add and another not: "the", or an emoji. */
const bare = (name: string) => nameKey(name).replace(/^(the|an?) |[^\p{L}\p{N}]/gu, '') || name;

/** The names that are spoken both of and against, as gestures are, each with those that it meets. */
function twoWayNames({ claims }: Reading): Map<string, Set<string>> {
  const pairs = claims
    .map(({ subject, other }) => [bare(subject.name), bare(other.name)])
    .filter(([a, b]) => a !== b);
  const others = new Set(pairs.map(([, other]) => other));
  const met = new Map(pairs.filter(([a]) => others.has(a)).map(([a]) => [a, new Set<string>()]));
  for (const [a, b] of pairs) {
    met.get(a)?.add(b);
    met.get(b)?.add(a);
  }
  return met;
}

/** Whether a part's game lies within the chosen one. An assumed direction may be the other. */
function agrees(part: Success, chosen: Success): boolean {
  const [isAssumed, isChosenAssumed] = [part, chosen].map(({ reading }) =>
    Boolean(reading.assumption),
  );
  if (isAssumed && !isChosenAssumed) return true;
  const names = chosen.result.gestures.map(bare);
  const at = part.result.gestures.map((name) => names.indexOf(bare(name)));
  const fits = (sign: number) =>
    part.result.matrix.every((row, a) =>
      row.every((cell, b) => cell === sign * chosen.result.matrix[at[a]][at[b]]),
    );
  return !at.includes(-1) && (fits(1) || (isAssumed && fits(-1)));
}
