// Reads rule files in other people's formats. Whatever was assumed is returned with the game.
import { Draft } from '#domain/keeper/draft.js';
import type { Game } from '#domain/keeper/game.js';
import { orRulesError, Problems, RulesError } from '#domain/keeper/problems.js';
import { readTree, type ReadOptions } from '#domain/keeper/read-rules.js';
import { normalized } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { guessedLanguage, languageOf, literalsIn, literalsInLooseJson } from './code.js';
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
import { entryCalled } from './own-fields.js';
import {
  attempt,
  attempts,
  best,
  codeReaders,
  dataReaders,
  textReaders,
  type Attempt,
} from './readers.js';
import { programWithoutRules, refuseUnusable, seemsToBe, textWithoutRules } from './refusals.js';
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

const FENCE = /^```.*/gm;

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

/** The best reading of a file, whether it gives a game or problems. Throws if none fits. */
export function chooseReading(written: string, file?: string): Chosen {
  refuseUnusable(written, file);
  const text = normalized(written);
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
  if (!/^\s*"[^"\n]*"\s*:/.test(json)) return undefined;
  const chosen = orRulesError(() => asJson(`{${json}\n}`, file));
  return chosen instanceof RulesError || chosen?.result instanceof RulesError ? undefined : chosen;
}

function asProgram(text: string, file?: string): Chosen | undefined {
  const named = languageOf('', file);
  const language = named ?? guessedLanguage(text);
  const chosen = language && fromLiterals(literalsIn(text, language), file);
  if (!chosen && named) throw programWithoutRules(text, named, file);
  return chosen;
}

function asText(text: string, file?: string): Chosen {
  const [whole, ...parts] = attempts(textReaders(text), file);
  const found = best(parts, whole);
  const refusal = found ? undefined : textWithoutRules(text, whole);
  if (refusal) throw refusal;
  return chosenFrom(found ?? whole, (draft) => amountsInText(text, draft));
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
  const pong = pongIn(entries, problems);
  if (pong) return { result: pong };

  const isWellFormed = !problems.any;
  const whole = attempt((draft) => readDocument(entries, draft), problems);
  const amounts = (draft: ImportDraft) => amountsInData(entries, draft);
  const { result, draft } = whole;
  const hasRules = best([], whole) !== undefined;
  if (!isWellFormed || (hasRules && result instanceof RulesError))
    return chosenFrom(whole, amounts);

  // The rules, or more of them, may be under a field that we do not know.
  const readers = hasRules
    ? dataReaders(entries.filter((entry) => isUnknown(entry) && !draft.recognizes(entry.name)))
    : dataReaders(entries, entries.filter(isSetting));
  const found = best(attempts(readers, file), whole);
  const isUnrelated =
    draft.gestures.size < 2 || (result instanceof RulesError && result.problems.length > 2);
  if (found || !isUnrelated || entries.length < 2 || isDocument(entries))
    return chosenFrom(found ?? whole, amounts);
  throw seemsToBe(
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
