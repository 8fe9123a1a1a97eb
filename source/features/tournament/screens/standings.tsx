// A tournament while it is played and after: the standings, the cross-table, and one player's page.
import { useEffect } from 'react';
import { messageOf } from '#domain/errors.js';
import { grouped } from '#domain/words.js';
import { TOURNAMENT_FORMATS } from '#report/formats.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Row, Stack } from '#ui/components/layout.js';
import { Line, Paragraph, ProgressBar, Tabs } from '#ui/components/text.js';
import { ACTIONS, BACK, clampIndex, HELP, MOVE, QUIT, SCROLL } from '#ui/keys.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { standingsOf, type Standings } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { HOW_FORFEITS_COUNT, HOW_TO_READ, verdict } from '../report/words.js';
import type { TournamentRun } from '../run.js';
import { PlayerPage } from './player-page.js';
import { CrossTable, StandingsPage } from './tables.js';

const TABS = ['Standings', 'Cross-table'];
/** More often would take the cores from the matches. */
const REFRESH_MS = 250;

interface State {
  readonly run: TournamentRun;
  /** Settles at the end of the run, with the reason if it broke off. */
  readonly ended: Promise<string | undefined>;
  readonly trouble?: string;
  readonly standings: Standings;
  readonly page: 'Standings' | 'Cross-table' | 'player';
  /** Until a player is pointed at, the pointer stays on whoever is first. */
  readonly player?: number;
}

type Action =
  | Pressed<'move' | 'page' | 'open' | 'close'>
  | { readonly type: 'played'; readonly standings: Standings; readonly trouble?: string };

const selectedIn = ({ standings, player }: State) =>
  Math.max(
    0,
    standings.rows.findIndex((row) => row.player === player),
  );

function reduce(state: State, action: Action): State {
  const { rows } = state.standings;
  switch (action.type) {
    case 'played':
      return { ...state, standings: action.standings, trouble: action.trouble };
    case 'move':
      return {
        ...state,
        player: rows[clampIndex(selectedIn(state), action.key, rows.length, action.page)].player,
      };
    case 'page':
      return { ...state, page: state.page === 'Standings' ? 'Cross-table' : 'Standings' };
    case 'open':
      return { ...state, page: 'player', player: rows[selectedIn(state)].player };
    case 'close':
      return { ...state, page: 'Standings' };
  }
}

const isOn = (wanted: State['page']) => (state: State) => state.page === wanted;
const isOff = (wanted: State['page']) => (state: State) => state.page !== wanted;

export const STANDINGS_KEYS: KeyTable<State, Action> = [
  {
    keys: ['enter'],
    does: 'details',
    about: "Show a player's results by opponent, its mix and its forfeits",
    when: isOn('Standings'),
    action: 'open',
  },
  { ...ACTIONS, when: isOff('Standings') },
  { ...MOVE, when: isOn('Standings'), action: 'move' },
  { ...SCROLL, when: isOff('Standings') },
  {
    keys: ['tab', 'shift+tab', 'left', 'right'],
    label: 'tab',
    does: 'page',
    about: 'Turn between the standings and the cross-table',
    listed: true,
    when: isOff('player'),
    action: 'page',
  },
  ...Object.values(
    captureKeys(({ standings }: State) => ({
      name: `tournament-${standings.tournament.game.id}`,
      formats: TOURNAMENT_FORMATS,
      write: (format) => formatTournament(standings, format),
    })),
  ),
  HELP,
  {
    keys: ['escape'],
    does: 'back',
    about: 'Back to the standings',
    listed: true,
    when: isOff('Standings'),
    action: 'close',
  },
  { ...BACK, about: 'Leave, and stop the matches', when: isOn('Standings') },
  QUIT,
];

export const standingsScreen: Screen<TournamentRun, State, Action> = {
  open: (run) => ({
    run,
    ended: run.play().then(() => undefined, messageOf),
    standings: standingsOf(run.results),
    page: 'Standings',
  }),
  close: ({ run }) => run.stop(),
  reduce,
  keys: () => STANDINGS_KEYS,
  heading: ({ run, standings, page, trouble }) => ({
    title: standings.tournament.game.name,
    status: <Tabs names={TABS} current={page === 'player' ? TABS[0] : page} />,
    warning: trouble ?? run.notes.at(0),
  }),
  explain: () => [...HOW_TO_READ, HOW_FORFEITS_COUNT],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  const { run, ended, standings, page } = state;
  useEffect(() => {
    let shown: number | undefined;
    const show = (trouble?: string) => {
      if (run.results.played === shown && !trouble) return;
      shown = run.results.played;
      dispatch({ type: 'played', standings: standingsOf(run.results), trouble });
    };
    const timer = setInterval(show, REFRESH_MS);
    void ended.then((trouble) => {
      clearInterval(timer);
      show(trouble);
    });
    return () => clearInterval(timer);
  }, [run, ended, dispatch]);

  const selected = selectedIn(state);
  return (
    <>
      <Banner standings={standings} />
      {page === 'Standings' && <StandingsPage standings={standings} selected={selected} />}
      {page === 'Cross-table' && <CrossTable standings={standings} />}
      {page === 'player' && <PlayerPage standings={standings} row={standings.rows[selected]} />}
    </>
  );
}

/** No leader is named before the end: looking again and again would find one by luck. */
function Banner({ standings }: { readonly standings: Standings }) {
  const { played, total } = standings;
  const isShort = useShell().size.height < 16;
  if (played === total) {
    const Words = isShort ? Line : Paragraph;
    return (
      <Stack paddingX={1}>
        <Words {...tone.strong}>{verdict(standings)}</Words>
      </Stack>
    );
  }
  return (
    <Row paddingX={1} columnGap={2}>
      <Stack {...FILL}>
        <ProgressBar share={played / total} />
      </Stack>
      <Line>
        {grouped(played)} of {grouped(total)} matches
      </Line>
    </Row>
  );
}
