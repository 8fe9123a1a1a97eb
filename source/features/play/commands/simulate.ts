import {
  forfeitInWords,
  invalidThrowsInWords,
  playWithForfeits,
} from '#domain/gestures/forfeits.js';
import { Match } from '#domain/gestures/match.js';
import type { Player } from '#domain/gestures/players.js';
import { winnerOfThrow, type Side } from '#domain/gestures/score.js';
import { idOf, Setup } from '#domain/gestures/setup.js';
import { THROW_LIMIT_REACHED } from '#domain/gestures/talker.js';
import { counted, grouped } from '#domain/words.js';
import { printLines, Progress, tell } from '#platform/output.js';
import { freshSeed } from '#platform/seed.js';
import { findPlayer, notesOn, playerFor, playerInfoOf } from '#features/bots/index.js';
import { findGestureGame } from '#features/games/index.js';
import { summaryLines } from '../report/summary.js';
import { lengthFrom, type MatchOptions } from './options.js';

export interface SimulateOptions extends MatchOptions {
  readonly against: string;
}

const MOST_TIES_IN_A_ROW = 10_000;

export async function simulate(idOrPath: string, options: SimulateOptions): Promise<void> {
  const { thinker, against, timeout, format, seed = freshSeed() } = options;
  const game = await findGestureGame(idOrPath);
  const length = lengthFrom(options);
  const sources = [
    await findPlayer(thinker, { game, timeout }),
    await findPlayer(against, { game, timeout }),
  ];
  notesOn(sources).forEach(tell);
  const players = [playerInfoOf(sources[0]), playerInfoOf(sources[1])] as const;
  const setup = new Setup({ game, length, seed, players });
  const match = new Match(game, length, { keepsLog: format === 'transcript' });
  const { score, log } = match;

  const progress = new Progress('Simulating');
  const stalemate = new AbortController();
  let ties = 0;
  const started: Player[] = [];
  const start = (side: Side) => (started[side] = playerFor(sources[side], setup, side));
  const forfeits = await playWithForfeits(match, start, {
    signal: stalemate.signal,
    afterThrow(thrown) {
      ties = winnerOfThrow(game, thrown) === undefined ? ties + 1 : 0;
      if (ties === MOST_TIES_IN_A_ROW) stalemate.abort();
      progress.update(length.progress(score));
    },
  });
  progress.finish();

  printLines(summaryLines({ setup, score, log }, format));
  const names = players.map(idOf);
  started.forEach(({ invalidThrows }, side) => {
    if (invalidThrows) tell(invalidThrowsInWords(names[side], invalidThrows));
  });
  if (forfeits.length > 0) {
    for (const forfeit of forfeits) tell(forfeitInWords(names[forfeit.side], forfeit));
  } else if (stalemate.signal.aborted) {
    const ofAll = length.rounds ? ` of ${grouped(length.rounds)}` : '';
    tell(
      `Stopped after ${counted(score.rounds, 'round')}${ofAll}: ${names[0]} and ` +
        `${names[1]} tied ${grouped(ties)} times in a row, and a tie ends no round.`,
    );
  } else if (!match.over) {
    tell(THROW_LIMIT_REACHED);
  }
}
