// What a player's throws show: favourites, reactions, and the one habit least likely to be chance.
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { otherSide, SIDES, type Side, type Throw } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { bestMixOf } from '#domain/gestures/solver/equilibrium.js';
import { voiceOf, type Voice } from '#domain/gestures/talker.js';
import { sum } from '#domain/sum.js';
import { strongestHabit, type Pattern } from './strongest.js';

/** What the player did next, compared with their own last gesture. */
export interface Reactions {
  readonly kept: number;
  /** Switched to a gesture that beats their last. */
  readonly up: number;
  /** Switched to a gesture that loses to their last. */
  readonly down: number;
  /** Switched to a gesture that ties with their last, which only some games allow. */
  readonly other: number;
}

/** A match from one player's side. */
export interface Habits {
  /** How often each gesture was thrown, tied throws included. */
  readonly counts: readonly number[];
  readonly after: Readonly<Record<Result, Reactions>>;
  /** The player's points less the other side's, after each round. */
  readonly runningScore: readonly number[];
  /** One sentence, or nothing if no habit is statistically significant. */
  readonly strongest: string | undefined;
}

/** Throws, and how each side is spoken of. */
interface Played {
  readonly game: GestureGame;
  readonly log: readonly Throw[];
  readonly voices: readonly Voice[];
}

export function habitsOf({ setup, log }: MatchRecord, side: Side): Habits {
  return habitsIn({ game: setup.game, log, voices: SIDES.map((of) => voiceOf(setup, of)) }, side);
}

export function habitsIn(played: Played, side: Side): Habits {
  const { game, log, voices } = played;
  const counts = game.gestures.map(() => 0);
  const runningScore: number[] = [];
  let score = 0;
  for (const thrown of log) {
    counts[thrown[side]]++;
    const payoff = payoffsOf(game)[thrown[side]][thrown[otherSide(side)]];
    if (payoff !== 0) runningScore.push((score += payoff));
  }

  const own = transitionsOf(game, log, side, side);
  const after = byResult((result) => ({
    kept: countOf(game, own[result], MOVES.same),
    up: countOf(game, own[result], MOVES.beating),
    down: countOf(game, own[result], MOVES.losing),
    other: countOf(game, own[result], MOVES.tying),
  }));
  const strongest = strongestHabit(candidatesOf(played, side, counts, own), voices[side]);
  return { counts, after, runningScore, strongest };
}

/** How a throw went for the player. */
const RESULTS = ['win', 'loss', 'tie'] as const;
export type Result = (typeof RESULTS)[number];

/** `transitions[earlier][next]`: how often the player threw `next` after the gesture `earlier`. */
type Transitions = readonly (readonly number[])[];

const RESULT_OF = ['loss', 'tie', 'win'] as const;

function byResult<Value>(make: (result: Result) => Value): Record<Result, Value> {
  return { win: make('win'), loss: make('loss'), tie: make('tie') };
}

/** What the player threw after each gesture of one side, kept apart by how that throw went. */
function transitionsOf(
  game: GestureGame,
  log: readonly Throw[],
  side: Side,
  earlierSide: Side,
): Record<Result, Transitions> {
  const tables = byResult(() => game.matrix.map((row) => row.map(() => 0)));
  const byOutcome = RESULT_OF.map((result) => tables[result]);
  for (let index = 1; index < log.length; index++) {
    const last = log[index - 1];
    const outcome = game.matrix[last[side]][last[otherSide(side)]];
    byOutcome[outcome + 1][last[earlierSide]][log[index][side]]++;
  }
  return tables;
}

function pooled({ win, loss, tie }: Record<Result, Transitions>): Transitions {
  return win.map((row, earlier) =>
    row.map((wins, next) => wins + loss[earlier][next] + tie[earlier][next]),
  );
}

/** Says whether `next` stands in some relation to an earlier gesture. */
type Move = (game: GestureGame, earlier: number, next: number) => boolean;

const MOVES = {
  same: (_, earlier, next) => next === earlier,
  beating: (game, earlier, next) => game.matrix[next][earlier] > 0,
  losing: (game, earlier, next) => game.matrix[next][earlier] < 0,
  tying: (game, earlier, next) => next !== earlier && game.matrix[next][earlier] === 0,
} satisfies Record<string, Move>;

