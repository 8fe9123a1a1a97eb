import type { MatchRecord } from '../../domain/gestures/match.js';
import { summaryAsCsv } from './csv.js';
import type { Format } from './formats.js';
import { summaryAsJson } from './json.js';
import { summaryAsMarkdown } from './markdown.js';
import { summaryAsSvg } from './svg.js';
import { summaryAsText } from './text.js';
import { matchAsTranscript } from './transcript.js';

const WRITERS: Record<Format, (record: MatchRecord) => string[]> = {
  text: summaryAsText,
  markdown: summaryAsMarkdown,
  csv: summaryAsCsv,
  json: summaryAsJson,
  svg: summaryAsSvg,
  transcript: matchAsTranscript,
};

export function formatSummary(record: MatchRecord, format: Format): string {
  return `${WRITERS[format](record).join('\n')}\n`;
}

/** Several summaries in one document. Only prose can be joined so. */
export function formatSummaries(records: readonly MatchRecord[], format: 'text' | 'markdown') {
  const between = format === 'text' ? `\n${'-'.repeat(72)}\n\n` : '\n';
  return records.map((record) => formatSummary(record, format)).join(between);
}
