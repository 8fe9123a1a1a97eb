import type { MatchRecord } from '../../domain/gestures/setup.js';
import { circumstances, countsOf, luckSentence } from '../../domain/gestures/reporter.js';
import { grouped } from '../../domain/words.js';
import { escapeMarkdown, markdownTable } from '../markdown.js';
import { gridOf, HOW_TO_READ } from './grid.js';

export function summaryAsMarkdown(record: MatchRecord): string[] {
  const { game } = record.setup;
  const [[, ...headings], ...rows] = gridOf(record, game.gestures.map(escapeMarkdown));
  return [
    `## ${escapeMarkdown(game.name)}`,
    '',
    circumstances(record),
    '',
    ...markdownTable(
      [['Computer / Friend', ...headings], ...rows],
      ['left', ...headings.map(() => 'right' as const)],
    ),
    '',
    HOW_TO_READ,
    '',
    ...countsOf(record).map(
      ({ label, count, share }) => `- ${label}: ${grouped(count)}${share && ` (${share})`}`,
    ),
    '',
    luckSentence(record),
  ];
}
