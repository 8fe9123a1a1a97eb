import { InputError } from '#domain/errors.js';
import { grouped } from '#domain/words.js';
import type { TournamentFormat } from '#report/formats.js';
import { print, Progress, tell } from '#platform/output.js';
import { expandPatterns } from '#platform/patterns.js';
import { freshSeed } from '#platform/seed.js';
import { findPlayers } from '#features/bots/index.js';
import { findGestureGame } from '#features/games/index.js';
import { standingsOf } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { describeForfeit } from '../report/words.js';
import { TournamentRun } from '../run.js';

export interface TournamentOptions {
  readonly against?: string[];
  readonly throws: number;
  readonly matches: number;
  readonly seed?: number;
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
  const { against = [], throws, matches, seed = freshSeed(), jobs, timeout, format } = options;
  const game = await findGestureGame(idOrPath);
  const lists = await Promise.all([players, against].map(expandPatterns));
  const [ranked, opponents] = await findPlayers(lists, { game, timeout }, tell);
  if (against.length > 0 && opponents.length === 0) {
    throw new InputError('Nobody is left to play against.');
  }
  const sources = [...ranked, ...opponents];
  const terms = { game, opponents: opponents.length, throws, matches, seed };
  const run = new TournamentRun(terms, sources, jobs);
  run.notes.forEach(tell);

  const { results } = run;
  const progress = new Progress('Playing');
  const reported = new Set<number>();
  const stop = () => run.stop();
  process.on('SIGINT', stop);
  try {
    await run.play(({ forfeits }) => {
      // A player's first forfeit is told at once, so that nobody waits out a broken bot.
      for (const forfeit of results.forfeits.slice(results.forfeits.length - forfeits.length)) {
        if (reported.has(forfeit.player)) continue;
        reported.add(forfeit.player);
        progress.finish();
        tell(describeForfeit(forfeit, results.tournament));
      }
      progress.update(results.played / results.total);
    });
  } finally {
    process.off('SIGINT', stop);
    progress.finish();
  }

  print(formatTournament(standingsOf(results), format));
  if (!run.stopped) return;
  tell(`Stopped after ${grouped(results.played)} of ${grouped(results.total)} matches.`);
  process.exitCode = INTERRUPTED;
}
