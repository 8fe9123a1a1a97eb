import { checkDraft } from '../keeper/check-draft.js';
import { Draft as ClosedDraft, TOO_MANY_GESTURES } from '../keeper/draft.js';
import { nameKey, tidy } from '../keeper/text.js';
import type { Mention } from '../keeper/tree.js';
import { LIMITS } from '../limits.js';
import { likelyMeant } from '../words.js';

export type { Pair } from '../keeper/draft.js';
export type { Mention };

/** A draft of a file that need not list its gestures. */
export class Draft extends ClosedDraft {
  /** Other ways in which the file refers to gestures, such as the ids of records. */
  readonly aliases = new Map<string, string>();
  /** Whether `gestures` is the whole list. Otherwise a claim can bring in another. */
  isClosed = false;

  /** The first list of subjects names the gestures. Those of a later one only refer to them. */
  introduce(subjects: readonly Mention[]): void {
    const isFirst = this.gestures.size === 0;
    for (const subject of subjects) {
      if (this.knows(subject.name)) continue;
      if (isFirst) this.declare(subject);
      else this.claims.push({ subject, other: subject });
    }
  }
}

export function gestureRules(draft: Draft) {
  if (!draft.isClosed) for (const gesture of newcomers(draft)) draft.declare(gesture);
  const resolve = (mention: Mention) => ({
    ...mention,
    name: draft.gestures.get(keyIn(draft, mention.name))?.name ?? mention.name,
  });
  if (draft.aliases.size > 0) {
    draft.claims = draft.claims.map((claim) => ({
      ...claim,
      subject: resolve(claim.subject),
      other: resolve(claim.other),
    }));
  }
  return checkDraft(draft);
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
