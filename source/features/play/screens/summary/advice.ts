import type { MatchRecord } from '#domain/gestures/setup.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { LADDER, rungOf } from '#features/play/model/ladder.js';
import { resultsOn, type Profile } from '#features/play/model/profile.js';

const hasWon = ({ setup, score }: MatchRecord) => setup.length.winnerOf(score) === 1;

/** The rung that a won match of the challenge opens. */
export function nextRung(record: MatchRecord): number | undefined {
  const rung = rungOf(record.setup);
  return rung !== undefined && hasWon(record) && rung + 1 < LADDER.length ? rung + 1 : undefined;
}

/** What to try next. On the ladder, a win shows the habit and a loss earns a hint. */
export function adviceAfter(record: MatchRecord, profile: Profile): string {
  const { setup } = record;
  const rung = rungOf(setup);
  if (rung !== undefined) return adviceOnRung(record, rung, profile);
  if (setup.hasTwoPeople) return "Tab shows each player's habits. Study them before the rematch.";
  switch (setup.computerId) {
    case 'equilibrium':
      return 'Only luck decides against Unbeatable. In the Challenge, your wits do.';
    case 'learner':
      return hasWon(record)
        ? 'Well hidden! A longer match gives Mind reader more to go on.'
        : 'Tab shows your throws as Mind reader saw them. Then try to be less readable.';
    default:
      return 'Next, try Mind reader, who learns your habits as you play.';
  }
}

function adviceOnRung(record: MatchRecord, rung: number, profile: Profile): string {
  const { habit, hints } = LADDER[rung];
  const next = nextRung(record);
  if (next !== undefined) return `${habit} Press n to meet ${THINKERS[LADDER[next].thinker].name}.`;
  if (hasWon(record)) return `You have climbed the whole ladder! ${habit}`;
  const hint = hints.slice(0, resultsOn(profile, record.setup.game.id)[rung].losses).at(-1);
  return hint ? `Hint: ${hint}` : 'A rung counts only when it is played out. Press n to try again.';
}
