import { percentage } from '#domain/percentage.js';
import type { Team } from '#domain/pong/game.js';
import { counted } from '#domain/words.js';
import { alignColumns } from '#report/columns.js';
import type { GameLengths, Odds } from '../model/odds.js';
import type { Scorekeeper } from '../model/scorekeeper.js';

const BAR_WIDTH = 30;
const CHART_ROWS = 20;
/** Lengths that are less likely than this are left off the ends of the chart. */
const RARE = 0.0005;

export interface PongOdds {
  readonly cups: number;
  /** Each team's chance of winning, from 0 to 1. */
  readonly team1: number;
  readonly team2: number;
  /** How much likelier a team is to win a whole game if it throws first than if it throws second. */
  readonly firstThrow: number;
  /** These count the turns of the opening too. */
  readonly meanTurns: number;
  readonly byLength: Record<number, number>;
  /** The accuracy of each shot. */
  readonly accuracy: Record<'team1' | 'team2', Record<string, number>>;
}

export function oddsAsJson(odds: Odds, score: Scorekeeper): PongOdds {
  const chances = odds.chancesAt(score.position);
  const { mean, byLength } = odds.lengths(score);
  return {
    cups: score.cups,
    team1: chances[1],
    team2: chances[2],
    firstThrow: odds.worthOfFirstThrow(score.cups),
    meanTurns: mean,
    byLength: Object.fromEntries(byLength),
    accuracy: {
      team1: Object.fromEntries(odds.accuracies[1]),
      team2: Object.fromEntries(odds.accuracies[2]),
    },
  };
}

export function oddsAsText(odds: Odds, score: Scorekeeper): string[] {
  const { rules, cups, turns, winner } = score;
  const chances = odds.chancesAt(score.position);
  const row = (team: Team) => [
    `Team ${team}`,
    percentage(chances[team]),
    ...[...odds.accuracies[team].values()].map((accuracy) => percentage(accuracy, { trim: true })),
  ];
  const headings = ['', 'Wins', ...odds.accuracies[1].keys()];
  const table = alignColumns(
    [headings, row(1), row(2)],
    headings.map((_, at) => (at > 0 ? 'right' : 'left')),
  );
  const title = `${rules.name}, ${counted(cups, 'cup')}`;
  if (winner) return [title, '', ...table, '', `The game is over: ${score.line.trimEnd()}`];

  const lengths = odds.lengths(score);
  return [
    title,
    '',
    ...table,
    '',
    turns.length === 0
      ? firstThrowText(odds.worthOfFirstThrow(cups))
      : `After ${score.line}it stands at ${score.cupsOf(1)} v ${score.cupsOf(2)}, with Team ${score.thrower} to throw.`,
    `The game lasts ${counted(Number(lengths.mean.toFixed(1)), 'turn')} on average.`,
    '',
    ...chart(lengths),
  ];
}

export function firstThrowText(worth: number): string {
  const points = Math.abs(100 * worth).toFixed(1);
  if (points === '0.0') return 'It hardly matters who throws first.';
  const verb = worth > 0 ? 'raises' : 'lowers';
  return `Throwing first, not second, ${verb} a team's chance by ${points} percentage points.`;
}

/** The likely lengths in at most so many bars, with several lengths to a bar if need be. */
export function lengthBars({ byLength }: GameLengths, most: number) {
  const likely = [...byLength].flatMap(([turns, chance]) => (chance >= RARE ? turns : []));
  const [shortest, longest] = [likely[0], likely[likely.length - 1]];
  const step = Math.ceil((longest - shortest + 1) / most);
  const bars: { label: string; chance: number }[] = [];
  for (let from = shortest; from <= longest; from += step) {
    const to = Math.min(from + step - 1, longest);
    let chance = 0;
    for (let turns = from; turns <= to; turns++) chance += byLength.get(turns) ?? 0;
    bars.push({ label: to > from ? `${from}-${to}` : String(from), chance });
  }
  return bars;
}

function chart(lengths: GameLengths): string[] {
  const bars = lengthBars(lengths, CHART_ROWS);
  const most = Math.max(...bars.map(({ chance }) => chance));
  const rows = bars.map(({ label, chance }) => [
    label,
    percentage(chance),
    '#'.repeat(Math.round((BAR_WIDTH * chance) / most)),
  ]);
  return alignColumns([['Turns', 'Chance'], ...rows], ['right', 'right']);
}
