// What a summary says, on screen and in every format.
import { hasPoints } from '#domain/gestures/game.js';
import { luckOf } from '#domain/gestures/luck.js';
import { countsOf } from '#domain/gestures/reporter.js';
import { idOf, type MatchRecord, type Setup } from '#domain/gestures/setup.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import { percentage } from '#domain/percentage.js';
import { counted, grouped } from '#domain/words.js';
import type { Fact } from '#report/model.js';

export const factsOf = (record: MatchRecord): Fact[] =>
  countsOf(record).map(({ label, count, share }) => ({
    label,
    value: grouped(count),
    aside: share === undefined ? undefined : percentage(share, { trim: true }),
  }));

export function howToRead(setup: Setup): string {
  const what = hasPoints(setup.game) ? 'points won (+) or lost (-)' : 'wins (+) or losses (-)';
  return `Each cell is ${setup.possessive(0)} ${what} with that pair.`;
}

export function luckSentence(record: MatchRecord): string {
  if (record.score.rounds === 0) return 'No round was played, so luck had no say.';
  const { chance, exact } = luckOf(record);
  const [often, p] =
    chance < 0.001
      ? ['under 0.1%', '< 0.001']
      : [percentage(chance, { trim: true }), `= ${Number(chance.toFixed(3))}`];
  const caveat = exact ? '' : ', estimated';
  return `A fair coin gives a gap at least this wide ${often} of the time (p ${p}${caveat}).`;
}

/** Who played, and what it takes to play the match again. */
export function circumstances(record: MatchRecord): string {
  return [...whoPlayed(record.setup), ...howLong(record)].join(', ');
}

function whoPlayed(setup: Setup): string[] {
  if (setup.hasTwoPeople) return [setup.names.join(' against ')];
  const [computer, friend] = setup.players;
  return [
    `Computer: ${idOf(computer)}`,
    ...(friend.kind === 'person' ? [] : [`Friend: ${idOf(friend)}`]),
    `seed ${setup.seed}`,
  ];
}

/** Nothing for a full number of rounds, which the counts show. */
function howLong({ setup: { game, length }, score }: MatchRecord): string[] {
  const over = length.isOver(score);
  if (length.rounds) {
    return over ? [] : [`${grouped(score.rounds)} of ${counted(length.rounds, 'round')}`];
  }
  return [lengthInWords(length, game).toLowerCase(), ...(over ? [] : ['not played out'])];
}
