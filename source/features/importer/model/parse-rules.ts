// Reads rule files in other people's formats. Whatever was assumed is returned with the game.
import { InputError } from '#domain/errors.js';
import { Draft } from '#domain/keeper/draft.js';
import type { Game } from '#domain/keeper/game.js';
import {
  orRulesError,
  Problems,
  RulesError,
  tooLarge,
  type Problem,
} from '#domain/keeper/problems.js';
import { readTree, type ReadOptions } from '#domain/keeper/read-rules.js';
import { normalized } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { grouped, printable } from '#domain/words.js';
import {
  languageOf,
  literalsIn,
  literalsInLooseJson,
  LONGEST_PROGRAM,
  type Language,
} from './code.js';
import {
  entriesAtTop,
  isDocument,
  isSetting,
  isUnknown,
  pongIn,
  readDocument,
} from './document.js';
import type { Assumption, ImportDraft } from './import-draft.js';
import { entriesOf, looksLikeJson, parseJson, textOf } from './json.js';
import { hasTooManyBlocks, MOST_BLOCKS } from './markdown.js';
import { entryCalled } from './own-fields.js';
import { NO_RULES } from './plain-text.js';
import {
  attempt,
  attempts,
  best,
  codeReaders,
  dataReaders,
  foundNoRules,
  MOST_READERS,
  textReaders,
  type Attempt,
} from './readers.js';
import { LONGEST_PROSE } from './rows.js';
import { amountsInData, amountsInText } from './unread-points.js';

export interface Imported {
  readonly game: Game;
  /** Only if the file does not state which way its rules run. */
  readonly assumption?: Assumption;
  /** A field or a line that may give points, and was not read as points. */
  readonly unreadPoints?: Mention;
}

interface Chosen extends Omit<Imported, 'game'> {
  readonly result: Game | RulesError;
  /** What was read, even if it is not a valid game. */
  readonly draft?: Draft;
}

/** Returns undefined if the text is not of its kind. */
type Format = (text: string, file?: string) => Chosen | undefined;

/** Tried in this order. Whatever is left is read as plain text or Markdown. */
const FORMATS: readonly Format[] = [asJson, asJsonWithoutBraces, asProgram];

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
const FENCE = /^```.*/gm;
const ADVICE = 'Write the rules as lines such as "bear beats ninja", as a table, or as JSON.';

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, { file }: ReadOptions = {}): Game {
  return importRules(text, { file }).game;
}

export function importRules(text: string, { file }: ReadOptions = {}): Imported {
  const { result, assumption, unreadPoints } = chooseReading(text, file);
  if (result instanceof RulesError) throw result;
  return { game: result, assumption, unreadPoints };
}

/** The reading that fits a file best, whether it gives a game or problems. */
export function chooseReading(written: string, file?: string): Chosen {
  refuseUnusable(written, file);
  const text = normalized(written);
  for (const [start, format] of SIGNATURES) if (start.test(text)) return seemsToBe(format, file);
  for (const format of FORMATS) {
    const chosen = format(text, file);
    if (chosen) return chosen;
  }
  return asText(text, file);
}

function asJson(text: string, file?: string): Chosen | undefined {
  const json = text.replace(FENCE, '');
  if (!looksLikeJson(json)) return undefined;
  const problems = new Problems(file);
  const root = orRulesError(() => parseJson(json, problems));
  if (!(root instanceof RulesError)) return inOwnFormat(root, problems) ?? fromData(root, problems);
  const mayBeLiteral = root.problems.some(({ code }) => code === 'unquoted');
  return fromLiterals(mayBeLiteral ? literalsInLooseJson(json) : [], file) ?? { result: root };
}

function asJsonWithoutBraces(text: string, file?: string): Chosen | undefined {
  const json = text.replace(FENCE, '');
  const chosen = /^\s*"[^"\n]*"\s*:/.test(json) ? asJson(`{${json}\n}`, file) : undefined;
  return chosen?.result instanceof RulesError ? undefined : chosen;
}

function asProgram(text: string, file?: string): Chosen | undefined {
  const named = languageOf('', file);
  const language = named ?? guessedLanguage(text);
  const chosen = language && fromLiterals(literalsIn(text, language), file);
  return chosen ?? (named && programWithoutRules(text, named, file));
}

function asText(text: string, file?: string): Chosen {
  const [whole, ...parts] = attempts(textReaders(text), file);
  const found = best(parts, whole);
  const chosen = chosenFrom(found ?? whole, (draft) => amountsInText(text, draft));
  if (found) return chosen;

  const language = guessedLanguage(text);
  if (language) return programWithoutRules(text, language, file);
  const code = whole.result instanceof RulesError ? whole.result.problems[0].code : undefined;
  if (code === 'limit') return chosen;
  const hasNoRules = code === 'no-rules' || foundNoRules(whole);
  if (hasNoRules && text.length > LONGEST_PROSE)
    return overLimit(`among other text in at most ${grouped(LONGEST_PROSE)} characters`, file);
  if (text.length <= LONGEST_PROSE && hasTooManyBlocks(text))
    return overLimit(`in at most ${MOST_BLOCKS} tables and ${MOST_BLOCKS} code blocks`, file);
  // A README is not in the language of its examples.
  const [start] = text.split(/^ *```/m, 1);
  const format = OTHER_FORMATS.find(([look]) => look.test(start))?.[1];
  if (format) return seemsToBe(format, file);
  return hasNoRules ? refusal(NO_RULES, 'no-rules', file) : chosen;
}

