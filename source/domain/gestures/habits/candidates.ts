import { bestMixOf } from '../solver/equilibrium.js';
import type { GestureGame, Throw } from '../game.js';
import {
  type Move,
  MOVES,
  type Result,
  RESULTS,
  type Sequels,
  sequelsOf,
  sum,
  timesMade,
  whateverTheResult,
} from './sequels.js';

/** Something the Friend did `times` times out of `occasions`. */
export interface Candidate {
  /** "after losing with rock", or empty for every throw. */
  readonly when: string;
  /** "threw paper" */
  readonly deed: string;
  readonly times: number;
  readonly occasions: number;
  /** Its probability on one occasion, under each kind of random play. */
  readonly chances: readonly number[];
}

const AFTER = { win: 'after winning', loss: 'after losing', tie: 'after tying' };

const DEEDS: Record<keyof Throw, [string, Move][]> = {
  friend: [
    ['kept the same gesture', MOVES.same],
    ['switched to what beats your last gesture', MOVES.beating],
    ['switched to what loses to your last gesture', MOVES.losing],
  ],
  computer: [
    ['copied my last gesture', MOVES.same],
    ['threw what beats my last gesture', MOVES.beating],
    ['threw what loses to my last gesture', MOVES.losing],
  ],
};

/** In a larger game there are too many runs of two for a match to tell anything about them. */
const MOST_GESTURES_FOR_RUNS = 15;

/** Every habit that is looked for, in families of like habits. */
export function candidatesOf(
  game: GestureGame,
  log: readonly Throw[],
  counts: readonly number[],
  own: Record<Result, Sequels>,
): Candidate[][] {
  const names = game.gestures;
  const randomMixes = [names.map(() => 1 / names.length), bestMixOf(game)];
  const gestureDeeds = names.map((name, gesture) => ({
    deed: `threw ${name}`,
    chances: randomMixes.map((mix) => mix[gesture]),
  }));

  function gestures(when: string, row: readonly number[]): Candidate[] {
    const occasions = sum(row);
    if (occasions === 0) return [];
    return gestureDeeds.map(({ deed, chances }, gesture) => {
      return { when, deed, times: row[gesture], occasions, chances };
    });
  }

  const gesturesAfter = (lead: string, sequels: Sequels): Candidate[] =>
    sequels.flatMap((row, earlier) => gestures(`${lead} ${names[earlier]}`, row));

  function moves(when: string, side: keyof Throw, sequels: Sequels): Candidate[] {
    const rowSums = sequels.map(sum);
    const occasions = sum(rowSums);
    if (occasions === 0) return [];
    const expected = randomMixes.map((mix) => rowSums.map((all) => mix.map((p) => p * all)));
    return DEEDS[side].map(([deed, move]) => {
      const chances = expected.map((table) => timesMade(game, table, move) / occasions);
      return { when, deed, times: timesMade(game, sequels, move), occasions, chances };
    });
  }

  const mine = sequelsOf(game, log, 'computer');
  const [allOwn, allMine] = [own, mine].map(whateverTheResult);
  const perResult = (find: (result: Result) => Candidate[]) => RESULTS.flatMap(find);
  return [
    gestures('', counts),
    [...moves('', 'friend', allOwn), ...moves('', 'computer', allMine)],
    perResult((result) => [
      ...moves(AFTER[result], 'friend', own[result]),
      ...moves(AFTER[result], 'computer', mine[result]),
    ]),
    perResult((result) => gestures(AFTER[result], columnSums(own[result]))),
    [...gesturesAfter('after throwing', allOwn), ...gesturesAfter('after I threw', allMine)],
    perResult((result) => gesturesAfter(`${AFTER[result]} with`, own[result])),
    runsOf(game, log).flatMap((sequels, first) =>
      gesturesAfter(`after throwing ${names[first]} and then`, sequels),
    ),
  ];
}

function columnSums(sequels: Sequels): number[] {
  return sequels.map((_, next) => sum(sequels.map((row) => row[next])));
}

/** `runs[first][second][next]` counts three throws in a row by the Friend. */
function runsOf({ matrix }: GestureGame, log: readonly Throw[]): Sequels[] {
  if (matrix.length > MOST_GESTURES_FOR_RUNS) return [];
  const runs = matrix.map(() => matrix.map((row) => row.map(() => 0)));
  for (let index = 2; index < log.length; index++) {
    runs[log[index - 2].friend][log[index - 1].friend][log[index].friend]++;
  }
  return runs;
}
