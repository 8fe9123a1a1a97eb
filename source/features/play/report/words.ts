// The wording of a match's summary and headings. The Talker words the throws and the verdict.
import { hasPoints } from '#domain/gestures/game.js';
import { luckOf } from '#domain/gestures/luck.js';
import { countsOf } from '#domain/gestures/reporter.js';
import { idOf, type MatchRecord, type Setup } from '#domain/gestures/setup.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import { THINKERS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { percentage } from '#domain/percentage.js';
import { counted, grouped } from '#domain/words.js';
import { shortened } from '#report/columns.js';
import type { Fact } from '#report/model.js';
import { LADDER, rungOf } from '../model/ladder.js';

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
export function matchTerms(record: MatchRecord): string {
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

const LONGEST_NAME = 12;

/** By side, what the screens call the two: the Computer or a rung's animal and "You", or two people. */
export function shownNames(setup: Setup): string[] {
  if (setup.hasTwoPeople) return setup.names.map((name) => shortened(name, LONGEST_NAME));
  const rung = rungOf(setup);
  return [rung === undefined ? setup.names[0] : THINKERS[LADDER[rung].thinker].name, 'You'];
}

/** "You 3, Computer 2" */
export function scoresInWords({ setup, score }: MatchRecord): string {
  const scores = setup.length.scores(score);
  return setup.displayOrder
    .map((side) => `${shownNames(setup)[side]} ${grouped(scores[side])}`)
    .join(', ');
}

/** "Mind reader" for learner. Any other name, such as a bot's, stays as it is. */
export const plainNameOf = (id: string): string =>
  Object.hasOwn(THINKERS, id) ? THINKERS[id as ThinkerId].name : id;

/** "Mind reader (learner)", or "Magpie" where the id says nothing more. */
export function titleOfThinker(id: ThinkerId): string {
  const { name } = THINKERS[id];
  return name.toLowerCase() === id ? name : `${name} (${id})`;
}

/** A setup's opponent, with a Thinker's name beside its id. */
export const opponentIn = ({ players: [first], opponent }: Setup): string =>
  first.kind === 'thinker' ? titleOfThinker(first.id) : opponent;
