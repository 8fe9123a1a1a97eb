// Chooses among the attempts at the parts of a file.
import { RulesError } from '#domain/keeper/problems.js';
import {
  fitsAnswers,
  givesWay,
  isBeyondDoubt,
  isDoubted,
  saysItIsAGame,
  twoWayNames,
} from './evidence.js';
import { bare, pairsIn } from './import-draft.js';
import { twoInOneFile } from './plain-text.js';
import { isSuccess, type Attempt, type Success } from './readers.js';

/** The attempt, if it has problems that are worth listing. */
export const ifRefused = (it: Attempt): Attempt | undefined =>
  it.result instanceof RulesError && isBeyondDoubt(it.draft, it.result) ? it : undefined;

/**
 * The attempt with the most gestures, valid or not; undefined if none found any rules.
 * `whole` is the attempt at the whole file, which needs no other part to agree with it.
 */
export function best(parts: readonly Attempt[], whole?: Attempt): Attempt | undefined {
  const all = (whole ? [whole, ...parts] : parts).filter(({ draft }) => fitsAnswers(draft));
  const valid = gamesAmong(all, whole);
  const games = valid.filter((it) => !valid.some((other) => givesWay(it.draft, other.draft)));
  const rank = (it: Success) =>
    4 * it.result.gestures.length + (it === whole ? 2 : Number(!it.draft.assumption));
  const game = games.toSorted((a, b) => rank(b) - rank(a)).at(0);

  const failures = all
    .flatMap(({ draft, result }) =>
      result instanceof RulesError ? { draft, result, met: twoWayNames(draft) } : [],
    )
    .filter(({ met, draft }) => met.size > 0 || draft.question)
    .sort((a, b) => b.met.size - a.met.size || a.result.problems.length - b.result.problems.length);
  const questions = failures.filter(({ draft }) => draft.question);
  if (!game) {
    // Once the whole file has proved to be a table, other readings of it can only garble it.
    const table = whole?.draft.isClosed ? ifRefused(whole) : undefined;
    const refused = failures.find(ifRefused);
    return questions.at(0) ?? (refused && (table ?? refused));
  }

  // If a larger game has a mistake, report it. Do not fall back on a smaller game in the same file.
  const names = new Set(game.result.gestures.map(bare));
  const isNew = ([name, others]: [string, Set<string>]) =>
    !names.has(name) && [...others].filter((other) => names.has(other)).length > 1;
  const hasAll = ({ draft }: Attempt) => {
    const spoken = new Set(pairsIn(draft.claims.filter(({ outcome }) => outcome)).flat());
    return [...names].every((name) => spoken.has(name));
  };
  const larger = failures.find(
    (it) => [...it.met].some(isNew) && hasAll(it) && !isDoubted(it.draft),
  );
  if (larger) return larger;

  const rival = games.find((other) => game !== whole && other !== whole && !agrees(other, game));
  if (rival) {
    const lines = [game, rival].map(({ draft }) => draft.claims.at(0)?.other.line ?? 1);
    return { ...game, result: twoInOneFile('games', lines, game.draft) };
  }
  // The lines of a part with other names mention no gesture, so nothing else would account for them.
  const unrelated = [...valid, ...questions]
    .map(({ draft }) => [...draft.gestures.values()])
    .find((list) => list.length > 2 && list.every(({ name }) => !names.has(bare(name))));
  if (unrelated)
    game.draft.leftOut.push({ ...unrelated[0], name: unrelated.map((it) => it.name).join(', ') });
  return game;
}

/** The valid games that have evidence. Any two words can pass for one, so a part needs three. */
function gamesAmong(all: readonly Attempt[], whole?: Attempt): Success[] {
  // If missing pairs are ties, any few words are a game, so readings whose names recur come first.
  const knit = all.filter(
    (it) =>
      it.draft.unlistedAreTies &&
      twoWayNames(it.draft).size > 2 &&
      (isSuccess(it) || ifRefused(it)),
  );
  return (knit.length > 0 ? knit : all)
    .filter(isSuccess)
    .filter((it) => (it === whole || it.result.gestures.length > 2) && saysItIsAGame(it.draft));
}

/** Whether a part's game lies within the chosen one. An assumed direction may be the other. */
function agrees(part: Success, chosen: Success): boolean {
  const [isAssumed, isChosenAssumed] = [part, chosen].map(({ draft }) => Boolean(draft.assumption));
  if (isAssumed && !isChosenAssumed) return true;
  const names = chosen.result.gestures.map(bare);
  const at = part.result.gestures.map((name) => names.indexOf(bare(name)));
  const fits = (sign: number) =>
    part.result.matrix.every((row, a) =>
      row.every((cell, b) => cell === sign * chosen.result.matrix[at[a]][at[b]]),
    );
  return !at.includes(-1) && (fits(1) || (isAssumed && fits(-1)));
}
