import type { Outcome } from '../../gestures/game.js';
import { quoted } from '../../words.js';
import type { Draft, Mention, Pair } from '../draft.js';
import { nameKey } from '../text.js';
import { entriesOf, FieldSet, sole } from './fields.js';
import { type Entry, mentionOf, type Node, textOf } from './json.js';
import { GESTURE, NAME_FIELDS, readGesture, readOpponents, VERB_FIELDS } from './opponents.js';
import { readPhrase } from './phrases.js';
import { isRelation, resultIn, words } from './vocabulary.js';

const PAIR = new FieldSet({
  winner: words('winner victor winning_move'),
  loser: words('loser looser losing_move'),
  verb: VERB_FIELDS,
  first: [
    ...words('first a player player1 player_a p1 move1 left from attacker subject'),
    ...NAME_FIELDS,
  ],
  second: words(
    'second b opponent player2 player_b p2 move2 right to defender target against computer',
  ),
  result: words('result outcome payoff score'),
  id: ['id'],
});
const EXAMPLES = '{ "name": "bear", "beats": ["ninja"] } or { "winner": "bear", "loser": "ninja" }';

function describesPair(fields: readonly string[]): boolean {
  const roles = fields.map((name) => PAIR.roleOf(name));
  return roles.includes('loser') || (roles.includes('first') && roles.includes('second'));
}

/** Whether a row of a table names the fields of records. */
export function isRecordHeading(cells: readonly string[]): boolean {
  const roles = cells.map((cell) => GESTURE.roleOf(cell));
  const isOfGestures = roles.includes('name') && roles.some(isRelation);
  return (
    isOfGestures ||
    (describesPair(cells) &&
      cells.filter((cell) => PAIR.roleOf(cell)).length > 1 &&
      !cells.some((cell) => /^[ab]$/i.test(cell)))
  );
}

function scalarWith(role: string, node: Node): Entry | undefined {
  if (node.type !== 'object') return undefined;
  return node.entries.find(
    ({ name, value }) => value.type === 'scalar' && GESTURE.roleOf(name) === role,
  );
}

/** The gesture that a record is about. */
export function subjectOf(record: Node): Mention | undefined {
  const { value } = nameEntryOf(record) ?? {};
  return value?.type === 'scalar' ? mentionOf(value) : undefined;
}

function nameEntryOf(record: Node): Entry | undefined {
  if (record.type !== 'object') return undefined;
  const misspelt = () =>
    record.entries.find(
      ({ name }) => !GESTURE.roleOf(name) && GESTURE.likelyMeant(name) === 'name',
    );
  return scalarWith('name', record) ?? scalarWith('id', record) ?? misspelt();
}

/** A list of objects, each about one gesture or one pair. */
export function readRecords(records: readonly Node[], draft: Draft, stated?: Outcome): void {
  const isPair = (record: Node) =>
    record.type === 'object' &&
    describesPair(
      record.entries
        .map(({ name }) => name)
        .filter((name) => !draft.isClosed || !draft.knows(name)),
    );
  const subjects = records.map((record) => (isPair(record) ? undefined : subjectOf(record)));
  draft.introduce(subjects.filter((subject) => subject !== undefined));

  records.forEach((record, index) => {
    const entries = entriesOf(record, EXAMPLES, draft.problems);
    const subject = subjects[index];
    if (subject) {
      addAlias(record, subject, draft);
      const named = nameEntryOf(record);
      readGesture(
        subject,
        entries.filter((entry) => entry !== named || !GESTURE.roleOf(entry.name)),
        draft,
        stated,
      );
    } else if (isPair(record) || entries.some(({ name }) => PAIR.roleOf(name) === 'winner')) {
      readPair(record.line, entries, draft, stated);
    } else if (record.type === 'object') {
      draft.problems.add(record.line, `This names no gesture. Write it like ${EXAMPLES}.`);
    }
  });
}

function addAlias(record: Node, subject: Mention, draft: Draft): void {
  const id = scalarWith('id', record)?.value;
  if (id?.type === 'scalar') draft.aliases.set(nameKey(textOf(id)), nameKey(subject.name));
}

function readPair(line: number, entries: readonly Entry[], draft: Draft, stated?: Outcome): void {
  const fields = PAIR.sort(entries, draft.problems);
  const valueOf = (role: string) => sole(fields, role, draft.problems)?.value;
  const said = (role: string) => {
    const value = valueOf(role);
    return value?.type === 'scalar' && textOf(value).trim() !== '' ? mentionOf(value) : undefined;
  };
  const [winner, first, second, verb] = ['winner', 'first', 'second', 'verb'].map(said);
  const result = said('result');
  const losers = valueOf('loser');

  if (winner && losers && !result && !first && !second)
    return readOpponents(winner, losers, draft, 1, verb?.name);
  if (first && second) {
    const pair = { subject: first, other: second };
    const verdict = result ?? winner;
    if (verdict) return readVerdict(pair, verdict.name, verb?.name, draft);
    if (verb || stated !== undefined) return readPhrase(pair, verb?.name ?? '', draft, stated);
  }
  draft.problems.add(
    line,
    'This does not say who beats whom. Give it a "winner" and a "loser", and at most a "verb" besides.',
  );
}

/** A "result" or "winner" field: an outcome for the first, a gesture, or a side such as "player1". */
function readVerdict(pair: Pair, verdict: string, verb: string | undefined, draft: Draft): void {
  const names = (side: Mention, role: string) =>
    nameKey(verdict) === nameKey(side.name) ||
    (PAIR.roleOf(verdict) === role &&
      ![pair.subject, pair.other].some(({ name }) => nameKey(name) === nameKey(verdict)));
  const [first, second] = [names(pair.subject, 'first'), names(pair.other, 'second')];
  const outcome =
    first || second ? ((Number(first) - Number(second)) as Outcome) : resultIn(verdict);
  if (outcome === undefined)
    draft.refuse(
      pair,
      `${quoted(verdict)} is no outcome. Write win, lose, tie or the winner's name.`,
    );
  else readPhrase(pair, verb ?? '', draft, outcome);
}
