// What is said when a match is over.
import { winnerOfThrow } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { grouped } from '#domain/words.js';
import { challengerIn, dayOfSeed, mysteryRung } from '../model/daily.js';
import { LADDER, rungOf } from '../model/ladder.js';
import { resultsAgainst, type Profile } from '../model/profile.js';

export const hasWon = ({ setup, score }: MatchRecord) => setup.length.winnerOf(score) === 1;

/** For large letters. It speaks of the player, whereas the Talker says "I win". */
export function headlineOf({ setup, score, forfeit }: MatchRecord): string {
  const result = setup.length.resultOf(score);
  if (forfeit) return 'FORFEIT';
  if (result === 'draw') return 'A DRAW';
  if (result === 'unfinished') return 'STOPPED';
  if (setup.hasTwoPeople) return `${setup.names[result]} wins`.toUpperCase();
  return result === 1 ? 'YOU WIN' : 'YOU LOSE';
}

/** The habit, once it has been earned. Outside the challenge, only Mystery's is told: it is not met again. */
export function revealedHabit(record: MatchRecord): string | undefined {
  const { setup, score } = record;
  const challenger = challengerIn(setup);
  if (challenger) return hasWon(record) ? challenger.habit : undefined;
  const isMystery = setup.players[0].kind === 'thinker' && setup.computerId === 'mystery';
  return isMystery && setup.length.isOver(score) ? mysteryRung(setup).habit : undefined;
}

/** What to try next. In the challenge, a win shows the habit and a loss earns a hint. */
export function adviceAfter(record: MatchRecord, profile: Profile): string | undefined {
  const { setup, score } = record;
  const habit = revealedHabit(record);
  if (habit)
    return rungOf(setup) === LADDER.length - 1
      ? `You have climbed the whole ladder! ${habit}`
      : habit;
  const challenger = challengerIn(setup);
  if (!challenger) return setup.hasTwoPeople ? undefined : suggestionAfter(record);
  if (!setup.length.isOver(score)) return 'It counts only when it is played out.';
  const hint = challenger.hints.slice(0, resultsAgainst(profile, setup).losses).at(-1);
  return hint && `Hint: ${hint}`;
}

function suggestionAfter(record: MatchRecord): string {
  const [random, learner] = [THINKERS.equilibrium.name, THINKERS.learner.name];
  switch (record.setup.computerId) {
    case 'equilibrium':
      return `Only luck decides against ${random}. In the Challenge, your wits do.`;
    case 'learner':
      return hasWon(record)
        ? `Well hidden! A longer match gives ${learner} more to go on.`
        : `The page of your habits shows your throws as ${learner} saw them.`;
    default:
      return `Next, try ${learner}, who learns your habits as you play.`;
  }
}

/** One line to share after today's opponent. It has the rounds won and lost, and no gesture. */
export function dailyLine(record: MatchRecord, tries: number): string {
  const { setup, log } = record;
  const rounds = log.flatMap(
    (thrown) => ['✗', '✓'].at(winnerOfThrow(setup.game, thrown) ?? 2) ?? [],
  );
  const [its, yours] = record.score.wins;
  const result = `${hasWon(record) ? 'won' : 'lost'} ${yours}-${its}${tries > 0 ? ` at try ${grouped(tries)}` : ''}`;
  return `throwdown ${dayOfSeed(setup.seed)}, ${setup.game.name}: ${result} ${rounds.join('')}\n`;
}
