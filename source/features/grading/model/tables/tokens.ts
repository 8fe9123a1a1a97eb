// A text as words and numbers. Spacing, borders and separators vary too much to be worth keeping.

export interface Token {
  /** A dash or a gap is a cell without a number. `rounds` is the "/100" of a table's corner. */
  readonly kind: 'word' | 'number' | 'dash' | 'gap' | 'rounds';
  /** In lower case. */
  readonly text: string;
  readonly line: number;
}

const KINDS = ['rounds', 'number', 'word', 'dash', 'gap'] as const;
const TOKEN = new RegExp(
  [
    String.raw`(?:/|\b(?:out )?of\b) *(\d+(?:,\d{3})*)`,
    String.raw`([-+]?\d+(?:\.\d+)?(?:e[-+]\d+)?)`,
    String.raw`(\p{L}[\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)?)`,
    '(-+)',
    String.raw`([,;|│\t] *(?=[,;|│\t])|(?<!\S)[.·](?!\S))`,
  ].join('|'),
  'gu',
);

function plain(line: string): string {
  return (
    line
      .normalize('NFKC')
      // Columns that are too narrow, as in "R  P  STot"
      .replace(/(?<=\p{L})Tot\b/gu, ' Tot')
      .toLowerCase()
      .replace(/\bn\/a\b/g, 'x')
      // "14 (100)" is a corner, unless the line has its losses in brackets.
      .replace(/(?<=\d) ?\((\d+)(?: rounds)?\)(?=[ |│]*$)(?<!\(\d+\).+)/, '/$1')
      // eslint-disable-next-line no-control-regex -- the colours of a captured terminal
      .replace(/\x1b\[[\d;?]*[a-z]|\p{DI}/gu, '')
      .replace(/[\p{Pd}−]/gu, '-')
      // A spreadsheet may write -7 as "(7)" or "7-".
      .replace(/(?<=^|[\s,;|│"])(?:\((\d+)\)|(\d+)-)(?=$|[\s,;|│"])/g, '-$1$2')
      // A percentage is never a cell.
      .replace(/(?<![\d.])[\d.]+ ?%/g, '')
      // "(R)ock", "Rock (R)" and "R (rock)"
      .replace(/\((\p{L})\)(?=\p{L})|(?<=\p{L} ?)\(\p{L}+\)/gu, '$1')
  );
}

/** A boxed table that was selected on a screen comes with whatever stood to the right of it. */
function cropped(lines: readonly string[]): string[] {
  let edge = -1;
  return lines.map((line) => {
    if (line.includes('┬')) edge = line.indexOf('┐');
    else if (!/[│┤┘]/.test(line.charAt(edge))) edge = -1;
    return edge < 0 ? line : line.slice(0, edge);
  });
}

export function tokensOf(text: string): Token[] {
  return cropped(text.split(/\r\n?|[\n\u2028\u2029]/)).flatMap((written, at) => {
    const tokens = Array.from(plain(written).matchAll(TOKEN), ([, ...groups]): Token => {
      const group = groups.findIndex(Boolean);
      return { kind: KINDS[group], text: groups[group], line: at + 1 };
    });
    // A border is no row, and the padding at either end of a line is no cell.
    return tokens.slice(tokens.findIndex(hasContent), tokens.findLastIndex(hasContent) + 1);
  });
}

export const hasContent = ({ kind }: Token) => kind !== 'dash' && kind !== 'gap';

export const valueOf = ({ text }: Token) => Number(text.replaceAll(',', '')) || 0;

/** In the form in which names are compared. */
export const phraseOf = (tokens: readonly Token[]) =>
  tokens
    .filter(hasContent)
    .map(({ text }) => text)
    .join(' ');
