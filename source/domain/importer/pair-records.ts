import type { Outcome } from '../gestures/game.js';
import { quoted } from '../words.js';
import type { Draft, Pair } from './open-draft.js';
import { FieldSet, sole } from './fields.js';
import { type Entry, mentionOf, textOf } from './json.js';
import { readOpponents } from './opponents.js';
import { readPhrase, winnerNamed } from './phrases.js';
import { NAME_FIELDS, resultIn, VERB_FIELDS, words } from './vocabulary.js';

const PAIR = new FieldSet({
  winner: words('winner victor winning_move'),
  loser: words('loser looser losing_move'),
  verb: VERB_FIELDS,
  first: [
    ...words('first player player1 player_a p1 move1 left from attacker subject'),
    ...NAME_FIELDS,
  ],
  second: words(
    'second opponent player2 player_b p2 move2 right to defender target computer object',
  ),
  result: words('result outcome payoff score'),
  id: ['id'],
});

/** Whether a record with these fields is about a pair of gestures, not about one. */
export function describesPair(fields: readonly string[]): boolean {
  const roles = new Set(fields.map((name) => PAIR.roleOf(name)));
  return roles.has('winner') || roles.has('loser') || (roles.has('first') && roles.has('second'));
}

export function isPairField(name: string): boolean {
  return PAIR.roleOf(name) !== undefined;
}

/** { "winner": "bear", "loser": "ninja" }, or { "player1": ..., "player2": ..., "result": ... } */
export function readPair(
  line: number,
  entries: readonly Entry[],
  draft: Draft,
  stated?: Outcome,
): void {
  const fields = PAIR.sort(entries, draft.problems);
  const valueOf = (role: string) => sole(fields, role, draft.problems)?.value;
  const [winner, first, second, result, verb] = words('winner first second result verb')
    .map(valueOf)
    .map((value) =>
      value?.type === 'scalar' && textOf(value).trim() ? mentionOf(value) : undefined,
    );
  const losers = valueOf('loser');
  const pair = first && second && !losers ? { subject: first, other: second } : undefined;
  const verdict = result ?? winner;

  if (winner && losers && !result && !first && !second) {
    readOpponents(winner, losers, draft, 1, verb?.name);
  } else if (pair && verdict) {
    for (const said of [result, winner])
      if (said) readVerdict(pair, said.name, verb?.name ?? '', draft);
  } else if (pair && (verb || stated !== undefined)) {
    readPhrase(pair, verb?.name ?? '', draft, stated);
  } else {
    draft.problems.add(
      line,
      'This does not say who beats whom. Give it a "winner" and a "loser", and at most a "verb" besides.',
    );
  }
}

/** A "result" or "winner" field: a gesture, a side such as "player1", or the first one's outcome. */
function readVerdict(pair: Pair, verdict: string, verb: string, draft: Draft): void {
  const side = PAIR.roleOf(verdict);
  const outcome =
    winnerNamed(verdict, pair.subject.name, pair.other.name) ??
    (side === 'first' ? 1 : side === 'second' ? -1 : resultIn(verdict));
  if (outcome !== undefined) readPhrase(pair, verb, draft, outcome);
  else
    draft.refuse(
      pair,
      `${quoted(verdict)} is no outcome. Write win, lose, tie or the winner's name.`,
    );
}
