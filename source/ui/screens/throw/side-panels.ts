import { opponentsWith, type GestureGame } from '../../../domain/gestures/game.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { grouped } from '../../../domain/words.js';
import { pad, widthOf } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { bar } from '../../drawing/pixels.js';
import { centred, clip, cutTo, firstShown, listRow, paragraph } from '../../drawing/text.js';
import { fieldLine, fieldOf } from '../../input/field.js';
import { theme, type Paint } from '../../theme.js';
import { markFor } from './arena.js';
import type { Picker } from './picker.js';

export function scoreboard({ setup: { game }, score, log }: MatchRecord, area: Size): string[] {
  const digits = Math.max(3, grouped(log.length).length);
  const label = (name: string, count: number) =>
    pad(name, 9) + pad(grouped(count), digits, 'right');
  const wins = (name: string, count: number, paint: Paint) => {
    const share = count / Math.max(1, score.rounds);
    const figures =
      theme.strong(label(name, count)) + pad(`${Math.round(100 * share)}%`, 5, 'right');
    return `${figures} ${bar(share, area.width - widthOf(figures) - 1, paint)}`;
  };
  const totals = [
    wins('You', score.wins[1], theme.win),
    wins('Computer', score.wins[0], theme.loss),
    label('Ties', score.ties),
    '',
  ];

  const nameWidth = (area.width - digits - 4) >> 1;
  const row = (number: string, ...names: string[]) =>
    `${theme.quiet(pad(number, digits, 'right'))} ${names.map((name) => pad(clip(name, nameWidth), nameWidth + 1)).join('')}`;
  const recent = log
    .slice(Math.max(0, log.length - (area.height - totals.length - 1)))
    .reverse()
    .map(
      ([computer, friend], age) =>
        row(grouped(log.length - age), game.gestures[friend], game.gestures[computer]) +
        markFor(game.matrix[friend][computer]),
    );
  return [...totals, row('', theme.quiet('you'), theme.quiet('computer')), ...recent];
}

/** "[r] rock  ❯ [p] paper", in as few lines as it takes. */
export function keyRow(game: GestureGame, { selected }: Picker, width: number): string[] {
  const items = game.keys.map((key, at) =>
    listRow(`[${key}] ${clip(game.gestures[at], width - 8)}`, at === selected),
  );
  const roomy = widthOf(items.join('')) + 3 * items.length <= width;
  const lines = [''];
  for (const item of items) {
    if (widthOf(lines[lines.length - 1] + item) >= width) lines.push('');
    lines[lines.length - 1] += item + (roomy ? '   ' : ' ');
  }
  return centred(lines, width);
}

export function nameList(game: GestureGame, picker: Picker, { width, height }: Size): string[] {
  const { typed, choices, selected } = picker;
  const first = firstShown(choices.indexOf(selected ?? 0), choices.length, height - 1);
  const names = choices
    .slice(first, first + height - 1)
    .map((gesture) => listRow(game.gestures[gesture], gesture === selected));
  const prompt = fieldLine(fieldOf(typed), width - 2) + (typed ? '' : theme.quiet('type a name'));
  return [`${theme.accent('›')} ${prompt}`, ...(names.length > 0 ? names : ['  no such name'])];
}

export function victims(game: GestureGame, gesture: number, { width, height }: Size) {
  const names = opponentsWith(game, gesture, 1).map((other) => game.gestures[other]);
  return cutTo(paragraph(names.join(', ') || 'nothing', width), height, 'and more…');
}
