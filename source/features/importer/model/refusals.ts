// Explains why a file has no rules that we can read: what it seems to be, or a limit.
import { InputError } from '#domain/errors.js';
import { RulesError, tooLarge } from '#domain/keeper/problems.js';
import { LIMITS } from '#domain/limits.js';
import { grouped, listed, printable, quoted } from '#domain/words.js';
import { guessedLanguage, literalsIn, LONGEST_PROGRAM, type Language } from './code.js';
import { unmatchedTable } from './heading.js';
import type { ImportDraft, ImportOptions } from './import-draft.js';
import { hasTooManyBlocks, MOST_BLOCKS } from './markdown.js';
import { trialsOn } from './plain-text.js';
import { codeReaders, MOST_READERS } from './readers.js';
import { LONGEST_PROSE } from './rows.js';

/** Unsupported formats, recognized by their first characters. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\s*[NE]FG \d/, 'a Gambit file'],
  [/^(%PDF|\{\\rtf)/, 'a PDF or RTF document'],
];
/** Unsupported formats, considered only if no rules were found. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\s*<(\?xml|!doctype|html|table)/i, 'HTML or XML'],
  [
    /^(#include|(package|using|fn|func|public) .*[;{]$)/m,
    'a program in a language other than JavaScript or Python',
  ],
  [/^[\w ]+: *\n +(- |\w+:)/m, 'YAML'],
];
const ACCEPTED =
  'lines such as "bear beats ninja", a table with the same gestures across the top and down the side, ' +
  'or JSON such as { "beats": { "bear": ["ninja"] } }';

export function refuseUnusable(text: string, file?: string): void {
  const name = file ?? 'The rule file';
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(name);
  if (text.trim() === '') throw new InputError(`${printable(name)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(name)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
  for (const [start, format] of SIGNATURES)
    if (start.test(text)) throw withoutRules(format, { file });
}

/** Why no part of a text gave rules. */
export function textWithoutRules(text: string, options: ImportOptions): RulesError {
  const language = guessedLanguage(text);
  if (language) return programWithoutRules(text, language, options);
  if (text.length > LONGEST_PROSE)
    return overLimit(`among other text in at most ${grouped(LONGEST_PROSE)} characters`, options);
  if (hasTooManyBlocks(text))
    return overLimit(`in at most ${MOST_BLOCKS} tables and ${MOST_BLOCKS} code blocks`, options);
  // A README is not in the language of its examples.
  const [start] = text.split(/^ *```/m, 1);
  const format = OTHER_FORMATS.find(([look]) => look.test(start))?.[1];
  const trials = trialsOn(text);
  const unmatched = trials.map(({ rows }) => unmatchedTable(rows)).find(Boolean);
  const table = trials.some(({ grid }) => grid) ? 'a table' : unmatched;
  return withoutRules(format ?? table ?? 'plain text or Markdown', options);
}

export function programWithoutRules(
  text: string,
  language: Language,
  options: ImportOptions,
): RulesError {
  const limits = `${grouped(LONGEST_PROGRAM)} characters and ${MOST_READERS} literals`;
  const count = codeReaders(literalsIn(text, language)).length;
  if (text.length > LONGEST_PROGRAM || count > MOST_READERS)
    return overLimit(`in a program of at most ${limits}`, options);
  return withoutRules(`${language}, which is never run`, options);
}

export function withoutRules(what: string, { file, wins, multipliers }: ImportOptions): RulesError {
  const rules =
    wins === undefined ? (multipliers ? 'multipliers' : 'rules') : `wins under ${quoted(wins)}`;
  const accepted = multipliers ? 'them from a table of numbers, such as 2, 0.5 and 0' : ACCEPTED;
  const message = `No ${rules} were found in what seems to be ${what}; throwdown reads ${accepted}.`;
  return new RulesError([{ line: 1, message, code: 'no-rules' }], file);
}

/** A text with no word for winning and many pairs missing may be no game, so they are not listed. */
export function shortened(refusal: RulesError, draft: ImportDraft): RulesError {
  const [first, ...others] = refusal.problems;
  const areMissing = others.length > 2 && refusal.problems.every(({ code }) => code === 'unlisted');
  if (!areMissing || draft.plainClaims > 0 || draft.shape === 'certain') return refusal;
  const pair = first.pair?.map((name) => quoted(name)).join(' against ') ?? '';
  const message = `This seems to be a game of ${draft.gestures.size} gestures, but many pairs have no outcome, such as ${pair}; if they are ties, use --unlisted tie.`;
  return new RulesError([{ ...first, message }], draft.options.file);
}

export function whichWins(fields: ReadonlyMap<string, string>, draft: ImportDraft): RulesError {
  const names = listed([...fields.keys()].map((name) => quoted(name)));
  const message = `${names} each name gestures, and only one can list the wins. Name that one with --wins.`;
  return new RulesError([{ line: draft.claims[0].other.line, message }], draft.options.file);
}

function overLimit(where: string, { file }: ImportOptions): RulesError {
  const message = `The file is too long: rules are looked for ${where}. Copy them into a file of their own.`;
  return new RulesError([{ line: 1, message, code: 'limit' }], file);
}
