import { basename } from 'node:path';
import { InputError } from '#domain/errors.js';
import { finish } from '#domain/steps.js';
import { didYouMean, grouped, printable, quoted } from '#domain/words.js';
import { print } from '#platform/output.js';
import { splitConvention } from '#features/bots/model/index.js';
import { latestOf, type Header } from '../model/results-format.js';
import { formatReplay, type REPLAY_FORMATS } from '../report/replay.js';
import { headersIn, noTournamentIn, readReplay } from '../results-reader.js';

export interface ReplayOptions {
  readonly match: number;
  readonly format: (typeof REPLAY_FORMATS)[number];
}

export function showReplay(file: string, typed: readonly string[], options: ReplayOptions): void {
  const headers = finish(headersIn(file));
  if (headers.length === 0) throw noTournamentIn(file);
  const everybody = [...new Set(headers.flatMap(({ players }) => players))];
  const names = typed.map((one) => nameAmong(everybody, one, file));
  if (names[0] === names[1]) throw new InputError('A match has two different players.');

  const hasBoth = ({ players }: Header) => names.every((name) => players.includes(name));
  const header = latestOf(headers.filter(hasBoth));
  const pair = names.map((name) => header?.players.indexOf(name) ?? -1);
  const replay = header && finish(readReplay(file, header, pair, options.match));
  if (!replay) {
    const match = `match ${grouped(options.match)} between ${names.join(' and ')}`;
    throw new InputError(printable(`${file} has no ${match}.`));
  }
  print(formatReplay(replay, options.format));
}

/** By its name in the standings, or as it was given to `tournament`. */
function nameAmong(names: readonly string[], typed: string, file: string): string {
  const path = splitConvention(typed).rest;
  const name = [typed, path, basename(path), typed.toLowerCase()].find((one) =>
    names.includes(one),
  );
  if (name !== undefined) return name;
  throw new InputError(
    printable(`${file} has no player ${quoted(typed)}${didYouMean(typed, names)}`),
  );
}
