import { likelyMeant, quoted } from '../words.js';
import type { Draft, Mention } from './open-draft.js';
import { GESTURE_FIELDS as ALL_FIELDS } from '../keeper/fields.js';
import { nameKey } from '../keeper/text.js';
import { FieldSet, isNote, namesOf, sole, valuesOf } from './fields.js';
import { type Entry, textOf } from './json.js';
import { phraseIn, readOpponents } from './opponents.js';
import { readPhrase } from './phrases.js';
import {
  isRelation,
  NAME_FIELDS,
  OUTCOME_OF,
  RELATION_FIELDS,
  resultIn,
  VERB_FIELDS,
  words,
} from './vocabulary.js';

const GESTURE_FIELDS = { key: ALL_FIELDS.key, plural: ALL_FIELDS.plural };

export const GESTURE = new FieldSet({
  name: NAME_FIELDS,
  ...namesOf(GESTURE_FIELDS),
  ...RELATION_FIELDS,
  verb: VERB_FIELDS,
  id: ['id'],
  title: ['title'],
});

/** Whether an object is a value in a map, or a record that names its own gesture. */
type Place = 'map' | 'record';

/** The object that describes one gesture. Its keys are fields such as "beats", or opponents. */
export function readGesture(
  subject: Mention,
  entries: readonly Entry[],
  draft: Draft,
  place: Place,
): void {
  const { problems } = draft;
  const opponents = opponentsAmong(entries, draft, place);
  readOutcomes(subject, [...opponents], draft);

  const fields = GESTURE.sort(
    entries.filter((entry) => !opponents.has(entry)),
    problems,
  );
  const details = valuesOf(GESTURE_FIELDS, fields, problems);
  if (Object.keys(details).length > 0) {
    draft.details.set(nameKey(subject.name), { line: subject.line, ...details });
  }
  sole(fields, 'name', problems);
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

function opponentsAmong(entries: readonly Entry[], draft: Draft, place: Place): Set<Entry> {
  // A gesture may be called "key" or "icon", while every gesture has such a field.
  const isField = (name: string) => GESTURE.roleOf(name) !== undefined || isNote(name);
  const sure = entries.filter(({ name }) => draft.knows(name) && !isField(name));
  const hasRelations = entries.some(
    ({ name }) => !draft.knows(name) && isRelation(GESTURE.roleOf(name)),
  );
  if (hasRelations || (place === 'record' && sure.length === 0)) return new Set(sure);

  const isOpponent = ({ name, value }: Entry) => {
    if (draft.knows(name)) return true;
    if (isField(name)) return place === 'map' && sure.length > 0;
    // In { "weak": "paper" } the opponent is the value, and the key a field that we do not know.
    return sure.length > 0 || (value.type === 'scalar' && !draft.knows(textOf(value)));
  };
  return new Set(entries.filter(isOpponent));
}

function readOutcomes(subject: Mention, opponents: readonly Entry[], draft: Draft): void {
  const phrases = opponents.map(({ value }) => phraseIn(value, draft));
  const hasResults = phrases.some((phrase) => resultIn(phrase) !== undefined);
  opponents.forEach((other, index) => {
    const phrase = phrases[index];
    // Among results, "lsoe" is no verb.
    const meant = hasResults && !draft.knows(phrase) && misspeltResult(phrase);
    if (meant)
      draft.refuse({ subject, other }, `${quoted(phrase)} is no outcome; did you mean "${meant}"?`);
    else readPhrase({ subject, other }, phrase, draft);
  });
}

function misspeltResult(phrase: string): string | undefined {
  if (resultIn(phrase) !== undefined || !/^[a-z]{3,5}$/i.test(phrase)) return undefined;
  return likelyMeant(phrase, words('win lose loss tie draw'));
}
