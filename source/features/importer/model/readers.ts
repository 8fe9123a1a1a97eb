// A program, a README or a file of settings has many parts that might hold the rules. Each is
// read, and the one that says most is the game.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Claim } from '#domain/keeper/draft.js';
import { orRulesError, Problems, RulesError } from '#domain/keeper/problems.js';
import { cached, nameKey } from '#domain/keeper/text.js';
import type { Node, Property } from '#domain/keeper/tree.js';
import { languageOf, literalsIn, literalsInLooseJson } from './code.js';
import { isDocument, listsGestures, listsPoints, readDocument } from './document.js';
import { looksLikeJson, membersOf, textOf, wordsIn } from './json.js';
import { codeBlocksIn, tablesIn, undecorated, unwrapped, without, type Block } from './markdown.js';
import { readPlainText } from './plain-text.js';
import { neighbours, Reading } from './import-draft.js';
import { linesOf, LONGEST_README, type Line } from './rows.js';
import { readAsides } from './sentences.js';
import { isResult, numberIn } from './vocabulary.js';

/** One way to read a file. */
export type Part = (reading: Reading) => void;

export interface Attempt {
  readonly reading: Reading;
  readonly result: GestureGame | RulesError;
}

export const MOST_PARTS = 300;
/** How many of a document's rule tables are checked against the rules in its prose. */
const MOST_CHECKED_TABLES = 3;

export function attempt(part: Part, problems: Problems): Attempt {
  const reading = new Reading(problems);
  const result = orRulesError(() => {
    part(reading);
    return reading.toGame();
  });
  return { reading, result };
}

export const attempts = (parts: readonly Part[], file?: string): Attempt[] =>
  parts.map((part) => attempt(part, new Problems(file)));

/** Every collection in a file of data, at any depth, as the rules. */
export function partsOfData(entries: readonly Property[], kept: readonly Property[] = []): Part[] {
  const lists = entries.filter(({ value }) => isListOfNames(value));
  const others = new Set(entries.filter(({ value }) => value.type !== 'scalar'));
  for (const entry of kept) others.delete(entry);
  const parts = [...others].slice(0, MOST_PARTS).flatMap((entry): Part[] => {
    const { value } = entry;
    if (value.type === 'object' && isDocument(value.entries))
      return [(reading) => readDocument(value.entries, reading)];

    const hasList = kept.some(({ name }) => listsGestures(name));
    const list = hasList ? [] : listFor(value, lists);
    const inner = membersOf(value)
      .slice(0, MOST_PARTS)
      .map((member) => (value.type === 'array' ? { ...entry, value: member.value } : member));
    return [(reading) => readDocument([...kept, ...list], reading, entry), ...partsOfData(inner)];
  });
  return parts.slice(0, MOST_PARTS);
}

