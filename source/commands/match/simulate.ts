import { Match } from '../../domain/gestures/match.js';
import { simulate, TIES_THAT_END_A_SIMULATION } from '../../domain/gestures/simulation.js';
import type { ThinkerId } from '../../domain/gestures/thinkers/registry.js';
import { counted, grouped } from '../../domain/words.js';
import { formatSummary } from '../../format/summary/index.js';
import { findGestureGame } from '../../platform/games.js';
import { print, Progress, tell } from '../../platform/output.js';
import { freshSeed } from '../../platform/seed.js';
import type { MatchOptions } from './options.js';

export interface SimulateOptions extends MatchOptions {
  readonly against: ThinkerId;
}

export function runSimulation(idOrPath: string, options: SimulateOptions): void {
  const { thinker, against, rounds, format, seed = freshSeed() } = options;
  const setup = { game: findGestureGame(idOrPath), thinker, against, seed, rounds };
  const match = new Match(setup, { keepsLog: format === 'transcript' });

  const progress = new Progress('Simulating');
  simulate(match, against, () => progress.update(match.tally.rounds / rounds));
  progress.finish();

  print(formatSummary(match, format));
  if (!match.over) {
    tell(
      `Stopped after ${counted(match.tally.rounds, 'round')} of ${grouped(rounds)}: ${thinker} and ` +
        `${against} tied ${grouped(TIES_THAT_END_A_SIMULATION)} times in a row, and a tie ends no round.`,
    );
  }
}
