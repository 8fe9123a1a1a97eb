import type { About } from '../about.js';
import type { GestureGame } from '../gestures/game.js';
import { quoted } from '../words.js';
import type { Draft } from './draft.js';
import { assignKeys, MOST_KEYS } from './keys.js';
import { Outcomes } from './outcomes.js';
import { Roster } from './roster.js';
import { nameKey } from './text.js';

export const NO_DIRECTION =
  'A list of gestures does not say which way it runs. If each beats the next, write ' +
  '{ "gestures": [...], "cycle": "next" }; if each beats the one before, "cycle": "previous". ' +
  'Otherwise say who wins under "beats".';

/** Checks a draft. What it returns is a game only if the draft's problems stay empty. */
export function gestureRules(draft: Draft): Omit<GestureGame, keyof About> {
  const roster = new Roster(draft);
  checkSize(draft, roster);
  const { matrix, verbs } = new Outcomes(draft, roster);

  const gestures = roster.gestures.map(({ name }) => name);
  const details = gestures.map((name) => draft.details.get(nameKey(name)));
  const chosenKeys = details.map((detail) => detail?.key?.toLowerCase());
  chosenKeys.forEach((key, gesture) => {
    const holder = chosenKeys.indexOf(key);
    if (key === undefined || holder === gesture || gestures.length > MOST_KEYS) return;
    draft.problems.add(
      details[gesture]?.line ?? 1,
      `${quoted(gestures[holder])} and ${quoted(gestures[gesture])} both have the key ${quoted(key)}. Give one of them another.`,
    );
  });

  const plural = details.map((detail) => detail?.plural ?? false);
  return {
    kind: 'gestures',
    gestures,
    keys: assignKeys(gestures, chosenKeys),
    plural,
    matrix,
    verbs,
  };
}

function checkSize(
  { problems, cycle, claims, unlistedAreTies }: Draft,
  { gestures }: Roster,
): void {
  const line = gestures.at(0)?.line ?? 1;
  const saysNothing = claims.length === 0 && !cycle && !unlistedAreTies;
  if (gestures.length < 2 || saysNothing) {
    // Whatever could not be read is the likely cause, and every pair would only echo it.
    if (problems.any) throw problems.toError();
    problems.stop(
      line,
      gestures.length < 2
        ? 'A game needs at least 2 gestures, as in { "gestures": ["bear", "ninja", "hunter"], "cycle": "next" }.'
        : NO_DIRECTION,
    );
  }
  if (cycle && gestures.length % 2 === 0) {
    problems.add(
      cycle.line,
      `"cycle" needs an odd number of gestures, and there are ${gestures.length}. ` +
        'Add or remove one, or say who wins under "beats" instead.',
    );
  }
}
