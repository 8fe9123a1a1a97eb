// A tournament's standings and cross-table, in each format.
import { jsonText, printable } from '#domain/words.js';
import { alignColumns, widest, wrap, type Align } from '#report/columns.js';
import { csvField } from '#report/csv.js';
import type { TournamentFormat } from '#report/formats.js';
import { escapeMarkdown, markdownTable } from '#report/markdown.js';
import type { Standings } from '../model/standings.js';
import { tournamentJson } from './json.js';
import { tournamentAsSvg } from './svg.js';
import {
  allForfeitNotes,
  axesOf,
  circumstances,
  crossGrid,
  forfeitNotes,
  hasForfeits,
  HOW_FORFEITS_COUNT,
  HOW_TO_READ,
  HOW_TO_READ_SCORES,
  inOrder,
  mixHeading,
  mixInWords,
  standingsGrid,
  verdict,
} from './words.js';

const WIDTH = 100;

/** Words in so many first columns, and figures in the rest. */
const alignsOf = ([headings]: string[][], words: number): Align[] =>
  headings.map((_, column) => (column < words ? 'left' : 'right'));

const mixesOf = (standings: Standings) =>
  inOrder(standings).map((row) => [
    printable(row.name),
    mixInWords(row, standings.tournament.game),
  ]);

function asText(standings: Standings): string[] {
  const { game } = standings.tournament;
  const grid = standingsGrid(standings);
  const forfeits = allForfeitNotes(standings).flatMap(({ sentence, stderr }) => [
    '',
    ...wrap(sentence, WIDTH),
    ...stderr.map((line) => `  | ${line}`),
  ]);
  return [
    `Tournament: ${game.name}`,
    circumstances(standings),
    '',
    ...wrap(verdict(standings), WIDTH),
    '',
    ...alignColumns(grid, alignsOf(grid, 2)),
    '',
    ...HOW_TO_READ,
    '',
    mixHeading(game),
    ...alignColumns(mixesOf(standings)),
    '',
    HOW_TO_READ_SCORES,
    ...crossTableAsText(standings),
    ...(hasForfeits(standings) ? ['', HOW_FORFEITS_COUNT, ...forfeits] : []),
  ];
}

/** A table that is too wide goes on in blocks, one beneath another. */
function crossTableAsText(standings: Standings): string[] {
  const grid = crossGrid(standings);
  const block = (from: number, to: number) =>
    alignColumns(
      grid.map((cells) => [cells[0], ...cells.slice(from, to)]),
      alignsOf(grid, 1),
    );
  const lines: string[] = [];
  for (let from = 1, to = 2; from < grid[0].length; from = to++) {
    while (to < grid[0].length && widest(block(from, to + 1).slice(0, 1)) <= WIDTH) to++;
    lines.push('', ...block(from, to));
  }
  return lines.slice(1);
}

function asMarkdown(standings: Standings): string[] {
  const { game } = standings.tournament;
  const table = (grid: string[][], words: number, names: number) =>
    markdownTable(
      grid.map((cells, row) =>
        cells.map((cell, at) => (row === 0 || at === names ? escapeMarkdown(cell) : cell)),
      ),
      alignsOf(grid, words),
    );
  const forfeits = allForfeitNotes(standings).flatMap(({ sentence, stderr }) => [
    '',
    escapeMarkdown(sentence),
    ...(stderr.length > 0 ? ['', ...stderr.map((line) => `    ${line}`)] : []),
  ]);
  return [
    `## Tournament: ${escapeMarkdown(game.name)}`,
    '',
    circumstances(standings),
    '',
    escapeMarkdown(verdict(standings)),
    '',
    ...table(standingsGrid(standings), 2, 1),
    '',
    ...HOW_TO_READ,
    '',
    `### ${escapeMarkdown(mixHeading(game))}`,
    '',
    ...mixesOf(standings).map((words) => `- ${escapeMarkdown(words.join(' '))}`),
    '',
    '### Cross-table',
    '',
    HOW_TO_READ_SCORES,
    '',
    ...table(crossGrid(standings), 1, 0),
    ...(hasForfeits(standings) ? ['', '### Forfeits', '', HOW_FORFEITS_COUNT, ...forfeits] : []),
  ];
}

/** A row for each player. A place has two columns, because a spreadsheet takes 1-3 for a date. */
function asCsv(standings: Standings): string[] {
  const { tournament, scores } = standings;
  const [, columns] = axesOf(standings);
  const figure = (value: number | undefined) =>
    value === undefined ? '' : Number(value.toFixed(3));
  const rows = [
    [
      ...['Player', 'Best place', 'Worst place', 'Mean', 'Error', 'Worst'],
      ...['Won', 'Drawn', 'Lost', 'Forfeits', 'Mix', 'First fault'],
      ...columns.map(({ name }) => `vs ${printable(name)}`),
    ],
    ...inOrder(standings).map((row) => [
      printable(row.name),
      ...[row.places?.[0], row.places?.[1], row.mean, row.error, row.worst].map(figure),
      ...[row.won, row.drawn, row.lost, row.forfeits.length],
      mixInWords(row, tournament.game),
      forfeitNotes(row, tournament).at(0)?.sentence ?? '',
      ...columns.map(({ player }) => figure(scores[row.player][player]?.mean)),
    ]),
  ];
  return rows.map((cells) => cells.map(csvField).join(','));
}

const WRITERS: Record<TournamentFormat, (standings: Standings) => string[]> = {
  text: asText,
  markdown: asMarkdown,
  csv: asCsv,
  json: (standings) => [jsonText(tournamentJson(standings), 2)],
  svg: tournamentAsSvg,
};

export function formatTournament(standings: Standings, format: TournamentFormat): string {
  return `${WRITERS[format](standings).join('\n')}\n`;
}
