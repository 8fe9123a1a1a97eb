// The odds page: accuracies that the arrows change, and all that follows from them.
import { Text } from 'ink';
import { useMemo } from 'react';
import { LIMITS } from '#domain/limits.js';
import { percentage } from '#domain/percentage.js';
import type { Team } from '#domain/pong/game.js';
import { accuracyFor, chanceOfPlay } from '#domain/pong/shots.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row } from '#ui/components/layout.js';
import { Label, List } from '#ui/components/list.js';
import { fitsInLettering, Lettering } from '#ui/components/pictures.js';
import { Bar, Columns, Line, Lines, Paragraph } from '#ui/components/text.js';
import { BACK, clampIndex, cycleIndex, distanceOf, HELP, JUMPS, MOVE, QUIT } from '#ui/keys.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import type { GameLengths } from '../model/odds.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { chanceBars, firstThrowText, standing } from '../report/odds.js';
import { titleOf } from '../report/title.js';
import { adjusted, meanAccuracy, useOdds, type Matchup, type Shots } from './accuracies.js';
import { colourOf, TEAMS } from './cups.js';
import { histogram } from './histogram.js';
import { Chances, type ScoreProps } from './scoreboard.js';

const POINTS_IN_A_STEP = 5;
const STEPS_IN_A_JUMP = 10;
/** Two borders and ten settings. */
const TOP_ROWS = 12;

/** A row of the list. The one without shots is the cups. */
interface Setting {
  readonly label: string;
  readonly of?: Shots;
}

interface State extends Matchup {
  readonly settings: readonly Setting[];
  readonly pointed: number;
}
type Action = Pressed<'move' | 'step' | 'nudge'>;

const leftWidth = (width: number) => Math.max(32, Math.floor(0.35 * width));

const hasBegun = ({ score }: Matchup) => score.turns.length > 0;

function settingsOf(matchup: Matchup): Setting[] {
  const shots = [...accuracyFor(matchup.score.rules).keys()];
  const ofTeam = (team: Team) => [
    { label: `Team ${team}`, of: { teams: [team], shots } },
    ...shots.map((shot) => ({ label: `  ${shot}`, of: { teams: [team], shots: [shot] } })),
  ];
  return [
    { label: 'Everybody', of: { teams: TEAMS, shots } },
    ...TEAMS.flatMap(ofTeam),
    ...(hasBegun(matchup) ? [] : [{ label: 'Cups' }]),
  ];
}

function reduce(state: State, { type, key }: Action): State {
  const { score, accuracies, settings, pointed } = state;
  if (type === 'move') return { ...state, pointed: cycleIndex(pointed, key, settings.length) };
  const shots = settings[pointed].of;
  if (!shots) {
    const cups = clampIndex(score.cups, key, LIMITS.cups + 1, STEPS_IN_A_JUMP);
    return { ...state, score: new Scorekeeper(score.rules, cups) };
  }
  const nudge = key.text === '-' ? -1 : 1;
  const points = type === 'nudge' ? nudge : POINTS_IN_A_STEP * distanceOf(key, STEPS_IN_A_JUMP);
  return { ...state, accuracies: adjusted(accuracies, shots, points) };
}

function leave({ state: { score, accuracies, keep }, shell }: KeyContext<State, Action>): void {
  keep(score.cups, accuracies);
  shell.close();
}

export const ODDS_KEYS: KeyTable<State, Action> = [
  { ...MOVE, keys: ['up', 'down'], about: 'Point at a shot, a team or the cups', action: 'move' },
  {
    keys: ['left', 'right'],
    does: 'change',
    about: `Change it by ${POINTS_IN_A_STEP} percentage points, or by a cup`,
    action: 'step',
  },
  {
    keys: ['-', '+', '='],
    label: '-+',
    does: 'by 1%',
    about: 'Change an accuracy by 1 point',
    when: ({ settings, pointed }) => settings[pointed].of !== undefined,
    action: 'nudge',
  },
  { keys: JUMPS, about: 'Change it by ten steps, or to either end', action: 'step' },
  HELP,
  { ...BACK, keys: ['escape', 'enter'], label: 'esc', about: 'Go back with these', run: leave },
  { ...QUIT, when: (state) => !hasBegun(state) },
];

