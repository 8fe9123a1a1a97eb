import { isAllTies, type GestureGame } from '#domain/gestures/game.js';
import { cyclesIn, type Analysis } from '#domain/gestures/solver/analysis.js';
import { percentage } from '#domain/percentage.js';
import { counted, grouped, listed } from '#domain/words.js';
import { hasShortFractions } from '#report/best-play.js';
import { columns, list, type Report } from '#report/model.js';

export const TEXT_WIDTH = 79;
const MOST_NAMES = 8;
const MOST_CYCLES = 5;

/** Best play as a table, and the findings. Long fractions are left out unless `exact`. */
export function analysisReport(game: GestureGame, analysis: Analysis, exact: boolean): Report {
  const withFractions = exact || hasShortFractions(analysis);
  const rows = game.gestures.map((name, gesture) => [
    name,
    percentage(analysis.shares[gesture]),
    withFractions ? analysis.probabilities[gesture] : '',
  ]);
  const digits = String(analysis.total).length;
  const cycles = cycleExamples(game, MOST_CYCLES);
  const unlisted = analysis.cycles - cycles.length;
  const said = findings(game, analysis);
  return {
    title: `${game.name}: best play`,
    width: TEXT_WIDTH,
    sections: [
      columns(rows, ['left', 'right']),
      !withFractions &&
        `The exact fractions have denominators of up to ${digits} digits; --exact prints them.`,
      ...said.slice(0, -1),
      [
        ...said.slice(-1),
        list(unlisted > 0 ? [...cycles, `and ${grouped(unlisted)} more`] : cycles),
      ],
      !analysis.fair &&
        `throwdown balance suggests the smallest changes that make it ${analysis.balanced ? 'fair' : 'balanced'}.`,
    ],
  };
}

/** What the analysis says, in short paragraphs. The last is the count of cycles. */
export function findings(game: GestureGame, analysis: Analysis): string[] {
  return [fairness, balanceFinding, uniqueness, longRun, cycleCount].map((say) =>
    say(game, analysis),
  );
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
  if (fair) {
    const even = game.payoffs ? 'wins as many points as it loses' : 'beats as many as it loses to';
    return `Fair: each gesture ${even}, so nothing beats uniform play.`;
  }
  const { replies, gain } = againstUniform;
  const uneven = game.payoffs ? 'win more points than they lose' : 'beat more than they lose to';
  const [part, whole = 1] = gain.split('/').map(Number);
  const points = part < whole ? 'of a point' : gain === '1' ? 'point' : 'points';
  return (
    `Not fair: some gestures ${uneven}. The best reply to uniform play is ` +
    `${names(game, replies, 'or')}, which gains ${gain} ${game.payoffs ? points : 'of a win'} a throw.`
  );
}

export function balanceFinding(game: GestureGame, { balanced, neverThrow }: Analysis): string {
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
