// The Talker words what the Computer says, and understands what is typed.
import { LIMITS } from '../limits.js';
import { capitalized, counted, folded, grouped, likelyMeant, listed, quoted } from '../words.js';
import { cycleOf } from './cycle.js';
import { hasPoints, isPlayedByName, opponentsWith, payoffsOf, type GestureGame } from './game.js';
import { decidingThrow, streakOf } from './highlights.js';
import type { Length } from './length.js';
import { otherSide, winnerOfThrow, type Side, type Throw } from './score.js';
import type { MatchRecord, Setup } from './setup.js';

export const THROW_LIMIT_REACHED = `The match ends here, at the limit of ${grouped(LIMITS.throws)} throws.`;

const SHORTEST_STREAK_CALLED = 3;
/** Far more than two names take. A longer line is not worth splitting at every space. */
const LONGEST_PAIR = 10 * LIMITS.nameLength;

/** The words for one side: "I" and "you" against the Computer, and names between two people. */
export interface Voice {
  readonly who: string;
  readonly whom: string;
  readonly whose: string;
  /** For a sentence that has already said `who`. */
  readonly own: string;
  readonly wins: string;
  /** Begins a sentence with one of these words. A name stays as it was typed. */
  readonly opening: (word: string) => string;
}

const I: Voice = {
  who: 'I',
  whom: 'me',
  whose: 'my',
  own: 'my',
  wins: 'win',
  opening: capitalized,
};
const YOU: Voice = { ...I, who: 'you', whom: 'you', whose: 'your', own: 'your' };

export function voiceOf(setup: Setup, side: Side): Voice {
  if (!setup.hasTwoPeople) return side === 0 ? I : YOU;
  return thirdPerson(setup.names[side], 'their');
}

export function thirdPerson(name: string, own: 'their' | 'its'): Voice {
  const opening = (word: string) => word;
  return { who: name, whom: name, whose: `${name}'s`, own, wins: 'wins', opening };
}

function verbFor(game: GestureGame, actor: number, other: number): string {
  const [one, many] = game.matrix[actor][other] > 0 ? ['beats', 'beat'] : ['ties with', 'tie with'];
  return game.verbs[actor][other] ?? (game.plural[actor] ? many : one);
}

/** " for 3 points", in a game where wins differ in worth. */
function worth(game: GestureGame, actor: number, other: number): string {
  const points = payoffsOf(game)[actor][other];
  return hasPoints(game) && points > 0 ? ` for ${counted(points, 'point')}` : '';
}

