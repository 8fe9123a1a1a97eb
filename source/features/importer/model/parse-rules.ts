// Reads rule files in other people's formats. What was assumed or left out comes with the game.
import { Draft } from '#domain/keeper/draft.js';
import type { Game } from '#domain/keeper/game.js';
import { orRulesError, Problems, RulesError } from '#domain/keeper/problems.js';
import { readTree } from '#domain/keeper/read-rules.js';
import { readSheet, SHEET_CORNER } from '#domain/keeper/sheet.js';
import { normalized } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { best, ifRefused } from './choice.js';
import { guessedLanguage, languageOf, literalsIn, literalsInLooseJson } from './code.js';
import { entriesAtTop, isSetting, isUnknown, pongIn, readDocument } from './document.js';
import { isOverLimit } from './evidence.js';
import { isOpen, type Assumption, type ImportOptions, type Question } from './import-draft.js';
import { entriesOf, looksLikeJson, parseJson, textOf } from './json.js';
import { entryCalled } from './own-fields.js';
import { attempt, codeReaders, dataReaders, textAttempts, type Attempt } from './readers.js';
import {
  programWithoutRules,
  refuseUnusable,
  shortened,
  textWithoutRules,
  whichWins,
  withoutRules,
} from './refusals.js';
import { delimitedRows } from './rows.js';
import { rivalFields, skippedIn, unreadIn } from './unread.js';

export interface Reading {
  readonly result: Game | RulesError;
  /** What was read, even if it is not a valid game. */
  readonly draft?: Draft;
  /** What the file cannot say, if that is why it was refused. */
  readonly question?: Question;
  /** Only if the file does not state which way its rules run. */
  readonly assumption?: Assumption;
  /** The other guesses, a sentence each. */
  readonly notes?: readonly string[];
  /** What may have been meant as a rule, and was not used. */
  readonly unread?: readonly Mention[];
}

const FENCE = /^```.*/gm;

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, options: ImportOptions = {}): Game {
  const { result } = chooseReading(text, options);
  if (result instanceof RulesError) throw result;
  return result;
}

/** The best reading of a file, whether it gives a game or problems. Throws if none fits. */
export function chooseReading(written: string, options: ImportOptions = {}): Reading {
  refuseUnusable(written, options.file);
  const text = normalized(written);
  const reading =
    asOwnSheet(text, options) ??
    asJson(text, options) ??
    asJsonWithoutBraces(text, options) ??
    asProgram(text, options);
  if (reading) return reading;
  const [whole, ...parts] = textAttempts(text, options);
  const found = best(parts, whole) ?? ifRefused(whole);
  if (!found) throw textWithoutRules(text, options);
  return readingOf(found, text);
}

/** A spreadsheet may have saved it again with another separator. */
function asOwnSheet(text: string, options: ImportOptions): Reading | undefined {
  const separator = text.startsWith(SHEET_CORNER) && text.charAt(SHEET_CORNER.length);
  if (!separator || !',;\t'.includes(separator) || !isOpen(options)) return undefined;
  const rows = delimitedRows(text, separator).map(({ cells }) => cells);
  const result = readSheet(rows, options.file);
  return result && { result };
}

function asJson(text: string, options: ImportOptions): Reading | undefined {
  const json = text.replace(FENCE, '');
  if (!looksLikeJson(json)) return undefined;
  const problems = new Problems(options.file);
  const root = orRulesError(() => parseJson(json, problems));
  if (!(root instanceof RulesError))
    return inOwnFormat(root, problems, options) ?? fromData(root, problems, options);
  const mayBeLiteral = root.problems.some(({ code }) => code === 'unquoted');
  return fromLiterals(mayBeLiteral ? literalsInLooseJson(json) : [], options) ?? { result: root };
}

function asJsonWithoutBraces(text: string, options: ImportOptions): Reading | undefined {
  const json = text.replace(FENCE, '');
  if (!/^\s*"[^"\n]*"\s*:/.test(json)) return undefined;
  const reading = orRulesError(() => asJson(`{${json}\n}`, options));
  return reading instanceof RulesError || reading?.result instanceof RulesError
    ? undefined
    : reading;
}

function asProgram(text: string, options: ImportOptions): Reading | undefined {
  const named = languageOf('', options.file);
  const language = named ?? guessedLanguage(text);
  const reading = language && fromLiterals(literalsIn(text, language), options);
  if (!reading && named) throw programWithoutRules(text, named, options);
  return reading;
}

function fromLiterals(literals: readonly Property[], options: ImportOptions): Reading | undefined {
  const found = best(codeReaders(literals).map((read) => attempt(read, options)));
  return found && readingOf(found, literals);
}

/** A file that declares our version 2 must be valid in it. Others may fall back on guessing. */
function inOwnFormat(root: Node, problems: Problems, options: ImportOptions): Reading | undefined {
  const field = (name: string) => entryCalled(name, entriesOf(root))?.value;
  const isVersion2 =
    textOf(field('version')) === '2' &&
    field('gestures')?.type === 'array' &&
    ['beats', 'cycle', 'matrix'].some(field);
  if ((!isVersion2 && problems.any) || !isOpen(options)) return undefined;
  const draft = new Draft(isVersion2 ? problems : new Problems(problems.file));
  draft.unlistedAreTies = options.unlisted === 'tie';
  const result = orRulesError(() => readTree(root, draft));
  return isVersion2 || !(result instanceof RulesError) ? { result, draft } : undefined;
}

function fromData(root: Node, problems: Problems, options: ImportOptions): Reading {
  const entries = entriesAtTop(root);
  const pong = pongIn(entries, problems);
  if (pong) return { result: pong };

  const syntaxError = problems.any ? problems.toError() : undefined;
  const whole = attempt((draft) => readDocument(entries, draft), options, problems);
  const { result, draft } = whole;
  // A bare list of names, or a matrix without them, is told what it lacks.
  const isBare = root.type === 'array' && root.items.at(0)?.type !== 'object';
  if (isBare && draft.claims.length === 0) draft.shape = 'certain';
  if (syntaxError) return ifRefused(whole) ?? { result: syntaxError };
  const hasRules = best([], whole) !== undefined;
  if (hasRules && result instanceof RulesError) return readingOf(whole, entries);

  // The rules, or more of them, may be under a field that we do not know.
  const readers = hasRules
    ? dataReaders(entries.filter((entry) => isUnknown(entry) && !draft.recognizes(entry.name)))
    : dataReaders(entries, entries.filter(isSetting));
  const parts = readers.map((read) => attempt(read, options));
  const found = best(parts, whole) ?? ifRefused(whole);
  if (!found) throw withoutRules('JSON', options);
  return readingOf(found, entries);
}

function readingOf({ result, draft }: Attempt, source: readonly Property[] | string): Reading {
  const { question, assumption, notes } = draft;
  if (question || isOverLimit(result)) return { result, question, notes };
  const skipped = skippedIn(source, draft);
  const isRefused = result instanceof RulesError;
  const examples = rivalFields(skipped, draft, isRefused);
  if (examples.size > 1)
    return { result: whichWins(examples, draft), question: { about: 'wins', examples } };
  const unread = unreadIn(source, skipped, draft);
  return {
    result: isRefused ? shortened(result, draft) : result,
    draft,
    assumption,
    notes,
    unread,
  };
}
