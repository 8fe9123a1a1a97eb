// Tables whose cells are amounts: points, win rates, multipliers, or pairs of payoffs.
import { inWholePoints } from '#domain/gestures/whole-points.js';
import { nameKey } from '#domain/keeper/text.js';
import { LIMITS } from '#domain/limits.js';
import { grouped, quoted } from '#domain/words.js';
import { placeOf, type ImportDraft, type TableCell } from './import-draft.js';
import { amountIn, numberIn, pairIn, resultIn, SCORE } from './vocabulary.js';

const WINS_ONLY = 'This table has 1 and 0 but no -1, and 0 means a tie.';
const TAKEN_FOR_POINTS =
  'The numbers are taken for points. For win rates, put 5 or 50 on the diagonal; for damage, use --multipliers.';
const IF_DAMAGE =
  ' If the rows deal this damage, use --multipliers; if they take it, add --reverse too.';
const SIGNED = /^[-+−]/;
const THOUSANDS = /^[-+−(]?[1-9]\d{0,2}(,\d{3})+\)?$/;
/** What mirror cells add up to in a table of points or of rates. Rates may miss that by a tenth. */
const TOTALS = [0, 1, 10, 100];

const isNear = (a: number, b: number, slack = 0) => Math.abs(a - b) <= slack + 2e-6;
const against = ({ row, column }: TableCell) => `${quoted(row.name)} against ${quoted(column)}`;

interface Amount extends TableCell {
  /** NaN for a word such as "tie". */
  readonly own: number;
  /** The other side's payoff, if the cell gives both. */
  readonly second?: number;
  mirror?: Amount;
}

/** The signed points of each cell: what it has more than its mirror cell, in whole numbers. */
export function pointsIn(
  filled: TableCell[],
  empty: TableCell[],
  draft: ImportDraft,
): [TableCell, number][] {
  const { multipliers } = draft.options;
  const text = filled.some((cell) => (numberIn(cell.text) ?? 0) >= 100) ? '100' : '1';
  const neutral = multipliers ? empty.map((cell) => ({ ...cell, text })) : [];
  if (neutral.some(({ row, column }) => nameKey(row.name) !== nameKey(column)))
    draft.notes.push(`Each empty cell is taken for ${text}, normal damage.`);
  const amounts = amountsOf([...filled, ...neutral], draft);
  const total = multipliers ? NaN : totalOf(amounts, draft);
  const edges = amounts.map(({ own, mirror }) => {
    const edge = (own - (mirror && !Number.isNaN(mirror.own) ? mirror.own : total - own)) / 2;
    return Math.abs(edge) > 1e-9 ? edge : 0;
  });
  const areKept = total === 0 && edges.every((it) => it % 1 === 0 && Math.abs(it) <= LIMITS.points);
  const { points, error } = areKept ? { points: edges, error: 0 } : inWholePoints(edges);
  const loss = `changes the worth of a win by up to ${Number((100 * error).toPrecision(2))}%`;
  const fit = `fit whole points up to ${grouped(LIMITS.points)}`;
  if (error > 0) draft.notes.push(`The numbers are rounded to ${fit}, which ${loss}.`);
  return amounts.map((cell, at) => [cell, points[at]]);
}

function amountsOf(cells: readonly TableCell[], { notes, options }: ImportDraft): Amount[] {
  const texts = [...new Set(cells.map(({ text }) => text))];
  const commas = texts.filter((text) => text.includes(','));
  // "1,500" is one and a half, unless hundreds stand beside it.
  const mayBeGrouped = commas.length > 0 && commas.every((text) => THOUSANDS.test(text));
  const areGrouped = mayBeGrouped && texts.some((text) => /^\W?\d{3}\)?$|,.*,/.test(text));
  const marks = areGrouped ? 'thousands' : 'decimals';
  if (mayBeGrouped) notes.push(`The comma in ${quoted(commas[0])} is taken to mark ${marks}.`);
  // "2,5" is one number. "1/3" is a fraction, unless the parts add up alike, as in 60/40 and 30/70.
  const pairs = texts.filter((text) => resultIn(text) !== 0).map(pairIn);
  const isSure = (text: string) => numberIn(text) === undefined || /[( ]/.test(text);
  const arePairs =
    !options.multipliers &&
    pairs.every(({ length }) => length > 0) &&
    (commas.length > 0
      ? commas.some(isSure)
      : pairs.every(([a, b]) => isNear(a + b, pairs[0][0] + pairs[0][1])) &&
        !texts.every((text) => (amountIn(text) ?? 1) < 1));

  const amounts = cells.map((cell): Amount => {
    const text = areGrouped ? cell.text.replaceAll(',', '') : cell.text;
    const [own = NaN, second] = arePairs ? pairIn(text) : [amountIn(text)];
    const isPercentage = options.multipliers && text.endsWith('%');
    return { ...cell, own: isPercentage ? own / 100 : own, second };
  });
  const keyOf = (a: string, b: string) => `${nameKey(a)}\n${nameKey(b)}`;
  const byPlace = new Map(amounts.map((it) => [keyOf(it.row.name, it.column), it]));
  for (const it of amounts) it.mirror = byPlace.get(keyOf(it.column, it.row.name));
  return amounts;
}

