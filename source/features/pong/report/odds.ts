import { percentage } from '#domain/percentage.js';
import type { Team } from '#domain/pong/game.js';
import { writeScore } from '#domain/pong/notation.js';
import { finish } from '#domain/steps.js';
import { counted } from '#domain/words.js';
import { figuresAfter, table, type Report } from '#report/model.js';
import type { GameLengths, Odds } from '../model/odds.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import { TEAM_NAMES } from '../model/scoresheet.js';
import { lengthChart, type ChartBar } from './length-chart.js';
import { titleOf } from './title.js';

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
  const { mean, byLength } = finish(odds.lengths(score));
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

export function oddsReport(odds: Odds, score: Scorekeeper): Report {
  const { cups, turns, winner } = score;
  const chances = odds.chancesAt(score.position);
  const row = (team: Team) => [
    `Team ${team}`,
    percentage(chances[team]),
    ...[...odds.accuracies[team].values()].map((accuracy) => percentage(accuracy, { trim: true })),
  ];
  const grid = [['', 'Wins', ...odds.accuracies[1].keys()], row(1), row(2)];
  const teams = table(grid, { align: figuresAfter(1, grid) });
  const title = titleOf(score);
  if (winner) return { title, sections: [teams, `The game is over: ${score.line.trimEnd()}`] };

  const lengths = finish(odds.lengths(score));
  const remarks = [
    turns.length === 0
      ? firstThrowText(odds.worthOfFirstThrow(cups))
      : `After ${score.line}it ${standing(score)}`,
    `The game lasts ${counted(Number(lengths.mean.toFixed(1)), 'turn')} on average.`,
  ];
  return {
    title,
    sections: [teams, remarks, lengthChart('Chance', chanceBars(lengths, CHART_ROWS))],
  };
}

export const standing = (
  { position, thrower }: Scorekeeper,
  names: readonly string[] = TEAM_NAMES,
) => `stands at ${writeScore(position)}, with ${names[thrower - 1]} to throw.`;

export function firstThrowText(worth: number): string {
  const points = Math.abs(100 * worth).toFixed(1);
  if (points === '0.0') return 'It hardly matters who throws first.';
  const verb = worth > 0 ? 'raises' : 'lowers';
  return `Throwing first, not second, ${verb} a team's chance by ${points} percentage points.`;
}

/** The likely lengths in at most so many bars, with several lengths to a bar if need be. */
export function chanceBars({ byLength }: GameLengths, most: number): ChartBar[] {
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
  const largest = Math.max(...bars.map(({ chance }) => chance));
  return bars.map(({ label, chance }) => ({
    label,
    size: chance / largest,
    figure: percentage(chance),
  }));
}
