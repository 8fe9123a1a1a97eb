import type { GestureGame } from '../domain/gestures/game.js';
import type { Analysis } from '../domain/gestures/solver/analysis.js';
import { cyclesIn } from '../domain/gestures/solver/cycles.js';
import { counted, grouped, listed } from '../domain/words.js';
import { alignColumns, wrap } from './columns.js';

const WIDTH = 79;
const MOST_NAMES = 8;
const MOST_CYCLES = 5;
/** Fractions over a longer total than this tell a reader nothing. */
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
  const note = `The exact fractions have up to ${digits} digits a side; --exact prints them.`;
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

/** What the analysis says, a short paragraph a finding. The last is the count of cycles. */
export function findings(game: GestureGame, analysis: Analysis): string[] {
  return [fairness, balance, uniqueness, prospects, cycleCount].map((say) => say(game, analysis));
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
    return 'Fair: every gesture beats as many as it loses to, so nothing beats uniform play.';
  const { replies, gain } = againstUniform;
  return (
    'Not fair: some gestures beat more than they lose to. Against uniform play, ' +
    `throwing ${names(game, replies, 'or')} gains ${gain} of a win a throw.`
  );
}

function balance(game: GestureGame, { balanced, neverThrow }: Analysis): string {
  if (balanced) return 'Balanced: every gesture is worth throwing.';
  const plural = neverThrow.length > 1 || game.plural[neverThrow[0]];
  return `Not balanced: ${names(game, neverThrow, 'and')} ${plural ? 'are' : 'is'} never worth throwing.`;
}

function uniqueness(_: GestureGame, { unique }: Analysis): string {
  return unique
    ? 'This is the only equilibrium.'
    : 'There are many equilibria. This one uses every gesture that any of them uses.';
}

function prospects({ matrix }: GestureGame, { balanced }: Analysis): string {
  if (matrix.every((row) => row.every((outcome) => outcome === 0))) {
    return 'Every throw is a tie, so no round can end.';
  }
  return balanced
    ? 'Best play cannot be beaten in the long run, and cannot win in the long run either: it breaks even whatever the other side does.'
    : 'Best play cannot be beaten in the long run. It wins in the long run only if the other side throws what is never worth throwing.';
}

function cycleCount(_: GestureGame, { cycles }: Analysis): string {
  return `The game holds ${cycles === 0 ? 'no three-gesture cycle' : counted(cycles, 'three-gesture cycle')}.`;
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