export const oddsScreen: Screen<Matchup, State, Action> = {
  open: (matchup) => ({ ...matchup, settings: settingsOf(matchup), pointed: 0 }),
  reduce,
  keys: () => ODDS_KEYS,
  heading: ({ score }) => ({ title: `${titleOf(score, ' · ')} · Odds` }),
  explain: () => [
    "An accuracy is how often a shot goes in. A team's row shows the mean of its shots, and moves them all. The replay and the score use the same accuracies.",
    'The odds are calculated exactly, for a real table: a play that takes more cups than are left ends the game.',
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { score } = state;
  const odds = useOdds(score.rules, state.accuracies);
  if (width < 60 || height < 20) {
    return (
      <>
        <Chances score={score} odds={odds} />
        <Panel title="Accuracy" {...FILL}>
          <Settings {...state} />
        </Panel>
        <Row paddingX={1}>
          <Paragraph>{summaryOf({ score, odds })}</Paragraph>
        </Row>
      </>
    );
  }
  return (
    <>
      <Row height={Math.max(TOP_ROWS, Math.floor(0.4 * height))}>
        <Panel title="Accuracy" width={leftWidth(width)}>
          <Settings {...state} />
        </Panel>
        <Panel title="Chance of winning" {...FILL}>
          <Row {...FILL}>
            {TEAMS.map((team) => (
              <TeamChance key={team} team={team} chances={odds.chancesAt(score.position)} />
            ))}
          </Row>
          <Row justifyContent="center" minHeight={2}>
            <Paragraph>{summaryOf({ score, odds })}</Paragraph>
          </Row>
        </Panel>
      </Row>
      <Row {...FILL}>
        {width >= 100 && <PlayChances score={score} odds={odds} />}
        <LengthPanel score={score} odds={odds} />
      </Row>
    </>
  );
}

function Settings({ score, accuracies, settings, pointed }: State) {
  function row(at: number, isSelected: boolean) {
    const { label, of: shots } = settings[at];
    const accuracy = shots ? meanAccuracy(accuracies, shots) : 0;
    const figure = shots ? percentage(accuracy, { trim: true }) : score.cups;
    const colour = shots?.teams.length === 1 ? tone[colourOf(shots.teams[0])] : tone.quiet;
    return (
      <>
        <Row width="40%">
          <Label isSelected={isSelected}>{label}</Label>
        </Row>
        <Row width={10} paddingRight={1} justifyContent="flex-end">
          <Label isSelected={isSelected}>{isSelected ? `‹ ${figure} ›` : `${figure}  `}</Label>
        </Row>
        <Bar share={accuracy} tone={colour} />
      </>
    );
  }
  return (
    <List count={settings.length} selected={pointed}>
      {row}
    </List>
  );
}

function TeamChance({ team, chances }: { team: Team; chances: Record<Team, number> }) {
  const colour = tone[colourOf(team)];
  const text = percentage(chances[team]);
  // Both figures are as tall, though one is shorter.
  const heightIn = ({ width, height }: Size) => {
    const half = { width: width / 2, height: height / 2 };
    return TEAMS.every((each) => fitsInLettering(percentage(chances[each]), half)) ? 5 : 3;
  };
  return (
    <Centre>
      <Measured width="94%" alignItems="center" justifyContent="center">
        {(room) => (
          <Lettering text={text} tone={colour} room={{ ...room, height: heightIn(room) }} />
        )}
      </Measured>
      <Line bold {...colour}>
        Team {team}: {text}
      </Line>
      <Row height={1} />
    </Centre>
  );
}

function summaryOf({ score, odds }: ScoreProps): string {
  if (score.winner) return `Team ${score.winner} has won.`;
  if (score.turns.length === 0) {
    return `Team 1 starts. ${firstThrowText(odds.worthOfFirstThrow(score.cups))}`;
  }
  return `It ${standing(score)}`;
}

function PlayChances({ score: { rules }, odds }: ScoreProps) {
  const chances = rules.plays.map((play) =>
    TEAMS.map((team) => chanceOfPlay(play, odds.accuracies[team])),
  );
  const most = Math.max(...chances.flat());
  const rows = rules.plays.map(({ code }, at) => [
    <Text {...tone.accent}>{code}</Text>,
    ...TEAMS.flatMap((team) => [
      percentage(chances[at][team - 1]),
      <Bar share={chances[at][team - 1] / most} tone={tone[colourOf(team)]} />,
    ]),
  ]);
  const headings = ['', 'Team 1', '', 'Team 2', ''];
  return (
    <Panel title="How a turn goes" width={leftWidth(useShell().size.width)}>
      <Measured justifyContent={rows.length < 10 ? 'center' : 'flex-start'}>
        {({ height }) => {
          const rowGap = Math.max(0, Math.floor(height / (rows.length + 1)) - 1);
          return <Columns align="frbrb" gap={1} {...{ headings, rows, rowGap }} />;
        }}
      </Measured>
    </Panel>
  );
}

const computeLengths = ({ score, odds }: ScoreProps) => odds.lengths(score);

/** This takes longer than the chances, so it is done between keys, and is blank until then. */
function LengthPanel({ score, odds }: ScoreProps) {
  const game = useMemo(() => ({ score, odds }), [score, odds]);
  const { result: lengths } = useTask(computeLengths, game);
  return (
    <Panel title="How long a game lasts" {...FILL}>
      <Measured alignItems="center" justifyContent="center">
        {(room) =>
          lengths ? (
            <LengthChart lengths={lengths} room={room} />
          ) : (
            <Line {...tone.quiet}>Calculating…</Line>
          )
        }
      </Measured>
    </Panel>
  );
}

function LengthChart({ lengths, room }: { lengths: GameLengths; room: Size }) {
  const bars = chanceBars(lengths, room.width);
  const likeliest = bars.findIndex(({ size }) => size === 1);
  const mean = Number(lengths.mean.toFixed(2));
  return (
    <>
      <Lines {...histogram(bars, likeliest, { ...room, height: room.height - 1 })} />
      <Line>
        <Text bold>
          {mean} {mean === 1 ? 'turn' : 'turns'} on average
        </Text>
        {' · '}
        <Text {...tone.accent}>
          most often {bars[likeliest].label} ({bars[likeliest].figure})
        </Text>
      </Line>
    </>
  );
}
