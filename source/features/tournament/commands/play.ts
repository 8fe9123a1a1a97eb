import { InputError } from '#domain/errors.js';
import { counted, grouped, printable } from '#domain/words.js';
import type { TournamentFormat } from '#report/formats.js';
import { print, Progress, tell } from '#platform/output.js';
import { freshSeed } from '#platform/seed.js';
import { exitBy, FATAL_SIGNALS } from '#platform/signals.js';
import { findPlayers } from '#features/bots/index.js';
import { findGestureGame } from '#features/games/index.js';
import type { Shard } from '../model/schedule.js';
import { standingsOf } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { describeForfeit } from '../report/words.js';
import { seedIn } from '../results-file.js';
import { TournamentRun } from '../run.js';

export interface TournamentOptions {
  readonly against?: string[];
  readonly throws: number;
  readonly matches: number;
  readonly seed?: number;
  readonly results?: string;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly timeout?: number;
  readonly format: TournamentFormat;
}

/** As a shell reports a command that Ctrl+C has ended. */
const INTERRUPTED = 130;

export async function playTournament(
  idOrPath: string,
  players: string[],
  options: TournamentOptions,
): Promise<void> {
  const run = await prepare(idOrPath, players, options);
  const { results, file } = run;
  let signal: NodeJS.Signals | undefined;
  const stop = (received: NodeJS.Signals) => {
    signal ??= received;
    run.stop();
  };
  const report = () => print(formatTournament(standingsOf(results), options.format));

  for (const each of FATAL_SIGNALS) process.on(each, stop);
  try {
    await playWithProgress(run);
  } catch (error) {
    if (results.played > 0) report();
    throw error;
  } finally {
    for (const each of FATAL_SIGNALS) process.off(each, stop);
  }
  report();
  if (!signal) return;

  const goOn = file ? ' Run the same command to go on.' : '';
  tell(`Stopped after ${grouped(results.played)} of ${grouped(results.total)} matches.${goOn}`);
  if (signal === 'SIGINT') process.exitCode = INTERRUPTED;
  else exitBy(signal);
}

async function prepare(idOrPath: string, players: string[], options: TournamentOptions) {
  const { against = [], throws, matches, results: path, shard, timeout } = options;
  if (shard && options.seed === undefined)
    throw new InputError('--shard needs --seed, so that every part is of the same tournament.');
  if (shard && path === undefined)
    throw new InputError('--shard needs --results, the file that keeps this part.');
  if (path === '') throw new InputError('--results needs the path of a file.');
  const seed = options.seed ?? (path === undefined ? undefined : seedIn(path)) ?? freshSeed();
  const game = await findGestureGame(idOrPath);
  const [ranked, opponents] = await findPlayers([players, against], { game, timeout }, tell);
  if (against.length > 0 && opponents.length === 0) {
    throw new InputError('Nobody is left to play against.');
  }
  const terms = { game, opponents: opponents.length, throws, matches, seed };
  const run = new TournamentRun(terms, [...ranked, ...opponents], options);
  if (path !== undefined) await run.keepIn(path);
  run.notes.forEach(tell);
  const { played, total, forfeits } = run.results;
  if (played > 0) {
    const has = `${path} has ${grouped(played)} of the ${counted(total, 'match', 'matches')} already.`;
    const again = ' A forfeited match is played again only if a bot in it, or --timeout, changes.';
    tell(printable(forfeits.length > 0 ? has + again : has));
  }
  return run;
}

async function playWithProgress(run: TournamentRun): Promise<void> {
  const { results } = run;
  const [before, due] = [results.played, run.countMissing()];
  const progress = new Progress('Playing');
  const reported = new Set<number>();
  try {
    await run.play(({ forfeits }) => {
      // A player's first forfeit is told at once, so that nobody waits out a broken bot.
      for (const forfeit of results.forfeits.slice(results.forfeits.length - forfeits.length)) {
        if (reported.has(forfeit.player)) continue;
        reported.add(forfeit.player);
        progress.finish();
        tell(describeForfeit(forfeit, results.tournament));
      }
      progress.update((results.played - before) / due);
    });
  } finally {
    progress.finish();
  }
}
