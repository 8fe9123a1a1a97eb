// What is said of a tournament, on screen and in every format. Players' names come out printable.
import { invalidThrowsInWords, stderrLines } from '#domain/gestures/forfeits.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { equilibriumOf, sharesOf } from '#domain/gestures/solver/equilibrium.js';
import { percentage } from '#domain/percentage.js';
import { sum } from '#domain/sum.js';
import { counted, grouped, printable } from '#domain/words.js';
import { furthestFrom, isTooFewToTest, simplestRatio } from '../model/mix.js';
import type { MatchForfeit } from '../model/results.js';
import { isOpponent, type Tournament } from '../model/schedule.js';
import { isDisqualified, type Standing, type Standings } from '../model/standings.js';

export const HOW_TO_READ = [
  'Mean is net points a match, and ± its standard error. Worst is against the hardest opponent.',
  'Tied means within the noise of others. It shows the best place possible.',
];
export const HOW_FORFEITS_COUNT =
  "A player with a forfeit is disqualified, and its matches count in nobody else's mean.";
export const HOW_TO_READ_SCORES = "Each row's mean net points a match against each column.";

const MOST_NAMED = 4;
const LONGEST_RATIO = 24;

export function tournamentTerms({ tournament, played, total }: Standings): string {
  const { matches, throws, seed } = tournament;
  const terms = `${counted(matches, 'match', 'matches')} of ${counted(throws, 'throw')} for each pair, seed ${seed}.`;
  return played === total
    ? terms
    : `${terms} Only ${grouped(played)} of ${grouped(total)} were played.`;
}

/** The order to show them in. Those who were only played against come last, with no place. */
export function inOrder({ rows, tournament }: Standings): Standing[] {
  const rank = ({ player }: Standing) => Number(isOpponent(tournament, player));
  return rows.toSorted((a, b) => rank(a) - rank(b));
}

export function placeOf(row: Standing, tournament: Tournament): string {
  const { places, player } = row;
  if (isDisqualified(row)) return 'disqualified';
  if (!places) return isOpponent(tournament, player) ? 'vs' : '';
  return `${places[0] === places[1] ? '' : 'tied for '}${ordinal(places[0])}`;
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = (place: number) =>
  `${place}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

/** The figures behind "tied". */
export function rangeOfPlaces(row: Standing): string | undefined {
  const { places } = row;
  if (!places || isDisqualified(row) || places[0] === places[1]) return undefined;
  return `It could be anywhere from ${ordinal(places[0])} to ${ordinal(places[1])}.`;
}

export const unsigned = (figure: number | undefined): string => figure?.toFixed(1) ?? '';

export function signed(figure: number | undefined): string {
  const size = unsigned(figure && Math.abs(figure));
  return !figure || size === '0.0' ? size : `${figure > 0 ? '+' : '-'}${size}`;
}

export const inMilliseconds = (time: number): string =>
  `${time < 10 ? time.toFixed(2) : grouped(Math.round(time))} ms`;

/** Headings first. The column of forfeits is there only if it has some. */
export function standingsGrid(standings: Standings): string[][] {
  const grid = [
    ['Place', 'Player', 'Mean', '±', 'Worst', 'Won', 'Drawn', 'Lost', 'Forfeits'],
    ...inOrder(standings).map((row) => [
      placeOf(row, standings.tournament),
      printable(row.name),
      signed(row.mean),
      unsigned(row.error),
      signed(row.worst),
      ...[row.won, row.drawn, row.lost, row.forfeits.length].map(grouped),
    ]),
  ];
  return hasForfeits(standings) ? grid : grid.map((cells) => cells.slice(0, -1));
}

export const hasForfeits = ({ rows }: Standings) => rows.some(isDisqualified);

/** The rows and the columns of the cross-table. */
export function axesOf(standings: Standings): [Standing[], Standing[]] {
  const all = inOrder(standings);
  const { opponents } = standings.tournament;
  return opponents === 0 ? [all, all] : [all.slice(0, -opponents), all.slice(-opponents)];
}

/** Headings first, in the rows and in each row. */
export function crossGrid(standings: Standings): string[][] {
  const [rows, columns] = axesOf(standings);
  return [
    ['', ...columns.map(({ name }) => printable(name))],
    ...rows.map(({ name, player }) => [
      printable(name),
      ...columns.map((other) => signed(standings.scores[player][other.player]?.mean)),
    ]),
  ];
}

/** To follow a name: "plays about 1:1:1:2:2; best is 1:1:1:3:3". */
export function mixInWords({ thrown, mix, playsBestMix }: Standing, game: GestureGame): string {
  if (sum(thrown) === 0) return 'has not finished a match';
  const best = equilibriumOf(game);
  const short = (ratio = '') => (ratio.length <= LONGEST_RATIO ? ratio : '');
  const [bestRatio, ratio] = [
    short(best.weights.join(':')),
    short(simplestRatio(thrown)?.join(':')),
  ];
  if (playsBestMix && isTooFewToTest(thrown)) return 'has too few throws to test its mix';
  if (playsBestMix) return `fits the best mix${bestRatio && `, ${bestRatio}`}`;
  if (playsBestMix === undefined) {
    return `${ratio ? `plays about ${ratio}` : 'is not tested'}; the game has many best mixes`;
  }
  if (ratio && bestRatio && ratio !== bestRatio)
    return `plays about ${ratio}; best is ${bestRatio}`;
  const shares = sharesOf(best);
  const gesture = furthestFrom(shares, mix);
  return `throws ${game.gestures[gesture]} ${percentage(mix[gesture])} of the time; best is ${percentage(shares[gesture])}`;
}

/** What the parts of a ratio stand for, where ratios can be shown at all. */
export function mixHeading({ gestures }: GestureGame): string {
  return 2 * gestures.length - 1 > LONGEST_RATIO ? 'Mixes' : `Mixes (${gestures.join(' : ')})`;
}

export function describeForfeit(forfeit: MatchForfeit, { players }: Tournament): string {
  const [name, other] = [players[forfeit.player], players[forfeit.against]];
  return printable(
    `At throw ${grouped(forfeit.throw)} against ${other}, ${name} ${forfeit.reason}.`,
  );
}

export const invalidThrowsOf = ({ name, invalidThrows }: Standing): string | false =>
  invalidThrows > 0 && invalidThrowsInWords(name, invalidThrows);

export interface ForfeitNote {
  readonly sentence: string;
  readonly stderr: readonly string[];
}

/** A player's forfeits. Those with the same reason are told once. */
export function forfeitNotes({ forfeits }: Standing, tournament: Tournament): ForfeitNote[] {
  const byReason = new Map<string, { first: MatchForfeit; times: number }>();
  for (const forfeit of forfeits) {
    const { first = forfeit, times = 0 } = byReason.get(forfeit.reason) ?? {};
    byReason.set(forfeit.reason, { first, times: times + 1 });
  }
  return [...byReason.values()].map(({ first, times }) => ({
    sentence:
      describeForfeit(first, tournament) +
      (times > 1
        ? ` The same happened in ${counted(times - 1, 'other match', 'other matches')}.`
        : ''),
    stderr: stderrLines(first.stderr),
  }));
}

/** The first few of each player's. JSON has them all. */
export function allForfeitNotes(standings: Standings): ForfeitNote[] {
  return inOrder(standings).flatMap((row) =>
    forfeitNotes(row, standings.tournament).slice(0, MOST_NAMED),
  );
}
