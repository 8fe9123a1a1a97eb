import { InputError } from '../../domain/errors.js';
import { Lifetime, type SavedMatch } from '../../domain/history/lifetime.js';
import { cannotOpen } from '../../domain/stored.js';
import { printable, quoted } from '../../domain/words.js';
import { alignColumns } from '../../format/columns.js';
import {
  HISTORY_HEADINGS,
  historyFields,
  historyRow,
  standingsTable,
} from '../../format/history.js';
import type { Format } from '../../format/summary/formats.js';
import { formatSummaries, summaryInParts } from '../../format/summary/index.js';
import { MatchStore } from '../../platform/matches/store.js';
import { print, printJson, printLines, tell } from '../../platform/output.js';
import type { ShowOptions } from '../match/options.js';
import { playSession } from '../match/play.js';
import type { ShowScreens } from '../screens.js';

const NONE = 'No match has been saved yet.';
const store = new MatchStore();

export function list(format: 'text' | 'json'): void {
  const matches = [...readable(store.ids())].sort(
    (a, b) => Date.parse(b.started) - Date.parse(a.started),
  );
  if (format === 'json') return printJson(matches.map(historyFields));
  if (matches.length === 0) return printLines([NONE]);
  printLines([
    ...alignColumns([HISTORY_HEADINGS, ...matches.map(historyRow)]),
    '',
    ...standingsTable(Lifetime.of(matches).standings),
  ]);
}

export function latest(format: 'text' | 'markdown'): void {
  const matches = Lifetime.of(readable(store.ids())).latest;
  if (matches.length === 0) return printLines([NONE]);
  print(formatSummaries(matches, format));
}

export function show(idOrLast: string, format: Format): void {
  for (const part of summaryInParts(find(idOrLast), format)) print(part);
}

export function resume(idOrLast: string, options: ShowOptions, showScreens: ShowScreens) {
  return playSession(store.resume(find(idOrLast).id), options, showScreens);
}

export function remove(id: string): void {
  store.remove(known(id));
  tell(`Removed match ${printable(id)}.`);
}

/** A file that cannot be opened is reported, and stops nothing else. */
function* readable(ids: readonly string[]): Generator<SavedMatch> {
  for (const id of ids) {
    const match = store.read(id);
    if ('reason' in match) tell(cannotOpen(match));
    else yield match;
  }
}

function find(idOrLast: string): SavedMatch {
  if (idOrLast.toLowerCase() === 'last') {
    for (const match of readable(store.idsByLastThrow())) return match;
    throw new InputError(NONE);
  }
  const match = store.read(known(idOrLast));
  if ('reason' in match) throw new InputError(cannotOpen(match));
  return match;
}

function known(id: string): string {
  if (store.has(id)) return id;
  throw new InputError(`There is no match ${quoted(id)}. "throwdown history" lists their ids.`);
}