/** Not a list of results, nor one of pictures or colours, such as "rock.png" and "#c00". */
function isListOfNames(node: Node): boolean {
  const isName = (item: Node) =>
    /\p{L}|\p{ExtPict}/u.test(textOf(item)) &&
    !/[./#]\w/.test(textOf(item)) &&
    !isResult(textOf(item));
  return node.type === 'array' && node.items.every(isName);
}

/** A matrix has no names of its own, and takes them from a list of its size. */
function listFor(matrix: Node, lists: readonly Property[]): Property[] {
  const isCell = (cell: Node) => isResult(textOf(cell)) || numberIn(textOf(cell)) !== undefined;
  if (
    matrix.type !== 'array' ||
    !matrix.items.every((row) => row.type === 'array' && row.items.every(isCell))
  )
    return [];
  const fitting = lists.filter(
    ({ value }) => value.type === 'array' && value.items.length === matrix.items.length,
  );
  const list =
    fitting.find(({ name }) => listsGestures(name)) ??
    fitting.find(({ value }) => /\p{L}/u.test(wordsIn(value).join())) ??
    fitting.at(0);
  return list ? [{ ...list, name: 'gestures' }] : [];
}

export function partsOfCode(literals: readonly Property[]): Part[] {
  // As in: const rock = { beats: "scissors" }, paper = { beats: "rock" }, ...
  const records = literals.filter(
    ({ value }) => value.type === 'object' && isDocument(value.entries),
  );
  const together = {
    name: '',
    line: 1,
    value: { type: 'object', line: 1, entries: records },
  } as const;
  return [
    ...partsOfData(literals, literals.filter(listsPoints)),
    (reading) => readDocument([], reading, together),
  ];
}

/** The first is the text as it was written. */
export function partsOfText(text: string): Part[] {
  const isReadme = text.length <= LONGEST_README;
  const blocks = isReadme ? codeBlocksIn(text) : [];
  const code = blocks.filter((block) => looksLikeJson(block.text) || languageOf(block.text));
  const written = without(code, text).replace(/^ *(```|~~~).*/gm, '');
  const asText =
    (text: string): Part =>
    (reading) =>
      readPlainText(text, reading);
  if (!isReadme) return [asText(written)];

  const versions = new Set([written, undecorated(written), undecorated(unwrapped(written))]);
  const ofProse = [...versions].flatMap((version) => {
    const tables = tablesIn(version);
    const prose = without(tables, version);
    const lines = linesOf(prose);
    return tables.length === 0 || lines.length === 0
      ? [asText(version)]
      : [asText(version), ...partsOfTables(tables, lines), asText(prose)];
  });
  const ofBlocks = blocks.flatMap(({ text: source }) => {
    if (looksLikeJson(source)) return partsOfCode(literalsInLooseJson(source));
    const language = languageOf(source);
    return language ? partsOfCode(literalsIn(source, language)) : [asText(source)];
  });
  return [...ofProse, ...ofBlocks];
}

/** Parsing the prose again for every table would take quadratic time, so there is a limit. */
function partsOfTables(tables: readonly Block[], prose: readonly Line[]): Part[] {
  let checked = 0;
  return tables.map(({ text }) => (reading) => {
    readPlainText(text, reading, prose);
    if (!reading.problems.any && checked++ < MOST_CHECKED_TABLES) readAsides(prose, reading, false);
  });
}

/**
 * Whether a failed reading only took chance words for gestures. It has many problems, most of its
 * names never meet, and its claims either lie far apart or do not state who wins.
 */
export function foundNoRules({ reading, result }: Attempt): boolean {
  if (!(result instanceof RulesError) || result.problems.length < 3 || reading.isClosed)
    return false;
  const met = neighbours(pairsIn(reading.claims));
  const meetings = [...met.values()].reduce((sum, { size }) => sum + size, 0);
  const lines = reading.claims.map(({ other }) => other.line);
  const isScattered = lines[lines.length - 1] - lines[0] > 5 * lines.length;
  return meetings < (met.size * (met.size - 1)) / 3 && (isScattered || !reading.isMostlyStated);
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
  if (!game) return failures.find(({ it }) => !foundNoRules(it))?.it;

  // A mistake in the larger game must not leave the classic one, shown beside it, to be taken.
  const names = new Set(game.result.gestures.map(bare));
  const isNew = ([name, others]: [string, Set<string>]) =>
    !names.has(name) && [...others].filter((other) => names.has(other)).length > 1;
  const hasAll = ({ reading }: Attempt) => {
    const spoken = new Set(pairsIn(reading.claims.filter(({ outcome }) => outcome)).flat());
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
const bare = cached((name) => nameKey(name).replace(/^(the|an?) |[^\p{L}\p{N}]/gu, '') || name);

const pairsIn = (claims: readonly Claim[]) =>
  claims.map(({ subject, other }) => [bare(subject.name), bare(other.name)]);

/** The opponents of each name that is first in one claim and second in another. */
function twoWayNames(reading: Reading): Map<string, Set<string>> {
  const pairs = pairsIn(reading.claims).filter(([a, b]) => a !== b);
  const [firsts, seconds] = [0, 1].map((end) => new Set(pairs.map((pair) => pair[end])));
  return new Map([...neighbours(pairs)].filter(([name]) => firsts.has(name) && seconds.has(name)));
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
