// A file whose every problem is about a pair still makes a design, with those pairs marked.
import { InputError } from '#domain/errors.js';
import { checkDraft } from '#domain/keeper/check-draft.js';
import type { Draft } from '#domain/keeper/draft.js';
import { Problems, type RulesError } from '#domain/keeper/problems.js';
import { finishGame } from '#domain/keeper/read-rules.js';
import { pairKeyOf } from '#domain/keeper/text.js';
import { checked } from './checked.js';
import type { Design, Mark } from './design.js';

/** The design for a draft that was refused. Throws `refusal` if a problem cannot be marked. */
export function markedDesign(refusal: RulesError, draft?: Draft): Design {
  if (!draft || !refusal.problems.every(({ pair }) => pair)) throw refusal;
  try {
    return designFrom(draft);
  } catch (error) {
    throw error instanceof InputError ? refusal : error;
  }
}

function designFrom(draft: Draft): Design {
  const game = checked(
    finishGame(draft.about, checkDraft(draft), new Problems(draft.problems.file)),
  );
  const causes = new Map(
    draft.problems.causes.map(({ pair, cause }) => [pairKeyOf(...pair), cause]),
  );
  const said = new Set(
    draft.claims.map(({ subject, other }) => pairKeyOf(subject.name, other.name)),
  );
  const isAllSaid = draft.cycle !== undefined || draft.unlistedAreTies;
  const marks: Mark[] = [];
  for (const [a, first] of game.gestures.entries()) {
    for (const [b, second] of game.gestures.entries()) {
      if (b <= a) continue;
      const key = pairKeyOf(first, second);
      const problem =
        isAllSaid || said.has(key)
          ? causes.get(key)
          : `The file gives no outcome for ${first} against ${second}.`;
      if (problem !== undefined) marks.push({ pair: [a, b], problem });
      causes.delete(key);
    }
  }
  if (causes.size > 0) throw new InputError('A problem has no cell of its own.');
  return { game, marks };
}
