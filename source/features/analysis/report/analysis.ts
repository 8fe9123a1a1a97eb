import { isAllTies, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { cyclesIn, type Analysis } from '#domain/gestures/solver/analysis.js';
import { percentage } from '#domain/percentage.js';
import { sum } from '#domain/sum.js';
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
  const [fair, balance, ...rest] = findings(game, analysis);
  return {
    title: `${game.name}: best play`,
    width: TEXT_WIDTH,
    sections: [
      columns(rows, ['left', 'right']),
      !withFractions &&
        `The exact fractions have denominators of up to ${digits} digits; --exact prints them.`,
      fair,
      [balance, list(analysis.neverThrow.map((it) => whyNeverThrown(game, analysis, it, exact)))],
      ...rest.slice(0, -1),
      [
        ...rest.slice(-1),
        list(unlisted > 0 ? [...cycles, `and ${grouped(unlisted)} more`] : cycles),
      ],
      !analysis.fair &&
        `throwdown balance suggests the smallest changes that make it ${analysis.balanced ? 'fair' : 'balanced'}.`,
    ],
  };
}

/** What the analysis says, in short paragraphs. The second is on balance, and the last on cycles. */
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
  return (
    `Not fair: some gestures ${uneven}. The best reply to uniform play is ` +
    `${names(game, replies, 'or')}, which gains ${perThrow(game, gain)}.`
  );
}

/** "1/2 of a point a throw", for a fraction or a decimal. */
function perThrow(game: GestureGame, amount: string): string {
  const [part, whole = 1n] = amount.includes('.')
    ? [Number(amount)]
    : amount.split('/').map(BigInt);
  const unit = game.payoffs ? 'point' : 'win';
  return `${amount} ${part < whole ? `of a ${unit}` : amount === '1' ? unit : `${unit}s`} a throw`;
}

/** What a gesture that is never worth throwing loses, and what outclasses it. */
export function whyNeverThrown(
  game: GestureGame,
  analysis: Analysis,
  gesture: number,
  exact = false,
): string {
  const { gestures, plural } = game;
  const { earnings, shares, outclassedBy } = analysis;
  const roughly = () => -sum(payoffsOf(game)[gesture].map((payoff, at) => payoff * shares[at]));
  const loss =
    exact || hasShortFractions(analysis)
      ? perThrow(game, earnings[gesture].slice(1))
      : `about ${perThrow(game, Math.max(0.001, roughly()).toFixed(3))}`;
  const loses = `${gestures[gesture]} lose${plural[gesture] ? '' : 's'} ${loss} against best play`;
  const better = outclassedBy[gesture];
  if (better === undefined) return `${loses}.`;
  const is = plural[better] ? 'are' : 'is';
  return `${loses}, and ${gestures[better]} ${is} at least as good against everything.`;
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
