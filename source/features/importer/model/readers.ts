// A program, a README or a file of settings has many parts that might hold the rules. Each gets
// a reader, and the largest valid game is chosen.
import { cached } from '#domain/cached.js';
import type { GestureGame } from '#domain/gestures/game.js';
import type { Claim } from '#domain/keeper/draft.js';
import { orRulesError, Problems, RulesError } from '#domain/keeper/problems.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Node, Property } from '#domain/keeper/tree.js';
import { languageOf, literalsIn, literalsInLooseJson } from './code.js';
import { isDocument, listsGestures, listsPoints, readDocument } from './document.js';
import { ImportDraft, neighbours } from './import-draft.js';
import { looksLikeJson, membersOf, textOf, wordsIn } from './json.js';
import { codeBlocksIn, tablesIn, undecorated, unwrapped, without, type Block } from './markdown.js';
import { readPlainText } from './plain-text.js';
import { linesOf, LONGEST_PROSE, type Line } from './rows.js';
import { readNearbyText } from './sentences.js';
import { isResult, numberIn } from './vocabulary.js';

/** Reads one part of a file into a draft. */
export type Reader = (draft: ImportDraft) => void;

export interface Attempt {
  readonly draft: ImportDraft;
  readonly result: GestureGame | RulesError;
}

export const MOST_READERS = 300;
/** How many of a document's rule tables of one size are checked against the rules in its prose. */
const MOST_CHECKED_TABLES = 3;

export function attempt(read: Reader, problems: Problems): Attempt {
  const draft = new ImportDraft(problems);
  const result = orRulesError(() => {
    read(draft);
    return draft.toGame();
  });
  return { draft, result };
}

export const attempts = (readers: readonly Reader[], file?: string): Attempt[] =>
  readers.map((read) => attempt(read, new Problems(file)));

/** A reader for each collection in a data file, at any depth. */
export function dataReaders(
  entries: readonly Property[],
  kept: readonly Property[] = [],
): Reader[] {
  const lists = entries.filter(({ value }) => isListOfNames(value));
  const others = new Set(entries.filter(({ value }) => value.type !== 'scalar'));
  for (const entry of kept) others.delete(entry);
  const parts = [...others].slice(0, MOST_READERS).flatMap((entry): Reader[] => {
    const { value } = entry;
    if (value.type === 'object' && isDocument(value.entries))
      return [(draft) => readDocument(value.entries, draft)];

    const hasList = kept.some(({ name }) => listsGestures(name));
    const list = hasList ? [] : listFor(value, lists);
    const inner = membersOf(value)
      .slice(0, MOST_READERS)
      .map((member) => (value.type === 'array' ? { ...entry, value: member.value } : member));
    return [(draft) => readDocument([...kept, ...list], draft, entry), ...dataReaders(inner)];
  });
  return parts.slice(0, MOST_READERS);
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

export function codeReaders(literals: readonly Property[]): Reader[] {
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
    ...dataReaders(literals, literals.filter(listsPoints)),
    (draft) => readDocument([], draft, together),
  ];
}

