import type { Outcome } from '../../gestures/game.js';
import { likelyMeant, quoted } from '../../words.js';
import type { Draft, Mention } from '../draft.js';
import { GESTURE_FIELDS } from '../schema.js';
import { nameKey } from '../text.js';
import { FieldSet, isNote, namesOf, sole, valuesOf } from './fields.js';
import { type Entry, mentionOf, type Node, type Scalar, shown, textOf } from './json.js';
import { readPhrase } from './phrases.js';
import { isRelation, OUTCOME_OF, RELATION_FIELDS, resultIn, words } from './vocabulary.js';

export const NAME_FIELDS = words(
  'name gesture move choice option weapon item element shape sign hand throw',
);
export const VERB_FIELDS = words('verb action how reason method');

export const GESTURE = new FieldSet({
  name: NAME_FIELDS,
  ...namesOf(GESTURE_FIELDS),
  ...RELATION_FIELDS,
  verb: VERB_FIELDS,
  id: ['id'],
});
const OPPONENT = new FieldSet({
  name: [...NAME_FIELDS, ...words('target opponent loser against')],
  verb: VERB_FIELDS,
});

/** The object that describes one gesture. Its keys are fields such as "beats", or opponents. */
export function readGesture(
  subject: Mention,
  entries: readonly Entry[],
  draft: Draft,
  stated?: Outcome,
): void {
  const opponents = opponentsAmong(entries, draft, stated);
  const hasResults = [...opponents].some(
    ({ value }) => value.type === 'scalar' && resultIn(textOf(value)) !== undefined,
  );
  for (const other of opponents) {
    const phrase = phraseIn(other.value, draft);
    const meant = hasResults && stated === undefined && misspeltResult(phrase);
    if (meant)
      draft.refuse({ subject, other }, `${quoted(phrase)} is no outcome; did you mean "${meant}"?`);
    else readPhrase({ subject, other }, phrase, draft, stated);
  }

  const { problems } = draft;
  const fields = GESTURE.sort(
    entries.filter((entry) => !opponents.has(entry)),
    problems,
  );
  const details = valuesOf(GESTURE_FIELDS, fields, problems);
  const key = nameKey(subject.name);
  if (Object.keys(details).length > 0) draft.details.set(key, { line: subject.line, ...details });

  const verb = sole(fields, 'verb', problems)?.value;
  for (const { role, value } of fields) {
    if (!isRelation(role)) continue;
    readOpponents(
      subject,
      value,
      draft,
      OUTCOME_OF[role],
      verb && role === 'beats' ? phraseIn(verb, draft) : '',
    );
  }
}

function opponentsAmong(entries: readonly Entry[], draft: Draft, stated?: Outcome): Set<Entry> {
  const roleOf = ({ name }: Entry) => (draft.knows(name) ? undefined : GESTURE.roleOf(name));
  const hasRelations = entries.some((entry) => isRelation(roleOf(entry)));
  const hasGestures = entries.some(({ name }) => draft.knows(name));
  const isOpponent = (entry: Entry) => {
    const { name, value } = entry;
    // A gesture may be called "key" or "icon", while every gesture has such a field.
    if (hasRelations) return draft.knows(name) && !GESTURE.roleOf(name) && !isNote(name);
    if (draft.knows(name)) return true;
    if (roleOf(entry) !== undefined || isNote(name)) return hasGestures && stated !== undefined;
    // In { "weak": "paper" } the opponent is the value, and the key a field that we do not know.
    return value.type === 'scalar' && !draft.knows(textOf(value));
  };
  return new Set(entries.filter(isOpponent));
}

function misspeltResult(phrase: string): string | undefined {
  if (resultIn(phrase) !== undefined || !/^[a-z]{3,5}$/i.test(phrase)) return undefined;
  return likelyMeant(phrase, words('win lose loss tie draw'));
}

/** A verb or a result, alone or as { "verb": "crushes" }. */
function phraseIn(node: Node, draft: Draft): string {
  if (node.type === 'scalar') return textOf(node);
  const only = node.type === 'object' && node.entries.length === 1 ? node.entries[0] : undefined;
  if (only && OPPONENT.roleOf(only.name) === 'verb') return phraseIn(only.value, draft);
  draft.problems.add(node.line, `Expected a verb such as "crushes", not ${shown(node)}.`);
  return 'yes';
}

/** Those against whom the subject has this outcome: a name, a list, or a map from name to verb. */
export function readOpponents(
  subject: Mention,
  node: Node,
  draft: Draft,
  outcome: Outcome,
  verb = '',
): void {
  const claim = (other: Mention, phrase = verb) =>
    readPhrase({ subject, other }, phrase, draft, outcome);
  if (node.type === 'scalar') {
    for (const other of namesIn(node, draft)) claim(other);
  } else if (node.type === 'array') {
    const withVerb = (item: Node) => item.type === 'array' && nameAndVerb(item.items, draft);
    for (const item of node.items) {
      const pair = withVerb(item);
      if (pair) claim(mentionOf(pair[0]), textOf(pair[1]));
      else readOpponents(subject, item, draft, outcome, verb);
    }
  } else if (
    node.entries.some(({ name }) => !draft.knows(name) && OPPONENT.roleOf(name) === 'name')
  ) {
    const fields = OPPONENT.sort(node.entries, draft.problems);
    const [name, said] = ['name', 'verb'].map((role) => sole(fields, role, draft.problems)?.value);
    if (name) readOpponents(subject, name, draft, outcome, said ? phraseIn(said, draft) : verb);
  } else {
    for (const other of node.entries) claim(other, phraseIn(other.value, draft));
  }
}

/** One name, or several in one text: "scissors, lizard". */
function namesIn(node: Scalar, draft: Draft): Mention[] {
  const text = textOf(node);
  if (draft.knows(text)) return [mentionOf(node)];
  const names = text
    .split(/[,;|/\n]| and | & /)
    .filter((name) => !/^\s*(-|none|nothing)?\s*$/i.test(name));
  return names.map((name) => ({ name, line: node.line }));
}

/** ["crushes", "scissors"], in either order. */
function nameAndVerb(items: readonly Node[], draft: Draft): Scalar[] | undefined {
  if (items.length !== 2 || !items.every((item) => item.type === 'scalar')) return undefined;
  const [first, second] = items.map((item) => draft.knows(textOf(item)));
  if (first === second) return undefined;
  return first ? [...items] : items.toReversed();
}
