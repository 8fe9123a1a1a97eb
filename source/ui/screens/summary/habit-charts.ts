import type { GestureGame } from '../../../domain/gestures/game.js';
import type { Habits } from '../../../domain/gestures/habits/habits.js';
import { grouped } from '../../../domain/words.js';
import { alignColumns, pad, widest } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { bar, halfBlocks } from '../../drawing/pixels.js';
import { clip, paragraph } from '../../drawing/text.js';
import { paintFor, theme } from '../../theme.js';

const percent = (share: number) =>
  pad(share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`, 4, 'right');

/** Your share of each gesture beside the best one. A large game shows your favourites first. */
export function mixLines(
  game: GestureGame,
  { counts }: Habits,
  best: readonly number[],
  width: number,
) {
  const throws = counts.reduce((total, count) => total + count, 0);
  const yours = counts.map((count) => count / Math.max(1, throws));
  const order = [...counts.keys()];
  if (game.keys.length === 0) order.sort((a, b) => counts[b] - counts[a]);

  const nameWidth = Math.min(10, widest(game.gestures));
  const barWidth = Math.max(1, (width - nameWidth - 12) >> 1);
  const most = Math.max(...yours, ...best);
  const cell = (share: number, paint = theme.accent) =>
    ` ${percent(share)} ${pad(bar(share / most, barWidth, paint), barWidth)}`;
  return [
    theme.quiet(`${pad('', nameWidth)}  ${pad('you', barWidth + 5)}best`),
    ...order.map(
      (at) =>
        pad(clip(game.gestures[at], nameWidth), nameWidth) +
        cell(yours[at]) +
        cell(best[at], theme.quiet),
    ),
  ];
}

export function reactionLines({ after }: Habits, width: number): string[] {
  const results = (['win', 'loss', 'tie'] as const).map((name) => ({ name, ...after[name] }));
  const moves = (['kept', 'up', 'down', 'other'] as const).filter(
    (move) => move !== 'other' || results.some(({ other }) => other > 0),
  );
  const rows = results.map((result) => {
    const times = moves.reduce((total, move) => total + result[move], 0);
    const shares = moves.map((move) => (times === 0 ? '-' : percent(result[move] / times)));
    return [result.name, grouped(times), ...shares];
  });
  const headings = ['after', 'times', ...moves].map((heading) => theme.quiet(heading));
  return [
    ...alignColumns([headings, ...rows], ['left', 'right', 'right', 'right', 'right', 'right']),
    '',
    ...paragraph(
      'Up is a switch to what beats your last throw; down, to what it beats.',
      width,
      theme.quiet,
    ),
  ];
}

/** Your lead after each round, above or below the line of an even score. */
export function scoreChart({ runningScore }: Habits, { width, height }: Size): string[] {
  if (runningScore.length === 0 || height < 2) return [];
  const highest = runningScore.reduce((most, lead) => Math.max(most, lead), 0);
  const lowest = runningScore.reduce((least, lead) => Math.min(least, lead), 0);
  const labels = [highest > 0 ? `+${highest}` : '', '0', lowest < 0 ? String(lowest) : ''];
  const labelWidth = widest(labels);
  const columns = width - labelWidth - 1;

  const rowsAbove = Math.round(((height - 1) * highest) / (highest - lowest));
  const pixelsPerWin = (2 * (height - 1)) / (highest - lowest);
  const leadAt = (x: number) =>
    runningScore[Math.ceil(((x + 1) * runningScore.length) / columns) - 1];
  const side = (sign: number, rows: number) =>
    halfBlocks(columns, 2 * rows, (x, y) => {
      const distance = sign > 0 ? 2 * rows - 1 - y : y;
      return sign * leadAt(x) * pixelsPerWin > distance ? paintFor(sign) : undefined;
    });
  const rows = [
    ...side(1, rowsAbove),
    theme.quiet('─'.repeat(columns)),
    ...side(-1, height - 1 - rowsAbove),
  ];
  const labelled = new Map([
    [0, labels[0]],
    [height - 1, labels[2]],
    [rowsAbove, labels[1]],
  ]);
  return rows.map(
    (row, y) => `${theme.quiet(pad(labelled.get(y) ?? '', labelWidth, 'right'))} ${row}`,
  );
}
