import type { Throw } from '../../domain/gestures/game.js';
import type { MatchRecord } from '../../domain/gestures/match.js';
import { explainRules, howToThrow, tellThrow } from '../../domain/gestures/talker.js';
import { Tally } from '../../domain/gestures/tally.js';
import { counted } from '../../domain/words.js';
import { summaryAsText } from './text.js';

const score = ({ friendWins, computerWins }: Tally) => `you ${friendWins}, me ${computerWins}`;

/** What the Computer says before the first throw of line-by-line play. */
export function greeting({ setup: { game, rounds }, tally }: MatchRecord): string[] {
  const resumed = `We go on from round ${tally.rounds + 1} (${score(tally)}).`;
  return [
    `Let's play ${game.name}: ${counted(rounds, 'round')}, and ties are thrown again.`,
    ...explainRules(game).map((rule) => `  ${rule}`),
    ...(tally.throws > 0 ? [resumed] : []),
    howToThrow(game),
    '',
  ];
}

/** The line for a throw that the tally has just counted. */
export function commentary({ setup: { game }, tally }: MatchRecord, thrown: Throw): string {
  const tied = game.matrix[thrown.computer][thrown.friend] === 0;
  return `Round ${tally.rounds + (tied ? 1 : 0)}: ${tellThrow(game, thrown)} (${score(tally)})`;
}

export function matchAsTranscript(record: MatchRecord): string[] {
  const soFar = { ...record, tally: new Tally(record.setup.game) };
  const throws = record.log.map((thrown) => {
    soFar.tally.add(thrown);
    return commentary(soFar, thrown);
  });
  return [...throws, '', ...summaryAsText(record)];
}
