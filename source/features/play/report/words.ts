// The wording of a match's summary and headings. The Talker words the throws and the verdict.
import { hasPoints, isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import { luckOf } from '#domain/gestures/luck.js';
import { countsOf } from '#domain/gestures/reporter.js';
import { idOf, type MatchRecord, type Setup } from '#domain/gestures/setup.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import { THINKERS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { percentage } from '#domain/percentage.js';
import { counted, grouped } from '#domain/words.js';
import { shortenedApart } from '#report/columns.js';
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

/** What the table's signs mean, in a few words each. */
export function legendOf({ setup }: MatchRecord, isNarrow = false): string[] {
  const sides = isNarrow ? ['Computer', 'you'] : ['the Computer', 'the Friend (you)'];
  const [first, second] = setup.hasTwoPeople ? shownNames(setup) : sides;
  return [`+ ${first} won`, `- ${second} won`];
}

/** `inWords` leaves the p-value out, for a page that has no room to explain it. */
export function luckSentence(record: MatchRecord, { inWords = false } = {}): string {
  if (record.score.rounds === 0) return 'No round was played, so luck had no say.';
  const { chance, exact } = luckOf(record);
  const [often, p] =
    chance < 0.001
      ? ['under 0.1%', '< 0.001']
      : [percentage(chance, { trim: true }), `= ${Number(chance.toFixed(3))}`];
  const asides = [...(inWords ? [] : [`p ${p}`]), ...(exact ? [] : ['estimated'])].join(', ');
  return `A fair coin gives a gap at least this wide ${often} of the time${asides && ` (${asides})`}.`;
}

/** Who played, and what it takes to play the match again. A Thinker goes by its id unless `nameOf` is given. */
export function matchTerms(
  record: MatchRecord,
  nameOf = (id: string) => id,
  between = ', ',
): string {
  return [...whoPlayed(record.setup, nameOf), ...howLong(record)].join(between);
}

function whoPlayed(setup: Setup, nameOf: (id: string) => string): string[] {
  if (setup.hasTwoPeople) return [setup.names.join(' against ')];
  const [computer, friend] = setup.players;
  return [
    `Computer: ${nameOf(idOf(computer))}`,
    ...(friend.kind === 'person' ? [] : [`Friend: ${nameOf(idOf(friend))}`]),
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
/** Of a gesture that has no key to stand for it. */
const LONGEST_SIGN = 8;

/** What stands for each gesture in a row of throws. */
export function signsOf(game: GestureGame): string[] {
  return isPlayedByName(game)
    ? shortenedApart(game.gestures, LONGEST_SIGN)
    : game.keys.map((key) => key.toUpperCase());
}

/** By side, what the screens call the two: the opponent and "You", or two people. */
export function shownNames(setup: Setup): string[] {
  return shortenedApart(
    setup.hasTwoPeople ? setup.names : [opponentIn(setup), 'You'],
    LONGEST_NAME,
  );
}

/** "You 3, Fox 2" */
export function scoresInWords({ setup, score }: MatchRecord): string {
  const scores = setup.length.scores(score);
  return setup.displayOrder
    .map((side) => `${shownNames(setup)[side]} ${grouped(scores[side])}`)
    .join(', ');
}

/** "Mind reader" for learner. Any other name, such as a bot's, stays as it is. */
export const plainNameOf = (id: string): string =>
  Object.hasOwn(THINKERS, id) ? THINKERS[id as ThinkerId].name : id;

/** "Mind reader", a bot's name, or "Ann v Bob". */
export function opponentIn(setup: Setup): string {
  const [first] = setup.players;
  if (setup.hasTwoPeople) return shownNames(setup).join(' v ');
  return first.kind === 'thinker' ? THINKERS[first.id].name : setup.opponent;
}
