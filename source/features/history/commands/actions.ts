import { InputError } from '#domain/errors.js';
import { cannotOpen } from '#domain/stored.js';
import { counted, printable, quoted } from '#domain/words.js';
import type { Format } from '#report/formats.js';
import { asText } from '#report/text.js';
import { print, printJson, printLines, tell } from '#platform/output.js';
import type { ShowScreens } from '#ui/routes.js';
import { findGestureGame } from '#features/games/index.js';
import type { ShowOptions } from '#features/play/commands/index.js';
import { MatchStore, playSession } from '#features/play/index.js';
import type { SavedMatch } from '#features/play/model/index.js';
import { formatSummaries, summaryLines } from '#features/play/report/index.js';
import { Lifetime } from '../model/lifetime.js';
import { historyFields, historyReport } from '../report.js';

export interface LatestOptions {
  readonly rounds?: number;
  readonly format: 'text' | 'markdown';
}

const NONE = 'No match has been saved yet.';
const store = new MatchStore();

export function list(format: 'text' | 'json'): void {
  const matches = [...readable(store.ids())].sort(
    (a, b) => Date.parse(b.started) - Date.parse(a.started),
  );
  if (format === 'json') return printJson(matches.map(historyFields));
  printLines(matches.length === 0 ? [NONE] : asText(historyReport(matches)));
}

export async function latest(games: readonly string[], { rounds, format }: LatestOptions) {
  const lifetime = new Lifetime();
  const played = new Set<string>();
  for (const match of readable(store.ids())) {
    played.add(match.setup.game.id);
    if (!rounds || (match.finished && match.score.rounds === rounds)) lifetime.add(match);
  }
  // A game that was played need not be installed any more.
  const ids = await Promise.all(
    games.map(async (game) =>
      played.has(game.toLowerCase()) ? game.toLowerCase() : (await findGestureGame(game)).id,
    ),
  );
  const wanted = rounds ? `finished match of ${counted(rounds, 'round')}` : 'match';
  const latestOf = (id: string) => {
    const matches = lifetime.latest.filter(({ setup }) => setup.game.id === id);
    if (matches.length === 0) tell(`No ${wanted} has been saved for ${id}.`);
    return matches;
  };

  const matches = ids.length > 0 ? [...new Set(ids)].flatMap(latestOf) : lifetime.latest;
  if (matches.length > 0) print(formatSummaries(matches, format));
  else if (ids.length === 0) printLines([`No ${wanted} has been saved yet.`]);
}

export function show(idOrLast: string, format: Format): void {
  printLines(summaryLines(find(idOrLast), format));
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
