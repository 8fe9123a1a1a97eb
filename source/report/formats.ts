/** The formats in which a match can be captured, apart from the code that writes them. */
export const FORMATS = {
  text: { label: 'Plain text', extension: 'txt' },
  markdown: { label: 'Markdown', extension: 'md' },
  csv: { label: 'CSV, for a spreadsheet', extension: 'csv' },
  json: { label: 'JSON', extension: 'json' },
  svg: { label: 'SVG picture', extension: 'svg' },
  transcript: { label: 'Transcript of every throw', extension: 'transcript.txt' },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_IDS = Object.keys(FORMATS) as Format[];

export const TOURNAMENT_FORMATS = ['text', 'markdown', 'csv', 'json', 'svg'] as const;

export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];
