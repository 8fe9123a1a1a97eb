import { circumstances, countsOf, howToRead, luckSentence } from '#domain/gestures/reporter.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { grouped } from '#domain/words.js';
import { escapeMarkdown, markdownTable } from '#report/markdown.js';
import { gridOf } from './grid.js';

export function summaryAsMarkdown(record: MatchRecord): string[] {
  const { game } = record.setup;
  const [[, ...headings], ...rows] = gridOf(record, game.gestures.map(escapeMarkdown));
  return [
    `## ${escapeMarkdown(game.name)}`,
    '',
    escapeMarkdown(circumstances(record)),
    '',
    ...markdownTable(
      [[escapeMarkdown(record.setup.names.join(' / ')), ...headings], ...rows],
      ['left', ...headings.map(() => 'right' as const)],
    ),
    '',
    escapeMarkdown(howToRead(record.setup)),
    '',
    ...countsOf(record).map(
      ({ label, count, share }) =>
        `- ${escapeMarkdown(label)}: ${grouped(count)}${share && ` (${share})`}`,
    ),
    '',
    luckSentence(record),
  ];
}
