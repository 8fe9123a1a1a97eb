import type { Outcome } from '../gestures/game.js';
import type { Draft, Mention } from './open-draft.js';
import { FieldSet, isNote, sole } from './fields.js';
import { mentionOf, type Node, type Scalar, shown, textOf } from './json.js';
import { readPhrase } from './phrases.js';
import { NAME_FIELDS, squashed, VERB_FIELDS, words } from './vocabulary.js';

const OPPONENT = new FieldSet({
  name: [...NAME_FIELDS, ...words('target opponent loser against')],
  verb: VERB_FIELDS,
});
const PHRASE_FIELDS = [...VERB_FIELDS, 'result', 'outcome'];

/** A verb or a result, alone or as { "verb": "crushes" } or { "result": "win" }. */
export function phraseIn(node: Node, draft: Draft): string {
  if (node.type === 'scalar') return textOf(node);
  const said = node.type === 'object' ? node.entries.filter(({ name }) => !isNote(name)) : [];
  if (said.length === 1 && PHRASE_FIELDS.includes(squashed(said[0].name)))
    return phraseIn(said[0].value, draft);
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
  return namesListedIn(text).map((name) => ({ name, line: node.line }));
}

export function namesListedIn(text: string): string[] {
  return text
    .split(/[,;|/\n]| and | & /)
    .filter((name) => !/^\s*(-|none|nothing)?\s*$/i.test(name));
}

/** ["crushes", "scissors"], in either order. */
function nameAndVerb(items: readonly Node[], draft: Draft): Scalar[] | undefined {
  if (items.length !== 2 || !items.every((item) => item.type === 'scalar')) return undefined;
  const [first, second] = items.map((item) => draft.knows(textOf(item)));
  if (first === second) return undefined;
  return first ? [...items] : items.toReversed();
}
