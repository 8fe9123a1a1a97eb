// A tournament while it is played and after: the standings, the cross-table, and one player's page.
import { useEffect } from 'react';
import { messageOf } from '#domain/errors.js';
import { grouped } from '#domain/words.js';
import { TOURNAMENT_FORMATS } from '#report/formats.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Row, Stack } from '#ui/components/layout.js';
import { Line, Paragraph, ProgressBar } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { BACK, clampIndex, HELP, MOVE, QUIT, SCROLL } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { plainNameOf } from '#features/play/report/index.js';
import { standingsOf, type Standings } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { HOW_FORFEITS_COUNT, HOW_TO_READ, verdict } from '../report/words.js';
import type { TournamentRun } from '../run.js';
import { PlayerPage } from './player-page.js';
import { CrossTable, StandingsPage } from './tables.js';

const PAGES = ['Standings', 'Cross-table'] as const;
/** More often would take the cores from the matches. */
const REFRESH_MS = 250;

interface State {
  readonly run: TournamentRun;
  /** Settles at the end of the run, with the reason if it broke off. */
  readonly ended: Promise<string | undefined>;
  readonly trouble?: string;
  readonly standings: Standings;
  readonly page: (typeof PAGES)[number];
  /** Whether that player's details are open. */
  readonly isOnPlayer?: boolean;
  /** Until a player is pointed at, the pointer stays on whoever is first. */
  readonly player?: number;
}

interface Action {
  readonly type: 'played';
  readonly standings: Standings;
  readonly trouble?: string;
}

const selectedIn = ({ standings, player }: State) =>
  Math.max(
    0,
    standings.rows.findIndex((row) => row.player === player),
  );

/** With each Thinker's name, as on every screen. What is copied has their ids, as the command does. */
function withNames(standings: Standings): Standings {
  const players = standings.tournament.players.map(plainNameOf);
  return {
    ...standings,
    tournament: { ...standings.tournament, players },
    rows: standings.rows.map((row) => ({ ...row, name: players[row.player] })),
  };
}

function keys(state: State): KeyTable<State, Action> {
  const { standings, page, isOnPlayer } = state;
  const { rows, tournament } = standings;
  const capture = Object.values(
    captureKeys({
      name: `tournament-${tournament.game.id}`,
      formats: TOURNAMENT_FORMATS,
      write: (format) => formatTournament(standings, format),
    }),
  );
  if (isOnPlayer)
    return [
      SCROLL,
      ...capture,
      QUIT,
      HELP,
      { ...BACK, update: () => ({ ...state, isOnPlayer: false }) },
    ];
  const rest = [
    pageKey(PAGES, state),
    ...capture,
    QUIT,
    HELP,
    { ...BACK, about: 'Leave, and stop the matches' },
  ];
  if (page === 'Cross-table') return [SCROLL, ...rest];
  const selected = selectedIn(state);
  return [
    {
      ...MOVE,
      update: (_, key, jump) => ({
        ...state,
        player: rows[clampIndex(selected, key, rows.length, jump)].player,
      }),
    },
    {
      keys: [],
      does: 'details',
      about: "Show a player's results by opponent, its mix and its forfeits",
      button: 'Details',
      update: () => ({ ...state, isOnPlayer: true, player: rows[selected].player }),
    },
    ...rest,
  ];
}

export const standingsScreen: Screen<Route<'standings'>, State, Action> = {
  open: ({ run }) => ({
    run,
    ended: run.play().then(() => undefined, messageOf),
    standings: standingsOf(run.results),
    page: 'Standings',
  }),
  close: ({ run }) => run.stop(),
  reduce: (state, { standings, trouble }) => ({ ...state, standings, trouble }),
  keys,
  heading: ({ run, standings, page, trouble }) => ({
    title: standings.tournament.game.name,
    status: <Tabs names={PAGES} current={page} />,
    warning: trouble ?? run.notes.at(0),
  }),
  explain: () => [...HOW_TO_READ, HOW_FORFEITS_COUNT],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  const { run, ended, page, isOnPlayer } = state;
  const standings = withNames(state.standings);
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
      {page === 'Standings' && !isOnPlayer && (
        <StandingsPage standings={standings} selected={selected} />
      )}
      {page === 'Cross-table' && <CrossTable standings={standings} />}
      {isOnPlayer && <PlayerPage standings={standings} row={standings.rows[selected]} />}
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