/** "crushes scissors and lizard", or "stuns monkey and dams water" */
function phraseFor(game: GestureGame, actor: number, others: readonly number[]): string {
  const verbs = others.map((other) => verbFor(game, actor, other));
  return listed(
    others.map((other, at) => {
      const object = game.gestures[other] + worth(game, actor, other);
      return verbs[at] === verbs[at - 1] ? object : `${verbs[at]} ${object}`;
    }),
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
  const wins = beaten.length > 0 ? phraseFor(game, actor, beaten) : nothing;
  if (tied.length === 0) return wins;
  // "ties with" says it already, and a verb of the game's own does not.
  const hasOwnVerb = tied.some((other) => game.verbs[actor][other] !== undefined);
  return `${wins}; ${phraseFor(game, actor, tied)}${hasOwnVerb ? ' (a tie)' : ''}`;
}

/** One sentence for a large game in which each gesture beats the half on one side of it. */
export function cycleRule(game: GestureGame): string | undefined {
  const way = isPlayedByName(game) && !hasPoints(game) && cycleOf(game);
  if (!way) return undefined;
  const reach = (game.gestures.length - 1) / 2;
  return `Each gesture beats the ${way} ${reach}, wrapping round: ${game.gestures.join(', ')}.`;
}

export function explainRules(game: GestureGame): string[] {
  const cycle = cycleRule(game);
  if (cycle) return [cycle];
  return game.gestures.map((name, actor) => `${name} ${powersOf(game, actor)}.`);
}

/** "Best of 3", "First to 10", "100 rounds". Given a game with points, "First to 10 points". */
export function lengthInWords(
  { kind, count, targets = [0, 0] }: Length,
  game?: GestureGame,
): string {
  switch (kind) {
    case 'rounds':
      return counted(count, 'round');
    case 'throws':
      return counted(count, 'throw');
    case 'bestOf':
      return `Best of ${grouped(count)}`;
    case 'race':
      return `${counted(targets[1], 'win')} before ${counted(targets[0], 'loss', 'losses')}`;
    case 'firstTo':
      if (game && hasPoints(game)) return `First to ${counted(count, 'point')}`;
      // Version 2 of the match file saved a best of three as first to 2.
      return count === 2 ? 'Best of 3' : `First to ${grouped(count)}`;
  }
}

/** What one side's gesture does to the other's, to follow "my": "paper covers your rock". */
function phraseOfThrow(setup: Setup, thrown: Throw, side: Side): string {
  const { game } = setup;
  const [actor, other] = [thrown[side], thrown[otherSide(side)]];
  const object = `${voiceOf(setup, otherSide(side)).whose} ${game.gestures[other]}`;
  return `${game.gestures[actor]} ${verbFor(game, actor, other)} ${object}${worth(game, actor, other)}`;
}

/** "My paper covers your rock!" */
function tellWin(setup: Setup, thrown: Throw, winner: Side): string {
  const { opening, whose } = voiceOf(setup, winner);
  return `${opening(whose)} ${phraseOfThrow(setup, thrown, winner)}!`;
}

export function tellThrow(setup: Setup, thrown: Throw): string {
  const { game } = setup;
  const winner = winnerOfThrow(game, thrown);
  if (winner !== undefined) {
    const { opening, who, wins } = voiceOf(setup, winner);
    return `${opening(who)} ${wins}! ${tellWin(setup, thrown, winner)}`;
  }
  if (thrown[0] === thrown[1]) {
    const both = setup.hasTwoPeople ? 'you both' : 'we both';
    return `A tie: ${both} threw ${game.gestures[thrown[0]]}. Throw again.`;
  }
  const side = tellsTie(game, ...thrown) ? 0 : 1;
  return `A tie: ${voiceOf(setup, side).whose} ${phraseOfThrow(setup, thrown, side)}. Throw again.`;
}

/** "That's 4 in a row for me.", when the last throw made a streak worth calling. */
export function tellStreak(record: MatchRecord): string | undefined {
  const { setup, log } = record;
  const last = log.at(-1);
  const streak = last && winnerOfThrow(setup.game, last) !== undefined && streakOf(record);
  if (!streak || streak.length < SHORTEST_STREAK_CALLED) return undefined;
  return `That's ${grouped(streak.length)} in a row for ${voiceOf(setup, streak.side).whom}.`;
}

export function tellMatchPoint({ setup, score }: MatchRecord): string | undefined {
  const sides = setup.length.atMatchPoint(setup.game, score);
  if (sides.length === 0) return undefined;
  return `Match point for ${sides.length > 1 ? 'both' : voiceOf(setup, sides[0]).whom}.`;
}

/** "You win, 57 to 43!" */
export function tellVerdict({ setup, score, forfeit }: MatchRecord): string {
  const { game, length } = setup;
  const inPoints = hasPoints(game) && length.scoredIn === 'points';
  const figures = length.scores(score);
  const figureOf = (side: Side) =>
    inPoints ? counted(figures[side], 'point') : grouped(figures[side]);

  if (forfeit) return `I forfeit, at ${figureOf(0)} to your ${grouped(figures[1])}.`;
  const winner = length.resultOf(score);
  if (winner === 'unfinished')
    return `Stopped at ${figureOf(1)} to ${figureOf(0)}, with no winner.`;
  if (winner === 'draw') return `A draw, ${figureOf(0)} all.`;
  const loser = otherSide(winner);
  const { opening, who, wins } = voiceOf(setup, winner);
  const verdict = `${opening(who)} ${wins}, ${figureOf(winner)} to ${grouped(figures[loser])}`;
  if (length.targets && figures[winner] <= figures[loser]) {
    return `${verdict}: ${voiceOf(setup, loser).who} needed ${grouped(length.targets[loser])}.`;
  }
  return verdict + (setup.players[winner].kind === 'person' ? '!' : '.');
}

/** "Your paper covers my rock!", to follow the verdict. Nothing if no round was played. */
export function tellDecidingThrow(record: MatchRecord): string | undefined {
  const { setup, score } = record;
  const thrown = decidingThrow(record);
  const winner = thrown && winnerOfThrow(setup.game, thrown);
  if (!thrown || winner === undefined) return undefined;
  // A fixed number of rounds may end on a round that the winner lost.
  const lead = winner === setup.length.winnerOf(score) ? '' : 'The last round: ';
  return lead + tellWin(setup, thrown, winner);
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
  return `${quoted(text.trim())} is not a gesture. ${help}`;
}

/** Every way to read a line as two gestures. A name may itself hold a space or a comma. */
function pairsIn(game: GestureGame, line: string): Throw[] {
  const splitAt = (separator: RegExp) =>
    [...line.matchAll(separator)].flatMap(({ index }): Throw[] => {
      const first = understand(game, line.slice(0, index));
      const second = understand(game, line.slice(index + 1));
      return first === undefined || second === undefined ? [] : [[first, second]];
    });
  if (line.trim().length > LONGEST_PAIR) return [];
  const atCommas = splitAt(/,/g);
  return atCommas.length > 0 ? atCommas : splitAt(/(?<=\S)\s/g);
}

/** The throws of two people on one line: "r p", or "video game, rock". */
export function understandPair(game: GestureGame, line: string): Throw | undefined {
  const pairs = pairsIn(game, line);
  return pairs.length === 1 ? pairs[0] : undefined;
}

export function howToThrowPair(setup: Setup): string {
  const { gestures, keys } = setup.game;
  const example = isPlayedByName(setup.game)
    ? gestures.slice(0, 2).join(', ')
    : `${keys[0]} ${keys[1]}`;
  return `A line holds both throws, ${voiceOf(setup, 0).whose} first: "${example}".`;
}

export function pairNotUnderstood(setup: Setup, line: string): string {
  const { game } = setup;
  const typed = line.trim();
  if (pairsIn(game, line).length > 1) {
    return `${quoted(typed)} can be read in two ways. Put a comma between the throws.`;
  }
  const parts = typed.split(typed.includes(',') ? ',' : /\s+/);
  const wrong = parts.length === 2 && parts.find((part) => understand(game, part) === undefined);
  if (wrong && understand(game, line) === undefined) return notUnderstood(game, wrong);
  return `${quoted(typed)} is not a pair of throws. ${howToThrowPair(setup)}`;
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