/** The first reader takes the whole text as it was written. */
export function textReaders(text: string): Reader[] {
  const isReadme = text.length <= LONGEST_PROSE;
  const blocks = isReadme ? codeBlocksIn(text) : [];
  const code = blocks.filter((block) => looksLikeJson(block.text) || languageOf(block.text));
  const written = without(code, text).replace(/^ *(```|~~~).*/gm, '');
  const asText =
    (text: string): Reader =>
    (draft) =>
      readPlainText(text, draft);
  if (!isReadme) return [asText(written)];

  const versions = new Set([written, undecorated(written), undecorated(unwrapped(written))]);
  const ofProse = [...versions].flatMap((version) => {
    const tables = tablesIn(version);
    const prose = without(tables, version);
    const lines = linesOf(prose);
    return tables.length === 0 || lines.length === 0
      ? [asText(version)]
      : [asText(version), ...tableReaders(tables, lines), asText(prose)];
  });
  const ofBlocks = blocks.flatMap(({ text: source }) => {
    if (looksLikeJson(source)) return codeReaders(literalsInLooseJson(source));
    const language = languageOf(source);
    return language ? codeReaders(literalsIn(source, language)) : [asText(source)];
  });
  return [...ofProse, ...ofBlocks];
}

/** Parsing the prose again for every table would take quadratic time, so there is a limit. */
function tableReaders(tables: readonly Block[], prose: readonly Line[]): Reader[] {
  let [largest, checked] = [0, 0];
  return tables.map(({ text }) => (draft) => {
    readPlainText(text, draft, prose);
    if (draft.problems.any) return;
    // The largest game is the one chosen, so a table larger than all before it is always checked.
    const { size } = neighbours(pairsIn(draft.claims));
    if (size > largest) [largest, checked] = [size, 0];
    if (checked++ < MOST_CHECKED_TABLES) readNearbyText(prose, draft, false);
  });
}

/**
 * Whether a failed attempt mistook ordinary words for gestures. It has many problems, most of its
 * names are never paired, and its claims either lie far apart or do not state who wins.
 */
export function foundNoRules({ draft, result }: Attempt): boolean {
  if (!(result instanceof RulesError) || result.problems.length < 3 || draft.isClosed) return false;
  const met = neighbours(pairsIn(draft.claims));
  const meetings = [...met.values()].reduce((sum, { size }) => sum + size, 0);
  const lines = draft.claims.map(({ other }) => other.line);
  const isScattered = lines[lines.length - 1] - lines[0] > 5 * lines.length;
  return meetings < (met.size * (met.size - 1)) / 3 && (isScattered || !draft.isMostlyStated);
}

/** A game that one part gives. */
type Success = Attempt & { readonly result: GestureGame };

const isSuccess = (it: Attempt): it is Success => !(it.result instanceof RulesError);

/**
 * The attempt with the most gestures, valid or not; undefined if none found any rules.
 * `whole` is the attempt at the whole file, which needs no other part to agree with it.
 */
export function best(parts: readonly Attempt[], whole?: Attempt): Attempt | undefined {
  const all = whole ? [whole, ...parts] : parts;
  // Any two words can pass for a game of two, so a part needs three.
  const games = all.filter(isSuccess).filter((it) => it === whole || it.result.gestures.length > 2);
  const rank = (it: Success) =>
    4 * it.result.gestures.length + (it === whole ? 2 : Number(!it.draft.assumption));
  const game = games.toSorted((a, b) => rank(b) - rank(a)).at(0);

  const failures = all
    .flatMap((it) =>
      it.result instanceof RulesError
        ? [{ it, met: twoWayNames(it.draft), count: it.result.problems.length }]
        : [],
    )
    .filter(({ met }) => met.size > 0)
    .sort((a, b) => b.met.size - a.met.size || a.count - b.count);
  if (!game) return failures.find(({ it }) => !foundNoRules(it))?.it;

  // If a larger game has a mistake, report it. Do not fall back on a smaller game in the same file.
  const names = new Set(game.result.gestures.map(bare));
  const isNew = ([name, others]: [string, Set<string>]) =>
    !names.has(name) && [...others].filter((other) => names.has(other)).length > 1;
  const hasAll = ({ draft }: Attempt) => {
    const spoken = new Set(pairsIn(draft.claims.filter(({ outcome }) => outcome)).flat());
    return [...names].every((name) => spoken.has(name));
  };
  const larger = failures.find(({ it, met }) => [...met].some(isNew) && hasAll(it));
  if (larger) return larger.it;

  const rival =
    game === whole ? undefined : games.find((other) => other !== whole && !agrees(other, game));
  if (!rival) return game;
  const [first, second] = [game, rival]
    .map(({ draft }) => draft.claims.at(0)?.other.line ?? 1)
    .sort((a, b) => a - b);
  const message = `There are two games, on line ${first} and line ${second}, but a file holds one. Keep one, or give each its own file.`;
  return {
    ...game,
    result: new RulesError([{ line: second, message }], game.draft.problems.file),
  };
}

/** A name without an article or emoji, in which the parts of a file may differ. */
const bare = cached((name) => nameKey(name).replace(/^(the|an?) |[^\p{L}\p{N}]/gu, '') || name);

const pairsIn = (claims: readonly Claim[]) =>
  claims.map(({ subject, other }) => [bare(subject.name), bare(other.name)]);

/** The opponents of each name that is first in one claim and second in another. */
function twoWayNames(draft: ImportDraft): Map<string, Set<string>> {
  const pairs = pairsIn(draft.claims).filter(([a, b]) => a !== b);
  const [firsts, seconds] = [0, 1].map((end) => new Set(pairs.map((pair) => pair[end])));
  return new Map([...neighbours(pairs)].filter(([name]) => firsts.has(name) && seconds.has(name)));
}

/** Whether a part's game lies within the chosen one. An assumed direction may be the other. */
function agrees(part: Success, chosen: Success): boolean {
  const [isAssumed, isChosenAssumed] = [part, chosen].map(({ draft }) => Boolean(draft.assumption));
  if (isAssumed && !isChosenAssumed) return true;
  const names = chosen.result.gestures.map(bare);
  const at = part.result.gestures.map((name) => names.indexOf(bare(name)));
  const fits = (sign: number) =>
    part.result.matrix.every((row, a) =>
      row.every((cell, b) => cell === sign * chosen.result.matrix[at[a]][at[b]]),
    );
  return !at.includes(-1) && (fits(1) || (isAssumed && fits(-1)));
}
