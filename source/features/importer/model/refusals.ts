// Explains why a file has no rules that we can read: its format, or a limit.
import { InputError } from '#domain/errors.js';
import { RulesError, tooLarge } from '#domain/keeper/problems.js';
import { LIMITS } from '#domain/limits.js';
import { grouped, printable } from '#domain/words.js';
import { guessedLanguage, literalsIn, LONGEST_PROGRAM, type Language } from './code.js';
import { hasTooManyBlocks, MOST_BLOCKS } from './markdown.js';
import { NO_RULES } from './plain-text.js';
import { codeReaders, foundNoRules, MOST_READERS, type Attempt } from './readers.js';
import { LONGEST_PROSE } from './rows.js';

/** Unsupported formats, recognized by their first characters. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\s*[NE]FG \d/, 'a Gambit file, a format that throwdown does not read'],
  [/^(%PDF|\{\\rtf)/, 'a PDF or RTF document, not plain text'],
];
/** Unsupported formats, considered only if no rules were found. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\s*<[?!a-z]/i, 'HTML or XML, a format that throwdown does not read'],
  [
    /^(#include|(package|using|fn|func|public) .*[;{]$)/m,
    'a program in a language that throwdown does not read',
  ],
  [/^[\w ]+: *\n +(- |\w+:)/m, 'YAML, a format that throwdown does not read'],
];
const ADVICE = 'Write the rules as lines such as "bear beats ninja", as a table, or as JSON.';

export function refuseUnusable(text: string, file?: string): void {
  const name = file ?? 'The rule file';
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(name);
  if (text.trim() === '') throw new InputError(`${printable(name)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(name)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
  for (const [start, format] of SIGNATURES) if (start.test(text)) throw seemsToBe(format, file);
}

/** Why no part of a text gave rules, unless the problems of the `whole` attempt say it best. */
export function textWithoutRules(text: string, whole: Attempt): RulesError | undefined {
  const { file } = whole.draft.problems;
  const language = guessedLanguage(text);
  if (language) return programWithoutRules(text, language, file);
  const code = whole.result instanceof RulesError ? whole.result.problems[0].code : undefined;
  if (code === 'limit') return undefined;
  const hasNoRules = code === 'no-rules' || foundNoRules(whole);
  if (hasNoRules && text.length > LONGEST_PROSE)
    return overLimit(`among other text in at most ${grouped(LONGEST_PROSE)} characters`, file);
  if (text.length <= LONGEST_PROSE && hasTooManyBlocks(text))
    return overLimit(`in at most ${MOST_BLOCKS} tables and ${MOST_BLOCKS} code blocks`, file);
  // A README is not in the language of its examples.
  const [start] = text.split(/^ *```/m, 1);
  const format = OTHER_FORMATS.find(([look]) => look.test(start))?.[1];
  if (format) return seemsToBe(format, file);
  return hasNoRules
    ? new RulesError([{ line: 1, message: NO_RULES, code: 'no-rules' }], file)
    : undefined;
}

export function programWithoutRules(text: string, language: Language, file?: string): RulesError {
  const limits = `${grouped(LONGEST_PROGRAM)} characters and ${MOST_READERS} literals`;
  const count = codeReaders(literalsIn(text, language)).length;
  if (text.length > LONGEST_PROGRAM || count > MOST_READERS)
    return overLimit(`in a program of at most ${limits}`, file);
  const what = `${language}, but no literal in it says who beats whom, and code is never run`;
  return seemsToBe(what, file);
}

export function seemsToBe(what: string, file?: string): RulesError {
  const message = `This seems to be ${what}. ${ADVICE}`;
  return new RulesError([{ line: 1, message, code: 'no-rules' }], file);
}

function overLimit(where: string, file?: string): RulesError {
  const message = `The file is too long: rules are looked for ${where}. Copy them into a file of their own.`;
  return new RulesError([{ line: 1, message, code: 'limit' }], file);
}