/** A text with code blocks is a document about a program, and not a program. */
const guessedLanguage = (text: string) =>
  /^ *(```|<script)/m.test(text) ? undefined : languageOf(text);

function programWithoutRules(text: string, language: Language, file?: string): Chosen {
  if (
    text.length > LONGEST_PROGRAM ||
    codeReaders(literalsIn(text, language)).length > MOST_READERS
  ) {
    const limits = `${grouped(LONGEST_PROGRAM)} characters and ${MOST_READERS} literals`;
    return overLimit(`in a program of at most ${limits}`, file);
  }
  return seemsToBe(
    `${language}, but no literal in it says who beats whom, and code is never run`,
    file,
  );
}

function fromLiterals(literals: readonly Property[], file?: string): Chosen | undefined {
  const found = best(attempts(codeReaders(literals), file));
  return found && chosenFrom(found, (draft) => amountsInData(literals, draft));
}

/** A file that declares our version 2 must be valid in it. Others may fall back on guessing. */
function inOwnFormat(root: Node, problems: Problems): Chosen | undefined {
  const field = (name: string) => entryCalled(name, entriesOf(root))?.value;
  const isVersion2 =
    textOf(field('version')) === '2' &&
    field('gestures')?.type === 'array' &&
    ['beats', 'cycle', 'matrix'].some(field);
  if (!isVersion2 && problems.any) return undefined;
  const draft = new Draft(isVersion2 ? problems : new Problems(problems.file));
  const result = orRulesError(() => readTree(root, draft));
  return isVersion2 || !(result instanceof RulesError) ? { result, draft } : undefined;
}

function fromData(root: Node, problems: Problems): Chosen {
  const { file } = problems;
  const entries = entriesAtTop(root);
  const pong = orRulesError(() => pongIn(entries, problems));
  if (pong) return { result: pong };

  const isWellFormed = !problems.any;
  const whole = attempt((draft) => readDocument(entries, draft), problems);
  const amounts = (draft: ImportDraft) => amountsInData(entries, draft);
  const { result, draft } = whole;
  const hasRules = best([], whole) !== undefined;
  if (!isWellFormed || (hasRules && result instanceof RulesError))
    return chosenFrom(whole, amounts);

  // The rules, or more of them, may be under a field that we do not know.
  const parts = hasRules
    ? dataReaders(entries.filter((entry) => isUnknown(entry) && !draft.recognizes(entry.name)))
    : dataReaders(entries, entries.filter(isSetting));
  const found = best(attempts(parts, file), whole);
  const isUnrelated =
    draft.gestures.size < 2 || (result instanceof RulesError && result.problems.length > 2);
  if (found || !isUnrelated || entries.length < 2 || isDocument(entries))
    return chosenFrom(found ?? whole, amounts);
  return seemsToBe(
    'JSON about something else: no part of it sets gestures against one another',
    file,
  );
}

function chosenFrom(
  { result, draft }: Attempt,
  findAmounts: (draft: ImportDraft) => Mention | undefined,
): Chosen {
  const mayHavePoints = !(result instanceof RulesError) && draft.pointsClaims.length === 0;
  const unreadPoints = mayHavePoints ? findAmounts(draft) : undefined;
  return { result, draft, assumption: draft.assumption, unreadPoints };
}

function refusal(message: string, code: Problem['code'], file?: string): Chosen {
  return { result: new RulesError([{ line: 1, message, code }], file) };
}

const seemsToBe = (what: string, file?: string) =>
  refusal(`This seems to be ${what}. ${ADVICE}`, 'no-rules', file);

const overLimit = (where: string, file?: string) =>
  refusal(
    `The file is too long: rules are looked for ${where}. Copy them into a file of their own.`,
    'limit',
    file,
  );

function refuseUnusable(text: string, file = 'The rule file'): void {
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(file);
  if (text.trim() === '') throw new InputError(`${printable(file)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(file)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
}
