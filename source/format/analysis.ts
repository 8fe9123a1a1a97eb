import { isAllTies, type GestureGame } from '../domain/gestures/game.js';
import { cyclesIn, type Analysis } from '../domain/gestures/solver/analysis.js';
import { counted, grouped, listed } from '../domain/words.js';
import { alignColumns, wrap } from './columns.js';

const WIDTH = 79;
const MOST_NAMES = 8;
const MOST_CYCLES = 5;
/** Fractions with a longer denominator than this are too long to read. */
const READABLE_DIGITS = 9;

/** Best play as a table, and the findings. Long fractions are left out unless `exact`. */
export function analysisText(game: GestureGame, analysis: Analysis, exact: boolean): string[] {
  const withFractions = exact || hasShortFractions(analysis);
  const rows = game.gestures.map((name, gesture) => [
    name,
    percentage(analysis.shares[gesture]),
    withFractions ? analysis.probabilities[gesture] : '',
  ]);
  const digits = String(analysis.total).length;
  const note = `The exact fractions have denominators of up to ${digits} digits; --exact prints them.`;
  const cycles = cycleExamples(game, MOST_CYCLES);
  const unlisted = analysis.cycles - cycles.length;
  return [
    `${game.name}: best play`,
    '',
    ...alignColumns(rows, ['left', 'right']).map(indented),
    ...(withFractions ? [] : ['', note]),
    ...findings(game, analysis).flatMap((finding) => ['', ...wrap(finding, WIDTH)]),
    ...cycles.map(indented),
    ...(unlisted > 0 ? [indented(`and ${grouped(unlisted)} more`)] : []),
  ];
}

/** Whether the exact probabilities are short enough to stand beside the percentages. */
export function hasShortFractions({ total }: Analysis): boolean {
  return String(total).length <= READABLE_DIGITS;
}

/** "33.3%". Rounding never turns a rare throw into none. */
export function percentage(share: number): string {
  return share > 0 && share < 0.0005 ? '<0.1%' : `${(share * 100).toFixed(1)}%`;
}

/** What the analysis says, in short paragraphs. The last is the count of cycles. */
export function findings(game: GestureGame, analysis: Analysis): string[] {
  return [fairness, balance, uniqueness, longRun, cycleCount].map((say) => say(game, analysis));
}

/** The first few cycles, each as "rock > scissors > paper > rock". */
export function cycleExamples({ gestures, matrix }: GestureGame, most: number): string[] {
  const examples: string[] = [];
  for (const cycle of cyclesIn(matrix)) {
    if (examples.length === most) break;
    examples.push([...cycle, cycle[0]].map((gesture) => gestures[gesture]).join(' > '));
  }
  return examples;
}

function fairness(game: GestureGame, { fair, againstUniform }: Analysis): string {
  if (fair)
    return 'Fair: each gesture beats as many as it loses to, so nothing beats uniform play.';
  const replies = names(game, againstUniform.replies, 'or');
  return (
    'Not fair: some gestures beat more than they lose to. ' +
    `The best reply to uniform play is ${replies}, which gains ${againstUniform.gain} of a win a throw.`
  );
}

function balance(game: GestureGame, { balanced, neverThrow }: Analysis): string {
  if (balanced) return 'Balanced: every gesture is worth throwing.';
  const are = neverThrow.length > 1 || game.plural[neverThrow[0]] ? 'are' : 'is';
  return `Not balanced: ${names(game, neverThrow, 'and')} ${are} never worth throwing.`;
}

function uniqueness(_: GestureGame, { unique }: Analysis): string {
  return unique
    ? 'This is the only equilibrium.'
    : 'There are many equilibria. This one uses every gesture that any of them uses.';
}

function longRun(game: GestureGame, { balanced }: Analysis): string {
  if (isAllTies(game)) return 'Every throw is a tie, so no round can end.';
  const winning = balanced
    ? 'It cannot win either: it breaks even whatever the other side does.'
    : 'It comes out ahead only if the other side throws what is never worth throwing.';
  return `In the long run, best play cannot be beaten. ${winning}`;
}

function cycleCount(_: GestureGame, { cycles }: Analysis): string {
  if (cycles === 0) return 'No three gestures make a cycle.';
  return `The game holds ${counted(cycles, 'three-gesture cycle')}.`;
}

function names(game: GestureGame, gestures: readonly number[], conjunction: string): string {
  const all = gestures.map((gesture) => game.gestures[gesture]);
  if (all.length <= MOST_NAMES) return listed(all, conjunction);
  const first = all.slice(0, MOST_NAMES - 1);
  return listed([...first, `${all.length - first.length} others`], conjunction);
}

function indented(line: string): string {
  return `  ${line}`;
}
