import { isPlayedByName } from '#domain/gestures/game.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { FORMAT_IDS, type Format } from '#report/formats.js';
import { note, type Report, type ScoreTable } from '#report/model.js';
import { joinLines, writeReport } from '#report/write.js';
import { summaryAsCsv } from './csv.js';
import { gridOf, keyHeadings } from './grid.js';
import { summaryAsJson } from './json.js';
import { transcriptOf } from './transcript.js';
import { factsOf, howToRead, luckSentence, matchTerms } from './words.js';

export function summaryReport(record: MatchRecord, nameOf?: (id: string) => string): Report {
  const { setup } = record;
  const { game } = setup;
  const keys = keyHeadings(game);
  const scores: ScoreTable = {
    kind: 'scores',
    sides: setup.names,
    grid: gridOf(record, game.gestures),
    caption: howToRead(setup),
    facts: factsOf(record),
    short: keys && {
      grid: gridOf(record, keys),
      legend: keys.map((key, at) => `${key} ${game.gestures[at]}`).join(', '),
    },
    sparseHeading: isPlayedByName(game) ? `against ${setup.possessive(1)}` : undefined,
  };
  return {
    title: game.name,
    subtitle: matchTerms(record, nameOf),
    sections: [scores, note(luckSentence(record))],
  };
}

/** A log may have millions of throws, so the formats that list them make one line at a time. */
export function* summaryLines(record: MatchRecord, format: Format): Iterable<string> {
  switch (format) {
    case 'csv':
      return yield* summaryAsCsv(record);
    case 'json':
      return yield* summaryAsJson(record);
    case 'transcript':
      yield* transcriptOf(record);
      return yield* ['', ...summaryLines(record, 'text')];
    default:
      yield* writeReport(summaryReport(record), format);
  }
}

export const formatSummary = (record: MatchRecord, format: Format): string =>
  joinLines(summaryLines(record, format));

/** Several summaries in one document. Only prose can be joined so. */
export function formatSummaries(records: readonly MatchRecord[], format: 'text' | 'markdown') {
  const between = format === 'text' ? `\n${'-'.repeat(72)}\n\n` : '\n';
  return records.map((record) => formatSummary(record, format)).join(between);
}

export const summaryOf = (record: MatchRecord) => ({
  name: record.setup.game.id,
  formats: FORMAT_IDS,
  write: (format: Format) => formatSummary(record, format),
});
