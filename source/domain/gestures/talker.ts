// The Talker words what the Computer says, and understands what is typed.
import { LIMITS } from '../limits.js';
import { folded, grouped, likelyMeant, listed, quoted } from '../words.js';
import { cycleOf } from './cycle.js';
import { isPlayedByName, opponentsWith, type GestureGame } from './game.js';
import type { Throw } from './match.js';
import type { MatchRecord, Setup } from './setup.js';

export const THROW_LIMIT_REACHED = `The match ends here, at the limit of ${grouped(LIMITS.throws)} throws.`;

function verbFor(game: GestureGame, actor: number, other: number): string {
  const [one, many] = game.matrix[actor][other] > 0 ? ['beats', 'beat'] : ['ties with', 'tie with'];
  return game.verbs[actor][other] ?? (game.plural[actor] ? many : one);
}

/** "crushes scissors and lizard", or "stuns monkey and dams water" */
function deeds(game: GestureGame, actor: number, others: readonly number[]): string {
  const verbs = others.map((other) => verbFor(game, actor, other));
  return listed(
    others.map((other, at) =>
      verbs[at] === verbs[at - 1] ? game.gestures[other] : `${verbs[at]} ${game.gestures[other]}`,
    ),
  );
}

/** A tie is told once: by the side that has a verb for it, or else by the earlier gesture. */
function tellsTie(game: GestureGame, actor: number, other: number): boolean {
  const hasVerb = (a: number, b: number) => game.verbs[a][b] !== undefined;
  return hasVerb(actor, other) === hasVerb(other, actor) ? actor < other : hasVerb(actor, other);
}

/** What a gesture does to the others, to follow its name. */
export function powersOf(game: GestureGame, actor: number): string {
  const beaten = opponentsWith(game, actor, 1);
  const tied = opponentsWith(game, actor, 0).filter((other) => tellsTie(game, actor, other));
  const nothing = game.plural[actor] ? 'beat nothing' : 'beats nothing';
  const wins = beaten.length > 0 ? deeds(game, actor, beaten) : nothing;
  return tied.length > 0 ? `${wins}; ${deeds(game, actor, tied)} (a tie)` : wins;
}

/** One sentence for a large game in which each gesture beats the half on one side of it. */
export function cycleRule(game: GestureGame): string | undefined {
  const way = isPlayedByName(game) && cycleOf(game);
  if (!way) return undefined;
  const reach = (game.gestures.length - 1) / 2;
  return `Each gesture beats the ${way} ${reach}, wrapping round: ${game.gestures.join(', ')}.`;
}

export function explainRules(game: GestureGame): string[] {
  const cycle = cycleRule(game);
  if (cycle) return [cycle];
  return game.gestures.map((name, actor) => `${name} ${powersOf(game, actor)}.`);
}

export function tellThrow({ game }: Setup, [computer, friend]: Throw): string {
  const [mine, yours] = [game.gestures[computer], game.gestures[friend]];
  const iDo = `${mine} ${verbFor(game, computer, friend)} your ${yours}`;
  const youDo = `${yours} ${verbFor(game, friend, computer)} my ${mine}`;
  const outcome = game.matrix[computer][friend];
  if (outcome > 0) return `I win! My ${iDo}!`;
  if (outcome < 0) return `You win! Your ${youDo}!`;
  if (computer === friend) return `A tie: we both threw ${mine}. Throw again.`;
  return `A tie: ${tellsTie(game, computer, friend) ? `my ${iDo}` : `your ${youDo}`}. Throw again.`;
}

export function tellVerdict({ score }: MatchRecord): string {
  const [computerWins, friendWins] = score.wins;
  const [mine, yours] = [grouped(computerWins), grouped(friendWins)];
  if (computerWins > friendWins) return `I win, ${mine} to ${yours}.`;
  if (friendWins > computerWins) return `You win, ${yours} to ${mine}!`;
  return `A draw, ${mine} all.`;
}

/** The gesture that a name or a key stands for, in any letter case. */
export function understand(game: GestureGame, text: string): number | undefined {
  const typed = folded(text);
  const named = game.gestures.findIndex((name) => folded(name) === typed);
  const gesture = named >= 0 ? named : game.keys.indexOf(typed);
  return gesture >= 0 ? gesture : undefined;
}

export function howToThrow(game: GestureGame): string {
  if (isPlayedByName(game)) return "Type a gesture's name.";
  const choices = game.keys.map((key, gesture) => `${key} (${game.gestures[gesture]})`);
  return `Type ${listed(choices, 'or')}.`;
}

export function notUnderstood(game: GestureGame, text: string): string {
  const meant = text.trim().length > 2 ? likelyMeant(text, game.gestures) : undefined;
  const help = meant === undefined ? howToThrow(game) : `Did you mean ${meant}?`;
  return `${quoted(text.trim())} is no gesture. ${help}`;
}

const unaccented = (text: string) => folded(text).normalize('NFD').replace(/\p{M}/gu, '');

/** The gestures that a few typed letters may mean: the exact name, then beginnings, then others. */
export function completions(game: GestureGame, text: string): number[] {
  const typed = unaccented(text);
  const ranks = game.gestures.map((name) => {
    const plain = unaccented(name);
    const fits = [folded(name) === folded(text), plain.startsWith(typed), plain.includes(typed)];
    return fits.indexOf(true);
  });
  return [...ranks.keys()].filter((at) => ranks[at] >= 0).sort((a, b) => ranks[a] - ranks[b]);
}
