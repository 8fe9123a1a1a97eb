// Whether an attempt found rules, or only mistook other things for them.
import { RulesError } from '#domain/keeper/problems.js';
import { bare, isOpen, neighbours, pairsIn, type ImportDraft } from './import-draft.js';

export const fitsAnswers = (draft: ImportDraft) => draft.usesAnswer || isOpen(draft.options);

export const isOverLimit = (result: unknown) =>
  result instanceof RulesError && result.problems.some(({ code }) => code === 'limit');

/** The opponents of each name that is first in one claim and second in another. */
export function twoWayNames({ claims }: ImportDraft): Map<string, Set<string>> {
  const pairs = pairsIn(claims);
  const [firsts, seconds] = [0, 1].map((end) => new Set(pairs.map((pair) => pair[end])));
  return new Map([...neighbours(pairs)].filter(([name]) => firsts.has(name) && seconds.has(name)));
}

/**
 * Any two words can pass for a game, so a text must say that it is one: by a known word for winning,
 * a table, or three gestures that are set against one another.
 */
export function saysItIsAGame(draft: ImportDraft): boolean {
  const { options, shape, plainClaims, gestures } = draft;
  if (options.isInstalled === true || shape === 'certain' || (plainClaims > 0 && !shape))
    return true;
  return (options.unlisted ?? shape) ? twoWayNames(draft).size > 2 : gestures.size > 2;
}

/** A table of scores, or one that took guessing, may be no more than a league table. */
export const isDoubted = ({ notes, hasScores }: ImportDraft) => notes.length > 0 || hasScores;

/** Such a table counts before other rules only if it extends them. */
export function givesWay(table: ImportDraft, other: ImportDraft): boolean {
  if (!isDoubted(table) || isDoubted(other)) return false;
  const names = new Set(table.names.map(bare));
  return names.size <= other.names.length || other.names.some((it) => !names.has(bare(it)));
}

/**
 * Whether the problems are the file's own, and not those of a wrong guess at its shape. Most of what
 * was read must be stated plainly or be about names that recur, and little of it may be at fault.
 */
export function isBeyondDoubt(draft: ImportDraft, refusal: RulesError): boolean {
  if (isOverLimit(refusal)) return true;
  if (!fitsAnswers(draft)) return false;
  if (draft.shape) return draft.shape === 'certain';
  const pairs = pairsIn(draft.claims);
  const introduced = draft.names.slice(0, draft.introduced);
  const subjects = new Set([...introduced.map(bare), ...pairs.map(([first]) => first)]);
  const recurring = new Set(pairs.map(([, second]) => second).filter((it) => subjects.has(it)))
    .size;
  const isAboutAGame =
    2 * draft.plainClaims > pairs.length ||
    (recurring > 1 && 2 * recurring >= neighbours(pairs).size);
  const faults = refusal.problems.filter(({ code }) => code !== 'unlisted').length;
  const understood = draft.claims.filter(({ outcome }) => outcome !== undefined).length;
  return isAboutAGame && faults <= Math.max(3, understood / 3);
}
