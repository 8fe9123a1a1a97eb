import { InputError } from '../errors.js';
import type { Game } from '../keeper/game.js';
import { Problems, RulesError, tooLarge } from '../keeper/problems.js';
import { finishGame, type ReadOptions, readTree } from '../keeper/read-rules.js';
import { ODD_SPACES } from '../keeper/text.js';
import { type Node, valueOf } from '../keeper/tree.js';
import { LIMITS } from '../limits.js';
import { printable } from '../words.js';
import { readDocument } from './document.js';
import { looksLikeJson, parseJson } from './json.js';
import { Draft, gestureRules } from './open-draft.js';
import { readPlainText } from './plain-text.js';

/**
 * Reads a rule file in any of the shapes that docs/rule-files.md lists.
 * Throws a RulesError, which lists every problem, unless the text gives exactly one game.
 */
export function parseRules(text: string, { file }: ReadOptions = {}): Game {
  refuseUnusable(text, file);
  const problems = new Problems(file);
  const plain = text
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replace(ODD_SPACES, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^```.*/gm, '');

  if (!looksLikeJson(plain)) {
    const draft = new Draft(problems);
    readPlainText(plain, draft);
    return finishGame({}, gestureRules(draft), problems);
  }
  const root = parseJson(plain, problems);
  if (needsVersion2(root)) return readTree(root, problems);
  const own = problems.any ? undefined : inOwnFormat(root, file);
  if (own) return own;
  const { about, rules } = readDocument(root, problems);
  return finishGame(about, rules, problems);
}

function needsVersion2(root: Node): boolean {
  const entries = root.type === 'object' ? root.entries : [];
  const field = (wanted: string) => entries.find(({ name }) => name === wanted)?.value;
  const version = field('version');
  return (version && valueOf(version)) === 2 || Boolean(field('gestures') && field('points'));
}

function inOwnFormat(root: Node, file?: string): Game | undefined {
  try {
    return readTree(root, new Problems(file));
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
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
