// The odds page: accuracies that the arrows change, and all that follows from them.
import { Text } from 'ink';
import { useMemo } from 'react';
import { percentage } from '#domain/percentage.js';
import type { Team } from '#domain/pong/game.js';
import { accuracyFor, chanceOfPlay, type Accuracies } from '#domain/pong/shots.js';
import { shortenedApart } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row } from '#ui/components/layout.js';
import { fitsInLettering, Lettering } from '#ui/components/pictures.js';
import { Bar, Columns, Line, Lines, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { BACK, distanceOf, HELP, QUIT, STEP, stepOf } from '#ui/keys.js';
import { Settings, settingsKeys, type Setting, type SettingsState } from '#ui/parts/settings.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import type { GameLengths, Odds } from '../model/odds.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { TEAM_NAMES } from '../model/scoresheet.js';
import { chanceBars, firstThrowText, standing } from '../report/odds.js';
import { titleOf } from '../report/title.js';
import { adjusted, meanAccuracy, useOdds, type Shots } from './accuracies.js';
import { colourOf, TEAMS } from './cups.js';
import { histogram } from './histogram.js';
import { cupsSetting } from './settings.js';

const POINTS_IN_A_STEP = 5;
/** Two borders and ten settings. */
const TOP_ROWS = 12;
const LONGEST_NAME = 9;
/** That of "‹ 52.5% ›" and a space. */
const VALUE_WIDTH = 10;

interface State extends SettingsState {
  readonly score: Scorekeeper;
  readonly names: readonly string[];
  readonly shots: readonly string[];
  readonly accuracies: Accuracies;
}

interface ScoreProps {
  readonly score: Scorekeeper;
  readonly odds: Odds;
}

const leftWidth = (width: number) => Math.max(32, Math.floor(0.35 * width));

/** The shots of each row of accuracies: everybody's, and then each team's with its own. */
function groupsOf({ shots, names }: State): (Shots & { readonly label: string })[] {
  const ofTeam = (team: Team) => [
    { label: shortenedApart(names, LONGEST_NAME)[team - 1], teams: [team], shots },
    ...shots.map((shot) => ({ label: `  ${shot}`, teams: [team], shots: [shot] })),
  ];
  return [{ label: 'Everybody', teams: TEAMS, shots }, ...TEAMS.flatMap(ofTeam)];
}

const changed = (state: State, shots: Shots, change: (percent: number) => number): State => ({
  ...state,
  accuracies: adjusted(state.accuracies, shots, change),
});

function settingsOf(state: State): Setting<State>[] {
  const { score } = state;
  const rows = groupsOf(state).map((group): Setting<State> => {
    const accuracy = meanAccuracy(state.accuracies, group);
    return {
      label: group.label,
      value: percentage(accuracy, { trim: true }),
      aside: (
        <Bar
          share={accuracy}
          tone={group.teams.length === 1 ? tone[colourOf(group.teams[0])] : tone.quiet}
        />
      ),
      change: (key) =>
        changed(state, group, (percent) => percent + POINTS_IN_A_STEP * distanceOf(key)),
      number: {
        now: Math.round(100 * accuracy),
        most: 100,
        set: (typed) => changed(state, group, () => typed),
      },
    };
  });
  const cups = cupsSetting(score.cups, (to) => ({
    ...state,
    score: new Scorekeeper(score.rules, to),
  }));
  return score.turns.length > 0 ? rows : [...rows, cups];
}

function leave({ state, shell }: KeyContext<State>): void {
  shell.services.pong.accuracies = state.accuracies;
  shell.back();
}

function keys(state: State): KeyTable<State> {
  const group = groupsOf(state).at(state.selected);
  return [
    ...settingsKeys(settingsOf(state), state),
    {
      ...STEP,
      does: 'by 1%',
      about: 'Change an accuracy by 1 point',
      when: group !== undefined,
      update: (_, key) =>
        group ? changed(state, group, (percent) => percent + stepOf(key)) : state,
    },
    { keys: [], does: 'done', about: 'Go back with these accuracies', button: 'Done', run: leave },
    QUIT,
    HELP,
    { ...BACK, run: leave },
  ];
}

export const oddsScreen: Screen<Route<'odds'>, State> = {
  open({ score, names = TEAM_NAMES }, { pong }) {
    const shots = [...accuracyFor(score.rules).keys()];
    return { score, names, shots, accuracies: pong.accuracies, selected: 0 };
  },
  keys,
  heading: ({ score }) => ({ title: `${titleOf(score, ' · ')} · Odds` }),
  explain: () => [
    "An accuracy is how often a shot goes in. A team's row shows the mean of its shots, and moves them all. The replay and the score use the same accuracies.",
    'The odds are calculated exactly, for a real table: a play that takes more cups than are left ends the game.',
  ],
  View,
};

function View({ state }: ViewProps<State>) {
  const { width, height } = useShell().size;
  const { score, names } = state;
  const odds = useOdds(score.rules, state.accuracies);
  const chances = odds.chancesAt(score.position);
  const settings = (
    <Settings rows={settingsOf(state)} selected={state.selected} valueWidth={VALUE_WIDTH} />
  );
  if (width < 60 || height < 20) {
    return (
      <>
        <Row justifyContent="space-around">
          {TEAMS.map((team) => (
            <Chance key={team} team={team} names={names} chances={chances} />
          ))}
        </Row>
        <Panel title="Accuracy" {...FILL}>
          {settings}
        </Panel>
        <Row paddingX={1}>
          <Paragraph>{summaryOf({ score, odds }, names)}</Paragraph>
        </Row>
      </>
    );
  }
  return (
    <>
      <Row height={Math.max(TOP_ROWS, Math.floor(0.4 * height))}>
        <Panel title="Accuracy" width={leftWidth(width)}>
          {settings}
        </Panel>
        <Panel title="Chance of winning" {...FILL}>
          <Row {...FILL}>
            {TEAMS.map((team) => (
              <TeamChance key={team} team={team} names={names} chances={chances} />
            ))}
          </Row>
          <Row justifyContent="center" minHeight={2}>
            <Paragraph>{summaryOf({ score, odds }, names)}</Paragraph>
          </Row>
        </Panel>
      </Row>
      <Row {...FILL}>
        {width >= 100 && <PlayChances score={score} odds={odds} names={names} />}
        <LengthPanel score={score} odds={odds} />
      </Row>
    </>
  );
}

interface ChanceProps {
  readonly team: Team;
  readonly names: readonly string[];
  readonly chances: Record<Team, number>;
}

const Chance = ({ team, names, chances }: ChanceProps) => (
  <Line bold {...tone[colourOf(team)]}>
    {shortenedApart(names, LONGEST_NAME)[team - 1]}: {percentage(chances[team])}
  </Line>
);

function TeamChance({ team, names, chances }: ChanceProps) {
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
      <Chance team={team} names={names} chances={chances} />
      <Row height={1} />
    </Centre>
  );
}

function summaryOf({ score, odds }: ScoreProps, names: readonly string[]): string {
  if (score.winner) return `Winner: ${names[score.winner - 1]}.`;
  if (score.turns.length > 0) return `It ${standing(score, names)}`;
  return `${names[0]} to start. ${firstThrowText(odds.worthOfFirstThrow(score.cups))}`;
}

function PlayChances({ score: { rules }, odds, names }: ScoreProps & Pick<State, 'names'>) {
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
  const headings = ['', ...shortenedApart(names, LONGEST_NAME).flatMap((name) => [name, ''])];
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
            <LikelyLengths lengths={lengths} room={room} />
          ) : (
            <Line {...tone.quiet}>Calculating…</Line>
          )
        }
      </Measured>
    </Panel>
  );
}

function LikelyLengths({ lengths, room }: { lengths: GameLengths; room: Size }) {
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
