// A program, a README or a file of settings has many parts that might hold the rules. Each gets
// a reader, which makes one attempt at a game.
import type { GestureGame } from '#domain/gestures/game.js';
import { orRulesError, Problems, RulesError } from '#domain/keeper/problems.js';
import type { Node, Property } from '#domain/keeper/tree.js';
import { languageOf, literalsIn, literalsInLooseJson } from './code.js';
import { isDocument, listsGestures, listsPoints, readDocument } from './document.js';
import { ImportDraft, neighbours, pairsIn, type ImportOptions } from './import-draft.js';
import { looksLikeJson, membersOf, textOf, wordsIn } from './json.js';
import { codeBlocksIn, tablesIn, undecorated, unwrapped, without, type Block } from './markdown.js';
import { readPlainText } from './plain-text.js';
import { linesOf, LONGEST_PROSE, type Line } from './rows.js';
import { readNearbyText } from './sentences.js';
import { isCell, isResult } from './vocabulary.js';

/** Reads one part of a file into a draft. */
export type Reader = (draft: ImportDraft) => void;

export interface Attempt {
  readonly draft: ImportDraft;
  readonly result: GestureGame | RulesError;
}

export type Success = Attempt & { readonly result: GestureGame };

export const isSuccess = (it: Attempt): it is Success => !(it.result instanceof RulesError);

export const MOST_READERS = 300;
const MOST_CHECKED_TABLES = 3;

export function attempt(
  read: Reader,
  options: ImportOptions,
  problems = new Problems(options.file),
): Attempt {
  const draft = new ImportDraft(problems, options);
  const result = orRulesError(() => {
    read(draft);
    return draft.toGame();
  });
  return { draft, result };
}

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
  const isRow = (row: Node) => row.type === 'array' && row.items.every((it) => isCell(textOf(it)));
  if (matrix.type !== 'array' || !matrix.items.every(isRow)) return [];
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
  const value: Node = { type: 'object', line: 1, entries: records };
  const together: Reader = (draft) => readDocument([], draft, { name: '', line: 1, value });
  return [...dataReaders(literals, literals.filter(listsPoints)), together];
}

/** An attempt at the whole text as it was written, and then at the parts that it has as a README. */
export function textAttempts(text: string, options: ImportOptions): Attempt[] {
  const isReadme = text.length <= LONGEST_PROSE;
  const blocks = isReadme ? codeBlocksIn(text) : [];
  const code = blocks.filter((block) => looksLikeJson(block.text) || languageOf(block.text));
  const written = without(code, text).replace(/^ *(```|~~~).*/gm, '');
  const whole = attempt(asText(written), options);
  const isOnlyATable = () =>
    isSuccess(whole) &&
    whole.draft.isClosed &&
    linesOf(text).length <= whole.draft.gestures.size + 1;
  if (!isReadme || isOnlyATable()) return [whole];

  const plain = undecorated(written);
  const versions = new Set([written, plain, undecorated(unwrapped(written))]);
  const ofProse = [...versions].flatMap((version) => {
    const tables = tablesIn(version);
    const prose = without(tables, version);
    const lines = linesOf(prose);
    const ofParts =
      tables.length * lines.length === 0 ? [] : [...tableReaders(tables, lines), asText(prose)];
    const source = version === written || version === plain ? undefined : unwrapped(text);
    return [asText(version), ...ofParts].map((read): Reader => (draft) => {
      draft.source = source;
      read(draft);
    });
  });
  const ofBlocks = blocks.flatMap(({ text: source }) => {
    if (looksLikeJson(source)) return codeReaders(literalsInLooseJson(source));
    const language = languageOf(source);
    if (language) return codeReaders(literalsIn(source, language));
    return asText(source);
  });
  const readers = [...ofProse, ...ofBlocks];
  const attempts = readers.map((read, at) => (at === 0 ? whole : attempt(read, options)));
  // What was taken for a table without names may be only numbers that stand beside the rules.
  const retries = readers
    .filter((_, at) => attempts[at].draft.notes.length > 0)
    .map((read) => attempt(read, { ...options, guessesNames: false }));
  const hasNames = ({ draft }: Attempt) =>
    !draft.names.every(draft.plainClaims > 0 ? isResult : isCell);
  return [...attempts, ...retries.filter(isSuccess).filter(hasNames)];
}

const asText = (text: string) => (draft: ImportDraft) => readPlainText(text, draft);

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
