// Reads results files, a line at a time: one may hold a million matches.
import { closeSync, openSync, statSync } from 'node:fs';
import { InputError } from '#domain/errors.js';
import type { Steps } from '#domain/steps.js';
import { grouped, printable } from '#domain/words.js';
import { explainFileError } from '#platform/file-errors.js';
import { linesOf } from '#platform/text-stream.js';
import { carriedOver, Ledger } from './model/ledger.js';
import type { Result } from './model/match.js';
import { replayOf, type Replay } from './model/replay.js';
import {
  isHeader,
  isTorn,
  latestOf,
  readHeader,
  readMatch,
  whyApart,
  type Header,
} from './model/results-format.js';

/** Longer than the largest rule file, and than the longest match. */
export const LONGEST_LINE = 2 ** 24;

export const cannotUse = (file: string, clause: string): InputError =>
  new InputError(printable(`Cannot use ${file}: ${clause}.`));

export const noTournamentIn = (file: string): InputError => cannotUse(file, 'it has no tournament');

/** A tournament as one file has it. */
export interface KeptTournament {
  readonly path: string;
  readonly ledger: Ledger;
}

interface Line {
  readonly text: string;
  readonly number: number;
}

/** A match with the header above it; or a header, or a match that was not wanted, alone. */
interface Entry {
  readonly header: Header;
  readonly result?: Result;
}

/** Returns whether it dropped a torn last line. Only the matches that are `wanted` are parsed. */
function* entriesIn(file: string, wanted: (line: string) => boolean): Generator<Entry, boolean> {
  let header: Header | undefined;
  function read({ text, number }: Line): Entry {
    if (!header && !isHeader(text)) throw new InputError('it is not a results file');
    if (!header || (isHeader(text) && !isTorn(text, false)))
      return { header: (header = readHeader(text)) };
    if (!wanted(text)) return { header };
    const result = readMatch(text, header);
    if (result) return { header, result };
    throw new InputError(
      `line ${grouped(number)} is damaged. If you delete that line, its match is played again`,
    );
  }

  let descriptor: number | undefined;
  try {
    // It is read twice, and opening a named pipe would wait for ever.
    if (!statSync(file).isFile()) throw new InputError('it is not a file');
    descriptor = openSync(file, 'r');
    let [last, number]: [Line | undefined, number] = [undefined, 0];
    for (const line of linesOf(descriptor, LONGEST_LINE)) {
      number++;
      // This also drops a byte-order mark.
      const text = line.trim();
      if (text === '') continue;
      if (last) yield read(last);
      last = { text, number };
    }
    if (last && isTorn(last.text, !header)) return true;
    if (last) yield read(last);
    return false;
  } catch (error) {
    throw cannotUse(file, explainFileError(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** In the file's order. A file whose run was killed at once has none. */
export function* headersIn(file: string): Steps<Header[]> {
  const headers = new Set<Header>();
  for (const { header } of entriesIn(file, () => false)) {
    headers.add(header);
    yield;
  }
  return [...headers];
}

/** Without reading on. */
export function firstHeaderIn(file: string): Header | undefined {
  for (const { header } of entriesIn(file, () => false)) return header;
  return undefined;
}

/** Adds a file's matches. Returns whether its last line is torn. */
export function* readInto(ledger: Ledger, file: string): Steps<boolean> {
  const entries = entriesIn(file, () => true);
  try {
    for (;;) {
      const step = entries.next();
      if (step.done) return step.value;
      const { header, result } = step.value;
      const difference = result ? undefined : whyApart(header, ledger.header);
      if (difference) throw cannotUse(file, difference);
      if (result) ledger.add(result, header);
      yield;
    }
  } finally {
    entries.return(false);
  }
}

/** The tournament that was run last on any of these files, with the matches of them all. */
export function* readResults(files: readonly string[]): Steps<Ledger> {
  const headers: Header[] = [];
  for (const file of files) headers.push(...(yield* headersIn(file)));
  const latest = latestOf(headers);
  if (!latest) throw noTournamentIn(files[0]);
  const ledger = new Ledger(latest);
  for (const file of files) yield* readInto(ledger, file);
  return ledger;
}

/** Between two players of this header, as the first saw it. Undefined if the file lacks it. */
export function* readReplay(
  file: string,
  header: Header,
  pair: readonly number[],
  number: number,
): Steps<Replay | undefined> {
  // Parsing every match would take several times as long.
  const numbered = new RegExp(`"match" *: *${number}\\b`);
  for (const entry of entriesIn(file, (line) => numbered.test(line))) {
    const isOurs = entry.result && !whyApart(entry.header, header);
    const result = isOurs ? carriedOver(entry.result, entry.header, header) : undefined;
    if (result && pair.every((player) => result.fixture.pair.includes(player)))
      return replayOf(header, result, pair[0]);
    yield;
  }
  return undefined;
}
