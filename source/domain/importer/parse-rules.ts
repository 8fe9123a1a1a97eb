// Other people's files. Only here is anything guessed, and what was assumed comes with the game.
import { InputError } from '../errors.js';
import type { Game } from '../keeper/game.js';
import { Problems, RulesError, tooLarge } from '../keeper/problems.js';
import { type ReadOptions, readTree } from '../keeper/read-rules.js';
import { ODD_SPACES } from '../keeper/text.js';
import type { Node } from '../keeper/tree.js';
import { LIMITS } from '../limits.js';
import { printable } from '../words.js';
import { entriesAtTop, pongIn, readDocument } from './document.js';
import { looksLikeJson, parseJson, textOf } from './json.js';
import { entryCalled } from './own-fields.js';
import { readPlainText } from './plain-text.js';
import { type Assumption, Reading } from './reading.js';

export interface Imported {
  readonly game: Game;
  /** Only if the file does not state which way its rules run. */
  readonly assumption?: Assumption;
}

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, { file }: ReadOptions = {}): Game {
  return importRules(text, { file }).game;
}

export function importRules(text: string, { file }: ReadOptions = {}): Imported {
  refuseUnusable(text, file);
  const plain = text
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replace(ODD_SPACES, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^```.*/gm, '');
  const reading = new Reading(new Problems(file));
  if (looksLikeJson(plain)) {
    const root = parseJson(plain, reading.problems);
    const entries = entriesAtTop(root);
    const game = inOwnFormat(root, reading.problems) ?? pongIn(entries, reading.problems);
    if (game) return { game };
    readDocument(entries, reading);
  } else readPlainText(plain, reading);
  return { game: reading.toGame(), assumption: reading.assumption };
}

/** A file that says it is our version 2 is held to that. One of version 1 may be looser. */
function inOwnFormat(root: Node, problems: Problems): Game | undefined {
  const entries = root.type === 'object' ? root.entries : [];
  const version = entryCalled('version', entries)?.value;
  const isStrict =
    textOf(version) === '2' && entryCalled('gestures', entries)?.value.type === 'array';
  try {
    return problems.any
      ? undefined
      : readTree(root, isStrict ? problems : new Problems(problems.file));
  } catch (error) {
    if (isStrict || !(error instanceof RulesError)) throw error;
    return undefined;
  }
}

function refuseUnusable(text: string, file = 'The rule file'): void {
  if (typeof text !== 'string') throw new TypeError('parseRules takes the text of a rule file.');
  if (text.length > LIMITS.ruleFileBytes) throw tooLarge(file);
  if (text.trim() === '') throw new InputError(`${printable(file)} is empty.`);
  if (text.includes('\0')) {
    throw new InputError(`${printable(file)} is not text. If it is a spreadsheet, save it as CSV.`);
  }
}
