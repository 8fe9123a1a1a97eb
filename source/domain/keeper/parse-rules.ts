import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { escapeControls, printable } from '../words.js';
import { Draft } from './draft.js';
import type { Game } from './game.js';
import { gestureRules } from './gesture-rules.js';
import { idFromFileName, stemOf, UNNAMED } from './ids.js';
import { Problems } from './problems.js';
import { readDocument } from './readers/document.js';
import { looksLikeJson, parseJson } from './readers/json.js';
import { readPlainText } from './readers/plain-text.js';
import { LONGEST_PHRASE } from './schema.js';
import { ODD_SPACES, tidy } from './text.js';

export interface ParseOptions {
  /** The file's name: shown in errors, and the game's id and name unless it gives its own. */
  readonly file?: string;
}

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, { file }: ParseOptions = {}): Game {
  refuseUnusable(text, file);
  const problems = new Problems(file);
  const plain = text
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replace(ODD_SPACES, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^```.*/gm, '');

  const { about, rules } = looksLikeJson(plain)
    ? readDocument(parseJson(plain, problems), problems)
    : { about: {}, rules: readTextRules(plain, problems) };
  if (problems.any) throw problems.toError();

  const id = idFromFileName(file ?? UNNAMED);
  const name = tidy(escapeControls(stemOf(file ?? '')).slice(0, LONGEST_PHRASE)) || id;
  return frozen({ id, name, description: '', menu: {}, ...about, ...rules });
}

/** One game is handed to every caller, and what is worked out from it is remembered. */
function frozen<Value extends object>(value: Value): Value {
  for (const part of Object.values(value) as unknown[]) {
    if (typeof part === 'object' && part !== null) frozen(part);
  }
  return Object.freeze(value);
}

function readTextRules(text: string, problems: Problems) {
  const draft = new Draft(problems);
  readPlainText(text, draft);
  return gestureRules(draft);
}

export function tooLarge(file: string): InputError {
  const megabytes = LIMITS.ruleFileBytes / 2 ** 20;
  return new InputError(
    `${printable(file)} is too large: a rule file has at most ${megabytes} MB.`,
  );
}

function refuseUnusable(text: string, file = 'The rule file'): void {
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(file);
  if (text.trim() === '') throw new InputError(`${printable(file)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(file)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
}
