// A game as it stands, which the replay and the score both show: racks, chances and the line.
import { Text, type BoxProps } from 'ink';
import { percentage } from '#domain/percentage.js';
import type { Play, Team } from '#domain/pong/game.js';
import { teamOfTurn, writeHeading, writeScore, writeTurn } from '#domain/pong/notation.js';
import { cupsOf } from '#domain/pong/position.js';
import { shotsOf } from '#domain/pong/shots.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Line, Lines, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { halfBlocks } from '#ui/drawing/pixels.js';
import { inView } from '#ui/parts/list.js';
import { theme, tone } from '#ui/theme.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import { lastTurnInWords } from '../report/score.js';
import { accuracyOf, hasOdds, useOdds } from './accuracies.js';
import { colourOf, Rack, TEAMS } from './cups.js';

/** A window this tall has room for the accuracies, and for the chart of the chances. */
export const TALL = 30;
const LONGEST_LABEL = 10;

interface Props {
  readonly score: Scorekeeper;
  readonly names: readonly string[];
}

/** "5 v 4", and the winner once there is one. */
export function ScoreLine({ score: { position, winner }, names }: Props) {
  return (
    <Line {...tone.selected}>
      {writeScore(position)}
      {winner && ` · Winner: ${names[winner - 1]}!`}
    </Line>
  );
}

/** Both teams' names, with their chances if the rules have odds. */
export function Chances({ score, names, isBrief }: Props & { readonly isBrief?: boolean }) {
  const { width } = useShell().size;
  const odds = useOdds(score.rules);
  const chances = hasOdds(score.rules) && odds.chancesAt(score.position);
  const shown = shortenedApart(names, width >> 2);
  return (
    <Row>
      {TEAMS.map((team) => (
        <Centre key={team}>
          <Line bold {...tone[colourOf(team)]}>
            {shown[team - 1]}
            {chances && `: ${percentage(chances[team])}${width < 60 || isBrief ? '' : ' to win'}`}
          </Line>
        </Centre>
      ))}
    </Row>
  );
}

/** Both teams' cups in the room that is left. */
export function Racks({ score: { rules, cups, position } }: Pick<Props, 'score'>) {
  const { size, services } = useShell();
  const accuracies = (team: Team) =>
    shotsOf(rules).map(
      (shot) =>
        `${shot} ${percentage(accuracyOf(services.pong.accuracies, team, shot), { trim: true })}`,
    );
  return (
    <Row {...FILL}>
      {TEAMS.map((team) => (
        <Centre key={team}>
          {size.height >= TALL && <Line {...tone.quiet}>{accuracies(team).join(' · ')}</Line>}
          <Rack team={team} left={cupsOf(position, team)} cups={cups} />
        </Centre>
      ))}
    </Row>
  );
}

/** The chances, the racks, the score and what has just happened, in the room that is left. */
export function PongTable({ title, ...game }: Props & { readonly title: string }) {
  // The caption has a fixed number of rows, so that the racks stay still.
  const isNarrow = useShell().size.width < 80;
  const Caption = isNarrow ? Paragraph : Line;
  return (
    <Panel title={title} {...FILL}>
      <Chances {...game} />
      <Racks score={game.score} />
      <Stack alignItems="center" minHeight={isNarrow ? 3 : 2}>
        <ScoreLine {...game} />
        <Caption bold>{lastTurnInWords(game.score, game.names)}</Caption>
      </Stack>
    </Panel>
  );
}

/** Who was likelier to win after each turn so far, on an axis with room for `turns` of them. */
export function ChanceChart({
  score,
  names,
  turns,
  ...layout
}: Props & BoxProps & { turns: number }) {
  const odds = useOdds(score.rules);
  const chances = score.positions.map((position) => odds.chancesAt(position)[1]);
  return (
    <Panel title="Chance of winning, turn by turn" {...layout}>
      <Measured>
        {(room) => <Lines lines={chanceChartLines(chances, turns + 1, names, room)} />}
      </Measured>
    </Panel>
  );
}

/** Bars from the line of even chances: up for Team 1, and down for Team 2. */
function chanceChartLines(
  chances: readonly number[],
  bars: number,
  names: readonly string[],
  { width, height }: Size,
): string[] {
  const rows = (height - 1) >> 1;
  const [first, second] = shortenedApart(names, LONGEST_LABEL);
  const margin = ' '.repeat(widest([first, second, 'even']) + 1);
  const label = (text: string) => pad(`${text} `, margin.length, 'right');
  const labels = new Map([
    [0, theme.team1(label(first))],
    [rows, theme.quiet(label('even'))],
    [2 * rows, theme.team2(label(second))],
  ]);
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
  readonly winner?: Team;
  readonly turns: readonly Play[];
  /** How many turns have been played. */
  readonly played: number;
  /** The most turns to show. */
  readonly fitting: number;
  /** What follows the turns, and breaks a rule. */
  readonly wrong?: string;
}

/** A game's line; of a long game, the part around the turn just played. */
export function Notation({ winner, turns, played, fitting, wrong }: NotationProps) {
  const [first = 0] = inView(played - 1, turns.length, fitting);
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
      {first + fitting < turns.length ? '…' : <Text {...tone.warning}>{wrong}</Text>}
    </Paragraph>
  );
}