type Sum = readonly [cell: Amount, sum: number];

/** What each cell and its mirror cell add up to: 0 for points, and 100 for 70% against 30%. */
function totalOf(cells: readonly Amount[], draft: ImportDraft): number {
  const sums = cells
    .flatMap((it) => [it.mirror?.own, it.second].map((other = NaN): Sum => [it, it.own + other]))
    .filter(([, sum]) => !Number.isNaN(sum));
  const diagonal = sums.filter(([it]) => it.mirror === it);
  const numbers = cells.map(({ own }) => own).filter((own) => !Number.isNaN(own));
  draft.hasScores = cells.some(({ text }) => SCORE.test(text));
  // With a sign, as in +20%, a percentage is a lead and not a rate.
  const areRates =
    draft.hasScores ||
    (cells.some(({ text }) => text.endsWith('%')) && !cells.some(({ text }) => SIGNED.test(text)));
  const first = sums.at(0)?.[1] ?? (areRates ? 100 : 0);
  const odd = sums.find(([, sum]) => !isNear(sum, first));
  if (!odd) {
    // 1 and 2 may be the number of the player who wins, unless a diagonal and both halves rule it out.
    const isOpen = isHalf(cells, draft) || (first !== 0 && diagonal.length === 0);
    if (isOpen && numbers.every((it) => [0, 1, 2].includes(it))) refuse(cells, '', draft);
    if (sums.length > 0 || areRates || numbers.some((it) => it < 0)) return first;
    if (numbers.includes(0.5) && numbers.some((it) => it > 1)) refuse(cells, '', draft);
    const areShares = isHalf(cells, draft) && numbers.every((it) => it > 0 && it < 1);
    draft.notes.push(areShares ? 'The numbers are taken for win rates.' : TAKEN_FOR_POINTS);
    return Number(areShares);
  }

  const pairs = sums.filter(([it]) => it.mirror !== it).sort(([, a], [, b]) => a - b);
  const total = TOTALS.find(
    (total) =>
      isNear(pairs.at(pairs.length >> 1)?.[1] ?? NaN, total, total / 10) &&
      diagonal.every(([, sum]) => isNear(sum, total, total / 2)) &&
      cells.every(({ own, second }) => second === undefined || isNear(own + second, total)) &&
      (total === 0 ? numbers.some((it) => it < 0) : numbers.every((it) => it >= 0 && it <= total)),
  );
  if (total !== undefined) return reportUneven(pairs, total, draft);
  const [one, other] = [sums[0], odd].map(([it, sum]) => `${+sum.toFixed(6)} for ${against(it)}`);
  const why = ` These are not points, for which every pair of mirror cells has one sum: here it is ${one}, but ${other}.`;
  return refuse(cells, why, draft);
}

/** Whether all the cells lie on one side of the diagonal. */
function isHalf(cells: readonly TableCell[], { gestures }: ImportDraft): boolean {
  const indexes = new Map([...gestures.keys()].map((key, at) => [key, at]));
  const indexOf = (name: string) => indexes.get(nameKey(name)) ?? -1;
  return [1, -1].some((side) =>
    cells.every((it) => side * (indexOf(it.row.name) - indexOf(it.column)) >= 0),
  );
}

/** A pair that is far from the total is a problem. The worst of the others gets a note. */
function reportUneven(pairs: readonly Sum[], total: number, draft: ImportDraft): number {
  const uneven = pairs
    .filter(([it, sum]) => !isNear(sum, total) && it.row.line <= (it.mirror?.row.line ?? 0))
    .sort(([, a], [, b]) => Math.abs(b - total) - Math.abs(a - total));
  for (const [it, sum] of uneven) {
    const said = `${against(it)} has ${it.text} against ${it.mirror?.text ?? ''}`;
    if (isNear(sum, total, total / 10)) {
      draft.notes.push(
        `Not all pairs add up to ${total}, so their differences are taken: ${said}.`,
      );
      break;
    }
    const fit = SCORE.test(it.text) ? 'mirror each other' : `add up to ${total}`;
    const cause = `${said}, but the two should ${fit}.`;
    draft.problems.addForPair(it.row.line, [it.row.name, it.column], cause, 'Correct one of them.');
  }
  return total;
}

function refuse(cells: readonly Amount[], why: string, draft: ImportDraft): never {
  const unread = cells.filter(({ text }) => resultIn(text) === undefined);
  const cell = unread.find((it) => it.mirror !== it) ?? unread.at(0) ?? cells[0];
  const example = `${cell.row.name} against ${cell.column} is ${cell.text}`;
  if (cell.second === undefined) draft.question = { about: 'multipliers', example };
  const cause = unread.length > 0 ? `${placeOf(cell)}, is not a win, a loss or a tie.` : WINS_ONLY;
  const flag = draft.question ? IF_DAMAGE : '';
  const message = `${cause}${flag}${why} The numbers may be codes: write win, lose or tie.`;
  draft.shape = 'certain';
  return draft.problems.stop(cell.row.line, message);
}
