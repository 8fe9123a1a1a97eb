import type { Throw } from '../../domain/gestures/game.js';
import type { MatchRecord } from '../../domain/gestures/match.js';
import { circumstances, countsOf, luckSentence } from '../../domain/gestures/reporter.js';
import { explainRules, howToThrow, tellThrow } from '../../domain/gestures/talker.js';
import { Tally } from '../../domain/gestures/tally.js';
import { counted, grouped } from '../../domain/words.js';
import { alignColumns, pad, widest, widthOf } from '../columns.js';
import { gridOf, headingsOf, HOW_TO_READ } from './grid.js';

const SIDE = 'Computer  ';
const NARROWEST_COLUMN = 4;

function tableLines(record: MatchRecord): string[] {
  const grid = gridOf(record, headingsOf(record.setup.game));
  const labelWidth = widest(grid.map(([label]) => label));
  const lines = alignColumns(
    grid.map(([label, ...cells]) => [
      label,
      ...cells.map((cell) => pad(cell, NARROWEST_COLUMN, 'right')),
    ]),
    grid[0].map(() => 'right'),
  );
  const above = pad('Friend', Math.min(60, widthOf(lines[0]) - labelWidth), 'center');
  return [' '.repeat(labelWidth) + above.trimEnd(), ...lines].map(
    (line, at) => (at === 2 ? SIDE : ' '.repeat(SIDE.length)) + line,
  );
}

/** "R rock, P paper, S scissors", where the headings are not the names themselves. */
function legend({ setup: { game } }: MatchRecord): string[] {
  const headings = headingsOf(game);
  if (headings === game.gestures) return [];
  return [headings.map((heading, at) => `${heading} ${game.gestures[at]}`).join(', ')];
}

export function summaryAsText(record: MatchRecord): string[] {
  const counts = countsOf(record.tally).map(({ label, count, share }) => [
    label,
    grouped(count),
    share,
  ]);
  return [
    record.setup.game.name,
    circumstances(record),
    '',
    ...tableLines(record),
    '',
    ...legend(record),
    HOW_TO_READ,
    '',
    ...alignColumns(counts, ['left', 'right', 'right']),
    '',
    luckSentence(record.tally),
  ];
}

/** What the Computer says before the first throw of line-by-line play. */
export function greeting({ setup: { game, rounds } }: MatchRecord): string[] {
  return [
    `Let's play ${game.name}: ${counted(rounds, 'round')}, and ties are thrown again.`,
    ...explainRules(game).map((rule) => `  ${rule}`),
    howToThrow(game),
    '',
  ];
}

/** The line for a throw that the tally has just counted. */
export function throwLine({ setup: { game }, tally }: MatchRecord, thrown: Throw): string {
  const tied = game.matrix[thrown.computer][thrown.friend] === 0;
  const score = `you ${tally.friendWins}, me ${tally.computerWins}`;
  return `Round ${tally.rounds + (tied ? 1 : 0)}: ${tellThrow(game, thrown)} (${score})`;
}

export function matchAsTranscript(record: MatchRecord): string[] {
  const soFar = { ...record, tally: new Tally(record.setup.game) };
  const throws = record.log.map((thrown) => {
    soFar.tally.add(thrown);
    return throwLine(soFar, thrown);
  });
  return [...throws, '', ...summaryAsText(record)];
}
