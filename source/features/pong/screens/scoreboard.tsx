// A game as it stands, which the replay and the score both show: racks, chances and the line.
import { Text, type BoxProps } from 'ink';
import { percentage } from '#domain/percentage.js';
import type { Play, Team } from '#domain/pong/game.js';
import { teamOfTurn, writeHeading, writeScore, writeTurn } from '#domain/pong/notation.js';
import { cupsOf } from '#domain/pong/position.js';
import { replay } from '#domain/pong/replay.js';
import { shotsOf } from '#domain/pong/shots.js';
import { counted } from '#domain/words.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { firstShown } from '#ui/components/list.js';
import { Line, Lines, Paragraph } from '#ui/components/text.js';
import { halfBlocks } from '#ui/drawing/pixels.js';
import { useShell } from '#ui/shell.js';
import { theme, tone } from '#ui/theme.js';
import type { Odds } from '../model/odds.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import { accuracyOf, hasOdds } from './accuracies.js';
import { colourOf, Rack, TEAMS } from './cups.js';

/** A window this tall has room for the accuracies, and for the chart of the chances. */
export const TALL = 30;

export interface ScoreProps {
  readonly score: Scorekeeper;
  readonly odds: Odds;
}

/** "5 v 4", and the winner once there is one. */
export function ScoreLine({ score }: Pick<ScoreProps, 'score'>) {
  return (
    <Line {...tone.selected}>
      {writeScore(score.position)}
      {score.winner && ` · Team ${score.winner} wins!`}
    </Line>
  );
}

/** Both teams' names, with their chances if the rules have odds. */
export function Chances({ score, odds }: ScoreProps) {
  const isWide = useShell().size.width >= 60;
  const chances = hasOdds(score.rules) && odds.chancesAt(score.position);
  return (
    <Row>
      {TEAMS.map((team) => (
        <Centre key={team}>
          <Line bold {...tone[colourOf(team)]}>
            Team {team}
            {chances && `: ${percentage(chances[team])}${isWide ? ' to win' : ''}`}
          </Line>
        </Centre>
      ))}
    </Row>
  );
}

/** The chances, the racks, the score and what has just happened, in the room that is left. */
export function Racks({ title, score, odds }: ScoreProps & { readonly title: string }) {
  const { width, height } = useShell().size;
  const { rules, cups, turns, winner } = score;
  const start = `Each team has ${counted(cups, 'cup')}.${winner ? '' : ' Team 1 throws first.'}`;
  const accuracies = (team: Team) =>
    shotsOf(rules).map(
      (shot) => `${shot} ${percentage(accuracyOf(odds.accuracies, team, shot), { trim: true })}`,
    );
  return (
    <Panel title={title} {...FILL}>
      <Chances score={score} odds={odds} />
      <Row {...FILL}>
        {TEAMS.map((team) => (
          <Centre key={team}>
            {height >= TALL && <Line {...tone.quiet}>{accuracies(team).join(' · ')}</Line>}
            <Rack team={team} left={cupsOf(score.position, team)} cups={cups} />
          </Centre>
        ))}
      </Row>
      <Stack alignItems="center" minHeight={width < 80 ? 3 : 2}>
        <ScoreLine score={score} />
        <Paragraph bold>{replay(rules, cups, turns).at(-1)?.description ?? start}</Paragraph>
      </Stack>
    </Panel>
  );
}

/** Who was likelier to win after each turn so far, on an axis with room for `turns` of them. */
export function ChanceChart({
  score,
  odds,
  turns,
  ...layout
}: ScoreProps & BoxProps & { turns: number }) {
  const chances = score.positions.map((position) => odds.chancesAt(position)[1]);
  return (
    <Panel title="Chance of winning, turn by turn" {...layout}>
      <Measured>{(room) => <Lines lines={chanceChartLines(chances, turns + 1, room)} />}</Measured>
    </Panel>
  );
}

/** Bars from the line of even chances: up for Team 1, and down for Team 2. */
function chanceChartLines(
  chances: readonly number[],
  bars: number,
  { width, height }: Size,
): string[] {
  const rows = (height - 1) >> 1;
  const labels = new Map([
    [0, theme.team1('Team 1 ')],
    [rows, theme.quiet('  even ')],
    [2 * rows, theme.team2('Team 2 ')],
  ]);
  const margin = ' '.repeat('Team 1 '.length);
  const columns = width - margin.length;
  const step = Math.floor(columns / bars) || columns / bars;
  // Where a column stands for several turns, it shows the last of them.
  const chanceAt = (x: number) =>
    chances.slice(Math.floor(x / step), Math.ceil((x + 1) / step)).at(-1) ?? 0.5;
  const half = (team: Team) =>
    halfBlocks(columns, 2 * rows, (x, y) => {
      const lead = (2 * chanceAt(x) - 1) * (team === 1 ? 1 : -1);
      const fromLine = team === 1 ? 2 * rows - 1 - y : y;
      const isGap = step > 2 && x % step === step - 1;
      return !isGap && lead * 2 * rows > fromLine ? theme[colourOf(team)] : undefined;
    });
  const chart = [...half(1), theme.quiet('─'.repeat(columns)), ...half(2)];
  return chart.map((line, row) => (labels.get(row) ?? margin) + line);
}

interface NotationProps {
  readonly winner: Team | undefined;
  readonly turns: readonly Play[];
  /** How many turns have been played. */
  readonly played: number;
  /** The most turns to show. */
  readonly fitting: number;
}

/** A game's line; of a long game, the part around the turn just played. */
export function Notation({ winner, turns, played, fitting }: NotationProps) {
  const first = firstShown(played - 1, turns.length, fitting);
  const toneAt = (at: number) => (at < played ? tone.plain : tone.quiet);
  return (
    <Paragraph>
      {winner && writeHeading(winner)}
      {first > 0 && '… '}
      {turns.slice(first, first + fitting).map((play, at) => (
        <Text key={first + at}>
          <Text {...(first + at === played - 1 ? tone.badge : toneAt(first + at))}>
            {writeTurn(teamOfTurn(first + at), play).trimEnd()}
          </Text>{' '}
        </Text>
      ))}
      {first + fitting < turns.length && '…'}
    </Paragraph>
  );
}
