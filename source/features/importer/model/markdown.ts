// A README: its code blocks and tables, and its prose without the decoration. Every function here
// preserves line numbers.
import { BULLET, endsInRelation, startsWithRelation } from './clauses.js';
import { looksLikeVerb } from './vocabulary.js';

const CODE_BLOCK =
  /^ *(```|~~~).*\n([^]*?)^ *\1|<(script)\b[^<\n]*>\n((?:(?!^ *<script)[^])*?)<\/script>/gm;
const TABLE = /^(?:[^|\n]*\|.*(?:\n|$)){3,}/gm;

/** A piece of a text, padded with newlines so that it keeps its line numbers. */
export interface Block {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const blank = (text: string) => text.replace(/[^\n]+/g, '');

function blockAt(whole: string, start: number, text: string): Block {
  return { text: blank(whole.slice(0, start)) + text, start, end: start + text.length };
}

/** Of a document's tables, and of its code blocks, only this many are read. */
export const MOST_BLOCKS = 100;

export const hasTooManyBlocks = (text: string) =>
  [CODE_BLOCK, TABLE].some((block) => (text.match(block)?.length ?? 0) > MOST_BLOCKS);

const firstMatches = (text: string, block: RegExp) =>
  [...text.matchAll(block)].slice(0, MOST_BLOCKS);

export const codeBlocksIn = (text: string): Block[] =>
  firstMatches(text, CODE_BLOCK).map((match) =>
    blockAt(text, match.index + match[0].indexOf('\n') + 1, match.at(2) ?? match[4]),
  );

export const tablesIn = (text: string): Block[] =>
  firstMatches(text, TABLE).map((match) => blockAt(text, match.index, match[0]));

export function without(blocks: readonly Block[], text: string): string {
  return blocks.reduceRight(
    (rest, { start, end }) =>
      rest.slice(0, start) + blank(rest.slice(start, end)) + rest.slice(end),
    text,
  );
}

const EMOJI = String.raw`(?:(?:\p{ExtPict}|\p{EMod}|\u200d|\ufe0f){1,12}|:[a-z_]{1,40}:)`;
const DECORATIONS: readonly (readonly [RegExp, string])[] = [
  [/!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|^ *> /gm, ''],
  [/\[([^\]\n]{0,200})\]\([^)\n]{0,500}\)/g, '$1'],
  [/<br ?\/?>/g, ', '],
  [/<\/?[a-z]\w*( [^<>\n]{0,500})?>/g, ''],
  [/\*{2,3}|\b_{1,2}|_{1,2}\b|`/g, ''],
  // An emoji beside a word is decoration. Alone in a cell it may be the result.
  [new RegExp(String.raw`${EMOJI} ?(?=\p{L})|(?<=[\p{L}.)]) ?${EMOJI}`, 'gu'), ' '],
  // Brackets with a number in them may give points, and stay.
  [/ ?(\*?)\((?![^)\n]{0,200}\b(double|triple|twice|points?)\b)[^()\d\n]{0,200}\)\1/g, ''],
  [/,? (because|since|by \w+ing) [^.|\d\n]{0,200}(?=[.|]|$)/gm, ''],
  // "A game in which rock beats scissors, ..." ends in a clause of its own.
  [/ (where|that|in which) (?=\p{L}+ \p{L}+ \p{L}+(,| and ))/gu, ', '],
  [/\b(the|an) (?=\p{L})|\ba (?=\p{L})(?!\p{L}*[^s\W]s \p{L})/giu, ''],
  [/\b(\p{L}{1,40}) (?:vs?\.?|versus) (\p{L}+)\P{L}{1,6}\1 wins?\b/giu, '$1 beats $2'],
  [/\b(\p{L}{1,40}) (?:vs?\.?|versus) (\p{L}+)\P{L}{1,6}\2 wins?\b/giu, '$1 loses to $2'],
  [/(?<=\p{L}) [-–—] (?=\p{L})/gu, ': '],
];

/** "* A **Heron** beats a Pike (it has a long bill)" is "* Heron beats Pike". */
export function undecorated(text: string): string {
  const plain = DECORATIONS.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), text);
  return withLeads(plain.split('\n')).join('\n');
}

/** About as long as a wrapped line, and not a heading or a row of a table. */
const FULL_LINE = /^(?!#)[^|]{61,300}$/;

/** Joins hard-wrapped lines, so that each paragraph is on its first line. */
export function unwrapped(text: string): string {
  const lines = text.split('\n');
  const joined = lines.map(() => '');
  let start = 0;
  lines.forEach((line, at) => {
    const isAfterFull = at > 0 && FULL_LINE.test(lines[at - 1]);
    const rest = line.replace(/^ *> /, '');
    if (isAfterFull && /^ *\p{L}[^|]*$/u.test(rest)) joined[start] += ` ${rest}`;
    else joined[(start = at)] = line;
  });
  return joined.join('\n');
}

/** Under "Rock", the line "- beats scissors" is about rock, and under "Rock beats:" so is "- scissors". */
function withLeads(lines: readonly string[]): string[] {
  let [subject, verb] = ['', ''];
  return lines.map((line) => {
    const text = line
      .replace(/^ *#+ /, '')
      .replace(BULLET, '')
      .replace(/: *$/, '')
      .trim();
    const words = text.split(/:? +/, 9);
    const isItem = BULLET.test(line);
    if (text === '') return line;
    if (words.length < 6 && /: *$/.test(line) && endsInRelation(text))
      [subject, verb] = [text, ' '];
    else if (subject && words.length < 4 && startsWithRelation([...words, '']) && /: *$/.test(line))
      verb = text;
    else if (subject && startsWithRelation(words)) return `${subject} ${words.join(' ')}`;
    else if (verb && isItem && words.length < 4) return `${subject} ${verb} ${text}`;
    else if (subject && isItem && words.length === 2 && looksLikeVerb(text))
      return `${subject} ${text}`;
    else {
      const isLead = words.length < 3 && !/[:|]/.test(text);
      if (isLead || !isItem) [subject, verb] = [isLead ? text : '', ''];
      return line;
    }
    return '';
  });
}
