import type { MatchRecord } from '#domain/gestures/setup.js';
import { FORMAT_IDS, type Format } from '#report/formats.js';
import { summaryAsCsv } from './csv.js';
import { summaryAsJson } from './json.js';
import { summaryAsMarkdown } from './markdown.js';
import { summaryAsSvg } from './svg.js';
import { summaryAsText } from './text.js';
import { matchAsTranscript } from './transcript.js';

const WRITERS: Record<Format, (record: MatchRecord) => Iterable<string>> = {
  text: summaryAsText,
  markdown: summaryAsMarkdown,
  csv: summaryAsCsv,
  json: summaryAsJson,
  svg: summaryAsSvg,
  transcript: matchAsTranscript,
};

const PART_LENGTH = 64 * 1024;

/** A summary in parts to write one after another, so that a long one is never held whole. */
export function* summaryInParts(record: MatchRecord, format: Format): Generator<string> {
  let part = '';
  for (const line of WRITERS[format](record)) {
    part += `${line}\n`;
    if (part.length < PART_LENGTH) continue;
    yield part;
    part = '';
  }
  yield part;
}

export function formatSummary(record: MatchRecord, format: Format): string {
  return [...summaryInParts(record, format)].join('');
}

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
