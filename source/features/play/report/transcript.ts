import { Score, winnerOfThrow, type Throw } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import {
  explainRules,
  howToThrow,
  howToThrowPair,
  lengthInWords,
  tellDecidingThrow,
  tellMatchPoint,
  tellStreak,
  tellThrow,
  tellVerdict,
  voiceOf,
} from '#domain/gestures/talker.js';

/** "you 1, me 3", in what the match is decided by. */
function standing({ setup, score }: MatchRecord): string {
  const scores = setup.length.scores(score);
  return setup.displayOrder
    .map((side) => `${voiceOf(setup, side).whom} ${scores[side]}`)
    .join(', ');
}

function rules({ game, length }: Setup): string[] {
  const terms = lengthInWords(length, game).toLowerCase();
  return [
    `Let's play ${game.name}: ${terms}, and ties are thrown again.`,
    ...explainRules(game).map((rule) => `  ${rule}`),
  ];
}

/** What the Computer says before the first throw of line-by-line play, and when asked for help. */
export function greeting(record: MatchRecord): string[] {
  const { setup, score } = record;
  const resumed = `We go on from round ${score.rounds + 1} (${standing(record)}).`;
  return [
    ...rules(setup),
    ...(score.throws > 0 ? [resumed] : []),
    howToThrow(setup.game),
    ...(setup.hasTwoPeople ? [howToThrowPair(setup)] : []),
    '',
  ];
}

/**
 * A streak and match point. A number of rounds against the Computer gets none, because scripts
 * read that match as one line a throw.
 */
export function calls(record: MatchRecord): string[] {
  const { setup, score } = record;
  const isClassic = setup.length.rounds && !setup.hasTwoPeople;
  if (isClassic || setup.length.isOver(score)) return [];
  const line = [tellStreak(record), tellMatchPoint(record)].filter(Boolean).join(' ');
  return line ? [line] : [];
}

/** The verdict and the deciding throw. */
export function ending(record: MatchRecord): string[] {
  const deciding = tellDecidingThrow(record);
  return deciding ? [`${tellVerdict(record)} ${deciding}`, ''] : [];
}

/** The line for a throw that the score has just counted. */
export function commentary(record: MatchRecord, thrown: Throw): string {
  const { setup, score } = record;
  const round = score.rounds + (winnerOfThrow(setup.game, thrown) === undefined ? 1 : 0);
  return `Round ${round}: ${tellThrow(setup, thrown)} (${standing(record)})`;
}

export function* transcriptOf(record: MatchRecord): Generator<string> {
  const { setup, log } = record;
  const soFar = { setup, log, score: new Score(setup.game) };
  for (const thrown of log) {
    soFar.score.add(thrown);
    yield commentary(soFar, thrown);
  }
}
