// A tournament's standings and cross-table, in each format.
import { jsonText } from '#domain/words.js';
import { asCsv } from '#report/csv.js';
import type { TournamentFormat } from '#report/formats.js';
import {
  columns,
  figuresAfter,
  heading,
  note,
  table,
  verbatim,
  type Report,
} from '#report/model.js';
import { joinLines, writeReport } from '#report/write.js';
import type { Standings } from '../model/standings.js';
import { tournamentJson } from './json.js';
import { disqualifiedInWords, leadInWords, verdict } from './verdict.js';
import {
  allForfeitNotes,
  axesOf,
  crossGrid,
  forfeitNotes,
  hasForfeits,
  HOW_FORFEITS_COUNT,
  HOW_TO_READ,
  HOW_TO_READ_SCORES,
  inOrder,
  invalidThrowsOf,
  mixHeading,
  mixInWords,
  standingsGrid,
  tournamentTerms,
} from './words.js';

function tournamentReport(standings: Standings): Report {
  const { game } = standings.tournament;
  const [ranking, scores] = [standingsGrid(standings), crossGrid(standings)];
  const mixes = inOrder(standings).map((row) => [row.name, mixInWords(row, game)]);
  return {
    title: `Tournament: ${game.name}`,
    subtitle: tournamentTerms(standings),
    width: 100,
    sections: [
      [
        verdict(standings),
        leadInWords(standings) ?? false,
        disqualifiedInWords(standings) ?? false,
      ],
      table(ranking, { align: figuresAfter(2, ranking), isTinted: (column) => column === 2 }),
      HOW_TO_READ.map(note),
      [heading(mixHeading(game)), columns(mixes)],
      [
        heading('Cross-table'),
        note(HOW_TO_READ_SCORES),
        table(scores, {
          align: figuresAfter(1, scores),
          isTinted: (column) => column > 0,
          splits: true,
        }),
      ],
      inOrder(standings).map(invalidThrowsOf),
      hasForfeits(standings) && [heading('Forfeits'), note(HOW_FORFEITS_COUNT)],
      ...allForfeitNotes(standings).map(({ sentence, stderr }) => [sentence, verbatim(stderr)]),
    ],
  };
}

/** A row for each player. A place has two columns, because a spreadsheet takes 1-3 for a date. */
function tournamentAsCsv(standings: Standings): string[] {
  const { tournament, scores } = standings;
  const [, opponents] = axesOf(standings);
  const figure = (value: number | undefined) =>
    value === undefined ? '' : Number(value.toFixed(3));
  const rows = [
    [
      ...['Player', 'Best place', 'Worst place', 'Mean', 'Error', 'Worst'],
      ...['Won', 'Drawn', 'Lost', 'Forfeits', 'Mix', 'First fault'],
      ...opponents.map(({ name }) => `vs ${name}`),
    ],
    ...inOrder(standings).map((row) => [
      row.name,
      ...[row.places?.[0], row.places?.[1], row.mean, row.error, row.worst].map(figure),
      ...[row.won, row.drawn, row.lost, row.forfeits.length],
      mixInWords(row, tournament.game),
      forfeitNotes(row, tournament).at(0)?.sentence ?? '',
      ...opponents.map(({ player }) => figure(scores[row.player][player]?.mean)),
    ]),
  ];
  return asCsv(rows);
}

export function formatTournament(standings: Standings, format: TournamentFormat): string {
  if (format === 'json') return joinLines([jsonText(tournamentJson(standings), 2)]);
  return joinLines(
    format === 'csv'
      ? tournamentAsCsv(standings)
      : writeReport(tournamentReport(standings), format),
  );
}
