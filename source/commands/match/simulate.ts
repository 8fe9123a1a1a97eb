import { Match, shareDone, winnerOfThrow } from '../../domain/gestures/match.js';
import { playMatch, thinkerFor } from '../../domain/gestures/players.js';
import type { Setup } from '../../domain/gestures/setup.js';
import { THROW_LIMIT_REACHED } from '../../domain/gestures/talker.js';
import type { ThinkerId } from '../../domain/gestures/thinkers/registry.js';
import { counted, grouped } from '../../domain/words.js';
import { summaryInParts } from '../../format/summary/index.js';
import { findGestureGame } from '../../platform/games.js';
import { print, Progress, tell } from '../../platform/output.js';
import { freshSeed } from '../../platform/seed.js';
import { lengthFrom, type MatchOptions } from './options.js';

export interface SimulateOptions extends MatchOptions {
  readonly against: ThinkerId;
}

const MOST_TIES_IN_A_ROW = 10_000;

export async function simulate(idOrPath: string, options: SimulateOptions): Promise<void> {
  const { thinker, against, format, seed = freshSeed() } = options;
  const game = await findGestureGame(idOrPath);
  const length = lengthFrom(options);
  const entrants = [
    { kind: 'thinker', id: thinker },
    { kind: 'thinker', id: against },
  ] as const;
  const setup: Setup = { game, length, seed, entrants };
  const match = new Match(game, length, { keepsLog: format === 'transcript' });
  const { score, log } = match;

  const progress = new Progress('Simulating');
  const stalemate = new AbortController();
  let ties = 0;
  await playMatch(match, [thinkerFor(thinker, setup, 0), thinkerFor(against, setup, 1)], {
    signal: stalemate.signal,
    afterThrow(thrown) {
      ties = winnerOfThrow(game, thrown) === undefined ? ties + 1 : 0;
      if (ties === MOST_TIES_IN_A_ROW) stalemate.abort();
      progress.update(shareDone(length, score));
    },
  });
  progress.finish();

  for (const part of summaryInParts({ setup, score, log }, format)) print(part);
  if (stalemate.signal.aborted) {
    const ofAll = 'rounds' in length ? ` of ${grouped(length.rounds)}` : '';
    tell(
      `Stopped after ${counted(score.rounds, 'round')}${ofAll}: ${thinker} and ` +
        `${against} tied ${grouped(ties)} times in a row, and a tie ends no round.`,
    );
  } else if (!match.over) {
    tell(THROW_LIMIT_REACHED);
  }
}
