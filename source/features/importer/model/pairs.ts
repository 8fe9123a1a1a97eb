// Rules that come a pair at a time: as records, or as rows of two or three cells.
import { cached } from '#domain/cached.js';
import type { Pair } from '#domain/keeper/draft.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Property } from '#domain/keeper/tree.js';
import { quoted } from '#domain/words.js';
import { LISTED, type Direction, type ImportDraft } from './import-draft.js';
import { mentionOf, namesListedIn, textOf, wordsIn } from './json.js';
import type { Row } from './rows.js';
import {
  anyOf,
  isAmount,
  isNameField,
  isResult,
  isVerbField,
  resultIn,
  sideNamed,
  winnerNamed,
} from './vocabulary.js';

const isFirstSide = anyOf('first move1 left from attacker subject');
const isSecondSide = anyOf('second move2 right to defender target object');
const ROLES = {
  winner: anyOf('winner victor winning_move'),
  loser: anyOf('loser looser losing_move'),
  first: (name: string) => isFirstSide(name) || sideNamed(name) === 1 || isNameField(name),
  second: (name: string) => isSecondSide(name) || sideNamed(name) === -1,
  result: anyOf('result outcome payoff score'),
  verb: isVerbField,
};
type Role = keyof typeof ROLES;

/** The last role that fits counts, so that "object" is the second of a pair and not a name. */
export const roleOf = cached((field) =>
  (Object.keys(ROLES) as Role[]).findLast((role) => ROLES[role](field)),
);

/** Whether a record with these fields is about a pair of gestures, not about one. */
export function describesPair(fields: readonly string[]): boolean {
  const roles = new Set(fields.map(roleOf));
  return roles.has('winner') || roles.has('loser') || (roles.has('first') && roles.has('second'));
}

/** { "winner": "bear", "loser": "ninja" }, or { "player1": ..., "player2": ..., "result": ... } */
export function readPair(
  line: number,
  entries: readonly Property[],
  draft: ImportDraft,
  direction: Direction,
): void {
  const given = (role: Role) =>
    entries.filter(({ name }) => roleOf(name) === role).map(({ value }) => value);
  const [winner, first, second, result, verb] = (
    ['winner', 'first', 'second', 'result', 'verb'] as const
  ).map((role) =>
    given(role)
      .map(mentionOf)
      .find(({ name }) => name.trim()),
  );
  const losers = given('loser');
  // Beside a winner and a loser, a "score" is no outcome.
  const isUnused = ({ name, value }: Property) =>
    roleOf(name) === 'result' ? losers.length > 0 && isAmount(textOf(value)) : !roleOf(name);
  for (const it of entries.filter(isUnused)) draft.skipped.push({ ...it, owner: '' });
  if (winner && losers.length > 0) {
    for (const loser of losers) {
      const isOne = (word: string) => (draft.knows(word) ? [word] : namesListedIn(word));
      const named =
        loser.type === 'object'
          ? loser.entries.map(({ name, value }) => [name, textOf(value)])
          : wordsIn(loser)
              .flatMap(isOne)
              .map((name) => [name, verb?.name ?? '']);
      const stated = result && resultIn(result.name) === 0 ? 0 : 1;
      for (const [name, phrase] of named)
        draft.say({ subject: winner, other: { name, line: loser.line } }, phrase, { stated });
    }
  } else if (first && second) {
    const pair = { subject: first, other: second };
    const verdicts = [result, winner].filter((said) => said !== undefined);
    for (const { name } of verdicts) readVerdict(pair, name, verb?.name, draft);
    if (verdicts.length === 0) draft.say(pair, verb?.name ?? LISTED, direction);
  } else {
    draft.problems.add(line, 'This does not say who beats whom. Give it a "winner" and a "loser".');
  }
}

/** A "result" or "winner" field: a gesture, a side such as "player1", or the first one's outcome. */
function readVerdict(
  pair: Pair,
  verdict: string,
  verb: string | undefined,
  draft: ImportDraft,
): void {
  const side = roleOf(verdict);
  const named =
    winnerNamed(verdict, pair.subject.name, pair.other.name) ??
    (side === 'first' ? 1 : side === 'second' ? -1 : undefined);
  const outcome = named ?? resultIn(verdict);
  if (outcome === undefined)
    draft.refuse(
      pair,
      `${quoted(verdict)} is not an outcome.`,
      "Write win, lose, tie or the winner's name.",
    );
  else if (named === undefined && verb === undefined) draft.say(pair, String(outcome));
  else draft.say(pair, verb ?? '', { stated: outcome });
}

/** Rows of [winner, loser], [winner, verb, loser] or [first, second, verb or result]. */
export function readTuples(
  rows: readonly Row[],
  draft: ImportDraft,
  direction: Direction = {},
): void {
  const triples = rows.map(({ cells }) => cells.map(nameKey)).filter(({ length }) => length === 3);
  const names = new Set([...draft.gestures.keys(), ...triples.map(([first]) => first)]);
  const namesAt = (column: number) => triples.filter((cells) => names.has(cells[column])).length;
  const endInVerdicts = triples.every(
    ([a, b, verdict]) =>
      verdict === a || verdict === b || (!names.has(verdict) && isResult(verdict)),
  );
  const [otherAt, phraseAt] = endInVerdicts || namesAt(1) > namesAt(2) ? [1, 2] : [2, 1];
  const areAllNames = !endInVerdicts && namesAt(phraseAt) > triples.length / 2;

  for (const { cells, line } of rows) {
    const pairWith = (column: number) => ({
      subject: { name: cells[0], line },
      other: { name: cells[column], line },
    });
    if (cells.length === 2) draft.say(pairWith(1), LISTED, direction);
    else if (cells.length === 3 && !areAllNames)
      draft.say(pairWith(otherAt), cells[phraseAt], direction);
    else
      draft.problems.add(
        line,
        'This does not say who beats whom. Give the winner, a verb and the loser: "bear", "beats", "ninja".',
      );
  }
}
