// Tables whose cells are amounts: points, win rates, or the two payoffs of a game theorist.
import { nameKey } from '#domain/keeper/text.js';
import { quoted } from '#domain/words.js';
import type { Cell } from './grid.js';
import { numberIn, resultIn } from './vocabulary.js';

/** Amounts are compared as whole numbers of this part of one. */
const PRECISION = 1e6;

const PAIR = /^[([]?\s*([^,;/()]+?)\s*[,;/]\s*([^,;/()]+?)\s*[)\]]?$/;

/**
 * The signed points of each cell; or why the numbers are no points; or nothing, if some cell is no
 * number. They are points when each cell and its mirror image have one sum, as 70% and 30% have 100.
 */
export function pointsIn(
  cells: readonly Cell[],
  names: readonly string[],
): number[] | string | undefined {
  const arePairs = cells.some(
    ({ text }) => PAIR.test(text) && (numberIn(text) === undefined || /[( ]/.test(text)),
  );
  const read = cells.map(({ text }) =>
    (arePairs ? (PAIR.exec(text)?.slice(1) ?? ['']) : [text]).map(amountIn),
  );
  const isTie = (at: number) => read[at].some(Number.isNaN) && resultIn(cells[at].text) === 0;
  if (read.some((amounts, at) => amounts.some(Number.isNaN) && !isTie(at))) return undefined;

  const order = new Map(names.map((name, index) => [nameKey(name), index]));
  const places = cells.map(({ row, column }) =>
    [row.name, column].map((name) => order.get(nameKey(name)) ?? -1),
  );
  const indexes = new Map(places.map(([a, b], at) => [a * names.length + b, at]));
  const mirrorOf = (at: number) => indexes.get(places[at][1] * names.length + places[at][0]);
  const sums = read.flatMap(([own, second], at) => {
    const mirror = mirrorOf(at);
    const facing = mirror === undefined ? [] : [{ at, sum: own + read[mirror][0] }];
    return [...facing, ...(arePairs ? [{ at, sum: own + second }] : [])].filter(
      ({ sum }) => !Number.isNaN(sum),
    );
  });
  const amounts = read.map(([own]) => own);
  const areRates = cells.some(({ text }) => text.endsWith('%'));
  const sum = sums.at(0)?.sum ?? (areRates ? 100 * PRECISION : 0);

  const odd = sums.find((other) => other.sum !== sum);
  if (odd) {
    const [first, second] = [sums[0], odd].map(
      ({ at, sum }) =>
        `${sum / PRECISION} for ${quoted(cells[at].row.name)} against ${quoted(cells[at].column)}`,
    );
    return `Nor are these points, for which every pair of mirror cells has one sum: here it is ${first}, but ${second}. They may be codes or multipliers.`;
  }
  // 1 and 2 may be the number of the player who wins, unless a diagonal and both halves rule it out.
  const hasDiagonal = places.some(([a, b]) => a === b);
  const isHalf = places.every(([a, b]) => a <= b) || places.every(([a, b]) => a >= b);
  const areSmall = amounts.every(
    (amount) => amount >= 0 && amount <= 2 * PRECISION && amount % PRECISION === 0,
  );
  if (areSmall && (isHalf || (sum !== 0 && !hasDiagonal))) return 'These numbers may be codes.';

  const edges = amounts.map((amount, at) => (isTie(at) ? 0 : 2 * amount - sum));
  // Points are kept as they are. Of rates only the proportions count.
  const unit = sum === 0 ? 2 * PRECISION : edges.reduce(commonDivisor, 0) || 1;
  return edges.map((edge) => edge / unit);
}

function amountIn(text: string): number {
  return Math.round((numberIn(text.replace(/%$/, '')) ?? NaN) * PRECISION);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}
