import { Score, winnerOfThrow, type Throw } from '../../domain/gestures/match.js';
import type { MatchRecord } from '../../domain/gestures/setup.js';
import { explainRules, howToThrow, tellThrow } from '../../domain/gestures/talker.js';
import { counted } from '../../domain/words.js';
import { summaryAsText } from './text.js';

const standing = ({ wins }: Score) => `you ${wins[1]}, me ${wins[0]}`;

/** What the Computer says before the first throw of line-by-line play. */
export function greeting({ setup: { game, length }, score }: MatchRecord): string[] {
  const rounds = 'rounds' in length ? `${counted(length.rounds, 'round')}, and ` : '';
  const resumed = `We go on from round ${score.rounds + 1} (${standing(score)}).`;
  return [
    `Let's play ${game.name}: ${rounds}ties are thrown again.`,
    ...explainRules(game).map((rule) => `  ${rule}`),
    ...(score.throws > 0 ? [resumed] : []),
    howToThrow(game),
    '',
  ];
}

/** The line for a throw that the score has just counted. */
export function commentary({ setup, score }: MatchRecord, thrown: Throw): string {
  const round = score.rounds + (winnerOfThrow(setup.game, thrown) === undefined ? 1 : 0);
  return `Round ${round}: ${tellThrow(setup, thrown)} (${standing(score)})`;
}

export function* matchAsTranscript(record: MatchRecord): Generator<string> {
  const { setup, log } = record;
  const soFar = { setup, log, score: new Score(setup.game) };
  for (const thrown of log) {
    soFar.score.add(thrown);
    yield commentary(soFar, thrown);
  }
  yield* ['', ...summaryAsText(record)];
}