/** Adds up the cells of the table in which the move is made. */
function countOf(game: GestureGame, transitions: Transitions, move: Move): number {
  return sum(
    transitions.map((row, earlier) => sum(row.filter((_, next) => move(game, earlier, next)))),
  );
}

const AFTER = { win: 'after winning', loss: 'after losing', tie: 'after tying' };

/** The moves that are looked for, from the player's own last gesture and from the other side's. */
const actionsOf = (
  { own }: Voice,
  { whose }: Voice,
): Record<'own' | 'other', [string, Move][]> => ({
  own: [
    ['kept the same gesture', MOVES.same],
    [`switched to what beats ${own} last gesture`, MOVES.beating],
    [`switched to what loses to ${own} last gesture`, MOVES.losing],
  ],
  other: [
    [`copied ${whose} last gesture`, MOVES.same],
    [`threw what beats ${whose} last gesture`, MOVES.beating],
    [`threw what loses to ${whose} last gesture`, MOVES.losing],
  ],
});

/** In a larger game a match has too few samples of each trigram. */
const MAX_GESTURES_FOR_TRIGRAMS = 15;

/** Every hypothesis that is tested, in families of similar ones. */
function candidatesOf(
  { game, log, voices }: Played,
  side: Side,
  counts: readonly number[],
  own: Record<Result, Transitions>,
): Pattern[][] {
  const opponent = voices[otherSide(side)];
  const actions = actionsOf(voices[side], opponent);
  const names = game.gestures;
  const randomMixes = [names.map(() => 1 / names.length), bestMixOf(game)];
  const gestureActions = names.map((name, gesture) => ({
    action: `threw ${name}`,
    chances: randomMixes.map((mix) => mix[gesture]),
  }));

  function gestures(when: string, row: readonly number[]): Pattern[] {
    const trials = sum(row);
    if (trials === 0) return [];
    return gestureActions.map(({ action, chances }, gesture) => {
      return { when, action, successes: row[gesture], trials, chances };
    });
  }

  const gesturesAfter = (lead: string, transitions: Transitions): Pattern[] =>
    transitions.flatMap((row, earlier) => gestures(`${lead} ${names[earlier]}`, row));

  function moves(when: string, whose: 'own' | 'other', transitions: Transitions): Pattern[] {
    const rowSums = transitions.map(sum);
    const trials = sum(rowSums);
    if (trials === 0) return [];
    const expected = randomMixes.map((mix) => rowSums.map((all) => mix.map((p) => p * all)));
    return actions[whose].map(([action, move]) => {
      const chances = expected.map((table) => countOf(game, table, move) / trials);
      return { when, action, successes: countOf(game, transitions, move), trials, chances };
    });
  }

  const others = transitionsOf(game, log, side, otherSide(side));
  const [allOwn, allOthers] = [own, others].map(pooled);
  const perResult = (find: (result: Result) => Pattern[]) => RESULTS.flatMap(find);
  return [
    gestures('', counts),
    [...moves('', 'own', allOwn), ...moves('', 'other', allOthers)],
    perResult((result) => [
      ...moves(AFTER[result], 'own', own[result]),
      ...moves(AFTER[result], 'other', others[result]),
    ]),
    perResult((result) => gestures(AFTER[result], columnSums(own[result]))),
    [
      ...gesturesAfter('after throwing', allOwn),
      ...gesturesAfter(`after ${opponent.who} threw`, allOthers),
    ],
    perResult((result) => gesturesAfter(`${AFTER[result]} with`, own[result])),
    trigramsOf(game, log, side).flatMap((transitions, first) =>
      gesturesAfter(`after throwing ${names[first]} and then`, transitions),
    ),
  ];
}

function columnSums(transitions: Transitions): number[] {
  return transitions.map((_, next) => sum(transitions.map((row) => row[next])));
}

/** `trigrams[first][second][next]` counts three throws in a row by the player. */
function trigramsOf({ matrix }: GestureGame, log: readonly Throw[], side: Side): Transitions[] {
  if (matrix.length > MAX_GESTURES_FOR_TRIGRAMS) return [];
  const trigrams = matrix.map(() => matrix.map((row) => row.map(() => 0)));
  for (let index = 2; index < log.length; index++) {
    trigrams[log[index - 2][side]][log[index - 1][side]][log[index][side]]++;
  }
  return trigrams;
}
