// Other people's files. Only here is anything guessed, and what was assumed comes with the game.
import { InputError } from '#domain/errors.js';
import type { Game } from '#domain/keeper/game.js';
import { Problems, RulesError, tooLarge } from '#domain/keeper/problems.js';
import { readTree, type ReadOptions } from '#domain/keeper/read-rules.js';
import { ODD_SPACES } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { printable } from '#domain/words.js';
import { languageOf, literalsIn, literalsInLooseJson } from './code.js';
import {
  entriesAtTop,
  isDocument,
  isSetting,
  isUnknown,
  pongIn,
  readDocument,
} from './document.js';
import { entriesOf, looksLikeJson, parseJson, textOf } from './json.js';
import { entryCalled } from './own-fields.js';
import {
  attempt,
  best,
  foundNoRules,
  partsOfCode,
  partsOfData,
  partsOfText,
  type Attempt,
  type Part,
} from './parts.js';
import { amountsInData, amountsInText } from './passed-over.js';
import { NO_RULES } from './plain-text.js';
import type { Assumption, Reading } from './reading.js';

export interface Imported {
  readonly game: Game;
  /** Only if the file does not state which way its rules run. */
  readonly assumption?: Assumption;
  /** A field or a line that may give points, and was not read so. */
  readonly passedOver?: Mention;
}

/** Formats that give no rules, by their first characters. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\s*[NE]FG \d/, 'a Gambit file, a format that throwdown does not read'],
  [/^(%PDF|\{\\rtf)/, 'a PDF or RTF document, not plain text'],
];
/** What a text in which no rules were found may be. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\s*<[?!a-z]/i, 'HTML or XML, a format that throwdown does not read'],
  [
    /^(#include|(package|using|fn|func|public) .*[;{]$)/m,
    'a program in a language that throwdown does not read',
  ],
  [/^[\w ]+: *\n +(- |\w+:)/m, 'YAML, a format that throwdown does not read'],
];
const MEND = 'Write the rules as lines such as "bear beats ninja", as a table, or as JSON.';

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, { file }: ReadOptions = {}): Game {
  return importRules(text, { file }).game;
}

export function importRules(written: string, { file }: ReadOptions = {}): Imported {
  refuseUnusable(written, file);
  const text = written
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replace(ODD_SPACES, ' ')
    .replace(/[\u200b\ufeff]/g, '');
  for (const [start, format] of SIGNATURES) if (start.test(text)) throw seemsToBe(format, file);
  const unfenced = text.replace(/^```.*/gm, '');
  if (looksLikeJson(unfenced)) return importJson(unfenced, file);
  // JSON that was copied without its outer braces.
  if (/^\s*"[^"\n]*"\s*:/.test(unfenced)) {
    const imported = unlessRefused(() => importJson(`{${unfenced}\n}`, file));
    if (imported) return imported;
  }

  const named = languageOf('', file);
  const hasCodeBlocks = /^ *(```|<script)/m.test(text);
  const language = named ?? (hasCodeBlocks ? undefined : languageOf(text));
  const fromCode = language && importCode(literalsIn(text, language), file);
  if (fromCode) return fromCode;
  const program =
    language && `${language}, but no literal in it says who beats whom, and code is never run`;
  if (program && named) throw seemsToBe(program, file);

  const [whole, ...parts] = attempts(partsOfText(text), file);
  const found = best(parts, whole);
  // A README is not in the language of its examples.
  const [start] = text.split(/^ *```/m, 1);
  const format = program ?? OTHER_FORMATS.find(([look]) => look.test(start))?.[1];
  if (!found && format) throw seemsToBe(format, file);
  if (!found && foundNoRules(whole)) throw new RulesError([{ line: 1, message: NO_RULES }], file);
  return resultOf(found ?? whole, (reading) => amountsInText(text, reading));
}

function importCode(literals: readonly Property[], file?: string): Imported | undefined {
  const found = best(attempts(partsOfCode(literals), file));
  return found && resultOf(found, (reading) => amountsInData(literals, reading));
}

function importJson(text: string, file?: string): Imported {
  const problems = new Problems(file);
  const root = unlessRefused(() => parseJson(text, problems));
  if (!root) {
    const isLiteral = problems
      .toError()
      .problems.some(({ message }) => message.includes('double quotes'));
    const imported = isLiteral && importCode(literalsInLooseJson(text), file);
    if (imported) return imported;
    throw problems.toError();
  }
  const entries = entriesAtTop(root);
  const game = inOwnFormat(root, problems) ?? pongIn(entries, problems);
  if (game) return { game };

  const isWellFormed = !problems.any;
  const whole = attempt((reading) => readDocument(entries, reading), problems);
  const amounts = (reading: Reading) => amountsInData(entries, reading);
  if (!isWellFormed) return resultOf(whole, amounts);

  // The rules, or more of them, may be under a field that we do not know.
  const { result, reading } = whole;
  const hasRules = best([], whole) !== undefined;
  if (hasRules && result instanceof RulesError) throw result;
  const parts = hasRules
    ? partsOfData(entries.filter((entry) => isUnknown(entry) && !reading.recognizes(entry.name)))
    : partsOfData(entries, entries.filter(isSetting));
  const found = best(attempts(parts, file), whole);
  if (found) return resultOf(found, amounts);
  const isLost =
    reading.gestures.size < 2 || (result instanceof RulesError && result.problems.length > 2);
  if (isLost && entries.length > 1 && !isDocument(entries))
    throw seemsToBe(
      'JSON about something else: no part of it sets gestures against one another',
      file,
    );
  return resultOf(whole, amounts);
}

function attempts(parts: readonly Part[], file?: string): Attempt[] {
  return parts.map((part) => attempt(part, new Problems(file)));
}

function resultOf(
  { result, reading }: Attempt,
  findAmounts: (reading: Reading) => Mention | undefined,
): Imported {
  if (result instanceof RulesError) throw result;
  const passedOver = reading.worths.length > 0 ? undefined : findAmounts(reading);
  return { game: result, assumption: reading.assumption, passedOver };
}

function seemsToBe(what: string, file?: string): RulesError {
  return new RulesError([{ line: 1, message: `This seems to be ${what}. ${MEND}` }], file);
}

function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

/** A file that says it is our version 2 is held to that. One of version 1 may be looser. */
function inOwnFormat(root: Node, problems: Problems): Game | undefined {
  const entries = entriesOf(root);
  const [version, gestures] = ['version', 'gestures'].map(
    (name) => entryCalled(name, entries)?.value,
  );
  const hasOutcomes = ['beats', 'cycle', 'matrix'].some((name) => entryCalled(name, entries));
  if (textOf(version) === '2' && gestures?.type === 'array' && hasOutcomes)
    return readTree(root, problems);
  return problems.any
    ? undefined
    : unlessRefused(() => readTree(root, new Problems(problems.file)));
}

function refuseUnusable(text: string, file = 'The rule file'): void {
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(file);
  if (text.trim() === '') throw new InputError(`${printable(file)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(file)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
}
