// Tables whose cells are amounts: points, win rates, or pairs of payoffs as in a bimatrix game.
import { nameKey } from '#domain/keeper/text.js';
import { quoted } from '#domain/words.js';
import type { TableCell } from './grid.js';
import { numberIn, resultIn } from './vocabulary.js';

/** Amounts are scaled by this and rounded, so that they compare exactly. */
const PRECISION = 1e6;

const PAIR = /^[([]?\s*([^,;/()]+?)\s*[,;/]\s*([^,;/()]+?)\s*[)\]]?$/;

/**
 * The signed points of each cell, a string that says why they are not points, or undefined if a cell
 * is not a number. The game must be constant-sum: mirror cells add up alike, as 70% and 30% do.
 */
export function pointsIn(
  cells: readonly TableCell[],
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
  // Zero-sum points are kept as they are. Rates are reduced to lowest terms.
  const unit = sum === 0 ? 2 * PRECISION : edges.reduce(commonDivisor, 0) || 1;
  return edges.map((edge) => edge / unit);
}

function amountIn(text: string): number {
  return Math.round((numberIn(text.replace(/%$/, '')) ?? NaN) * PRECISION);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}
