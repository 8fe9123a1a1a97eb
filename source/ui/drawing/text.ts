import { pad, widest, widthOf } from '../../format/columns.js';
import type { Size } from '../../platform/terminal/painter.js';
import { theme, type Paint } from '../theme.js';

// eslint-disable-next-line no-control-regex -- colour codes start with an escape
const COLOUR_CODES = /(\x1b\[[\d;]*m)/;
const segmenter = new Intl.Segmenter();

/** What a reader takes for single characters. */
export function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Cuts coloured text to a width, marking the cut and keeping the codes that end its colours. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const clipPart = (part: string) => {
    if (room < 0) return '';
    let kept = '';
    for (const character of charactersOf(part)) {
      room -= widthOf(character);
      if (room < 0) return `${kept}…`;
      kept += character;
    }
    return kept;
  };
  return text
    .split(COLOUR_CODES)
    .map((part, at) => (at % 2 === 1 ? part : clipPart(part)))
    .join('');
}

/** Breaks plain text at spaces, and within a word that is longer than a line. */
export function paragraph(text: string, width: number, paint: Paint = theme.plain): string[] {
  const lines = [''];
  let used = 0;
  const add = (piece: string, gap: string) => {
    const size = widthOf(piece);
    if (used > 0 && used + gap.length + size > width) {
      lines.push('');
      used = 0;
    }
    const added = used > 0 ? gap + piece : piece;
    lines[lines.length - 1] += added;
    used += widthOf(added);
  };
  for (const word of text.split(' ')) {
    const pieces = widthOf(word) > width ? charactersOf(word) : [word];
    pieces.forEach((piece, at) => add(piece, at === 0 ? ' ' : ''));
  }
  return lines.map((line) => paint(line));
}

/** One text at each end of a line. The left one gives way. */
export function spread(left: string, right: string, width: number): string {
  const room = width - widthOf(right);
  return pad(clip(left, room - 1), room) + right;
}

export function centred(lines: readonly string[], width: number): string[] {
  return lines.map((line) => pad(clip(line, width), width, 'center'));
}

/** Lines in the middle of an area, still aligned with one another. */
export function centredBlock(lines: readonly string[], { width, height }: Size): string[] {
  const indent = ' '.repeat(Math.max(0, width - widest(lines)) >> 1);
  return midHeight(
    lines.map((line) => indent + line),
    height,
  );
}

/** Blank lines above, so that the lines stand in the middle of a height. */
export function midHeight(lines: readonly string[], height: number): string[] {
  return [...blanks((height - lines.length) >> 1), ...lines];
}

export function blanks(count: number): string[] {
  return Array.from({ length: count }, () => '');
}

/** Blocks of lines next to one another, each centred in a column of this width. */
export function sideBySide(blocks: readonly (readonly string[])[], width: number): string[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return blanks(height).map((_, row) =>
    blocks.map((block) => centred([block.at(row) ?? ''], width)[0]).join(''),
  );
}

/** A row of a list. The pointer shows the selection where there is no colour. */
export function listRow(text: string, selected: boolean): string {
  return selected ? theme.selected(`❯ ${text}`) : `  ${text}`;
}

/** The first of the rows that fit, such that the selected one is as near the middle as can be. */
export function firstShown(selected: number, count: number, room: number): number {
  return Math.max(0, Math.min(selected - (room >> 1), count - room));
}

/** "[Table]  Habits" */
export function tabs(names: readonly string[], current: number): string {
  return names
    .map((name, at) => (at === current ? theme.selected(`[${name}]`) : theme.quiet(` ${name} `)))
    .join(' ');
}

/** Paragraphs with a blank line between each two. */
export function paragraphs(texts: readonly string[], width: number): string[] {
  return texts.flatMap((text) => ['', ...paragraph(text, width)]).slice(1);
}

/** The lines that fit a height, the last of them saying so if some do not. */
export function cutTo(lines: readonly string[], height: number, notice = '…'): readonly string[] {
  return lines.length <= height ? lines : [...lines.slice(0, height - 1), theme.quiet(notice)];
}
