import type { GestureGame, Throw } from '../game.js';

/** How a throw went for the Friend. */
export const RESULTS = ['win', 'loss', 'tie'] as const;
export type Result = (typeof RESULTS)[number];

/** `sequels[earlier][next]`: how often the Friend threw `next` after the gesture `earlier`. */
export type Sequels = readonly (readonly number[])[];

const RESULT_OF = ['loss', 'tie', 'win'] as const;

export function byResult<Value>(make: (result: Result) => Value): Record<Result, Value> {
  return { win: make('win'), loss: make('loss'), tie: make('tie') };
}

/** What the Friend threw after each gesture of one side, kept apart by how that throw went. */
export function sequelsOf(
  game: GestureGame,
  log: readonly Throw[],
  side: keyof Throw,
): Record<Result, Sequels> {
  const tables = byResult(() => game.matrix.map((row) => row.map(() => 0)));
  const byOutcome = RESULT_OF.map((result) => tables[result]);
  for (let index = 1; index < log.length; index++) {
    const last = log[index - 1];
    byOutcome[game.matrix[last.friend][last.computer] + 1][last[side]][log[index].friend]++;
  }
  return tables;
}

export function whateverTheResult({ win, loss, tie }: Record<Result, Sequels>): Sequels {
  return win.map((row, earlier) =>
    row.map((wins, next) => wins + loss[earlier][next] + tie[earlier][next]),
  );
}

/** Says whether `next` stands in some relation to an earlier gesture. */
export type Move = (game: GestureGame, earlier: number, next: number) => boolean;

export const MOVES = {
  same: (_, earlier, next) => next === earlier,
  beating: (game, earlier, next) => game.matrix[next][earlier] > 0,
  losing: (game, earlier, next) => game.matrix[next][earlier] < 0,
  tying: (game, earlier, next) => next !== earlier && game.matrix[next][earlier] === 0,
} satisfies Record<string, Move>;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Adds up the cells of the table in which the move is made. */
export function timesMade(game: GestureGame, sequels: Sequels, move: Move): number {
  return sum(
    sequels.map((row, earlier) => sum(row.filter((_, next) => move(game, earlier, next)))),
  );
}
