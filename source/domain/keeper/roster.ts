import { LIMITS } from '../limits.js';
import { likelyMeant, quoted } from '../words.js';
import { type Draft, type Mention, TOO_MANY_GESTURES } from './draft.js';
import { isPlainText, lengthOf, nameKey, tidy } from './text.js';

/** The gestures of a draft, and which of them each mention means. */
export class Roster {
  readonly gestures: readonly Mention[];
  private readonly indexes = new Map<string, number>();
  private readonly names: string[];

  constructor(private readonly draft: Draft) {
    this.gestures = [...draft.gestures.values(), ...(draft.isClosed ? [] : newcomers(draft))];
    this.names = this.gestures.map(({ name }) => name);
    const extra = this.gestures.at(LIMITS.gestures);
    if (extra) draft.problems.stop(extra.line, TOO_MANY_GESTURES);

    this.gestures.forEach(({ name, line }, index) => {
      this.indexes.set(name, index).set(nameKey(name), index);
      const fault = faultOf(name);
      if (fault) draft.problems.add(line, fault);
    });
  }

  /** A name that is no gesture's is reported, and gives the likely one if there is any. */
  find({ name, line }: Mention): { index?: number; isSure: boolean } {
    const index = this.indexes.get(name) ?? this.indexes.get(keyIn(this.draft, name));
    if (index !== undefined) return { index, isSure: true };

    const meant = likelyMeant(name, this.names);
    const mend = meant
      ? `; did you mean ${quoted(meant)}?`
      : '. Add it to the gestures, or remove it here.';
    this.draft.problems.add(line, `There is no gesture ${quoted(tidy(name))}${mend}`);
    return { index: this.indexes.get(meant ?? ''), isSure: false };
  }
}

function keyIn(draft: Draft, name: string): string {
  const key = nameKey(name);
  return draft.gestures.has(key) ? key : (draft.aliases.get(key) ?? key);
}

/**
 * The gestures that only claims name. A name is taken for a misspelling, and left out, when it
 * looks like a better-known one and the file says nothing of the two against each other.
 */
function newcomers(draft: Draft): Mention[] {
  const seen = new Map<string, { first: Mention; opponents: Set<string> }>();
  const meet = (mention: Mention, opponent: Mention) => {
    const key = keyIn(draft, mention.name);
    if (draft.gestures.has(key)) return;
    if (seen.size > 2 * LIMITS.gestures) draft.problems.stop(mention.line, TOO_MANY_GESTURES);
    const entry = seen.get(key) ?? { first: mention, opponents: new Set() };
    seen.set(key, entry);
    entry.opponents.add(keyIn(draft, opponent.name));
  };
  for (const { subject, other } of draft.claims) meet(subject, other);
  for (const { subject, other } of draft.claims) meet(other, subject);

  const accepted = [...draft.gestures.keys()];
  const bestKnownFirst = [...seen].sort(([, a], [, b]) => b.opponents.size - a.opponents.size);
  for (const [key, { opponents }] of bestKnownFirst) {
    const strangers = accepted.filter((name) => !opponents.has(name));
    if (key.length > 2 && likelyMeant(key, strangers)) seen.delete(key);
    else accepted.push(key);
  }
  return [...seen.values()].map(({ first }) => ({ name: tidy(first.name), line: first.line }));
}

function faultOf(name: string): string | undefined {
  if (!isPlainText(name)) return `The name ${quoted(name)} has a control character. Remove it.`;
  if (!/[!-~]/.test(name) && /^[\p{M}\p{Cf}\s]*$/u.test(name)) {
    return 'A gesture has an empty name. Name it, or remove it.';
  }
  if (lengthOf(name) <= LIMITS.nameLength) return undefined;
  return `The name ${quoted(name)} is too long: a name has at most ${LIMITS.nameLength} characters.`;
}
