// A tournament while it is played and after: the standings, the cross-table, and one player's page.
import { useEffect } from 'react';
import { InputError, messageOf } from '#domain/errors.js';
import { grouped, printable } from '#domain/words.js';
import { TOURNAMENT_FORMATS } from '#report/formats.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Measured, Row, Stack } from '#ui/components/layout.js';
import { Line, Paragraph, ProgressBar } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { BACK, clampIndex, HELP, MOVE, QUIT, REMOVE, SCROLL, withSubject } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import type { Results } from '../model/results.js';
import { standingsOf, type Standing, type Standings } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { disqualifiedInWords, leadInWords, verdict } from '../report/verdict.js';
import { HOW_FORFEITS_COUNT, HOW_TO_READ, signed } from '../report/words.js';
import { removeResults } from '../results-file.js';
import type { KeptTournament } from '../results-reader.js';
import type { TournamentRun } from '../run.js';
import { withNames } from './names.js';
import { PlayerPage } from './player-page.js';
import { loadReplay } from './replay.js';
import { goOn } from './starting.js';
import { CrossTable, StandingsPage } from './tables.js';

const PAGES = ['Standings', 'Cross-table'] as const;
/** More often would take the cores from the matches. */
const REFRESH_MS = 250;

interface State {
  readonly results: Results;
  /** Absent if the data folder cannot be written. */
  readonly kept?: KeptTournament;
  /** Present while it plays. */
  readonly playing?: {
    readonly run: TournamentRun;
    /** Settles with the reason, if it broke off. */
    readonly ended: Promise<string | undefined>;
  };
  readonly trouble?: string;
  readonly standings: Standings;
  readonly page: (typeof PAGES)[number];
  /** Whether that player's details are open. */
  readonly isOnPlayer?: boolean;
  /** Until a player is pointed at, the pointer stays on whoever is first. */
  readonly player?: number;
}

type Action =
  | { readonly type: 'played'; readonly standings: Standings }
  | { readonly type: 'ended'; readonly standings: Standings; readonly trouble?: string };

const selectedIn = ({ standings, player }: State) =>
  Math.max(
    0,
    standings.rows.findIndex((row) => row.player === player),
  );

/** Offers a player's opponents: those against which it forfeited, and then the hardest first. */
function askWhichMatch(shell: ShellApi, kept: KeptTournament, standings: Standings, row: Standing) {
  const { rows, scores } = withNames(standings);
  const opponents = rows.flatMap((other) => {
    const forfeit =
      row.forfeits.find(({ against }) => against === other.player) ??
      other.forfeits.find(({ against }) => against === row.player);
    const mean = scores[row.player][other.player]?.mean;
    if (!forfeit && mean === undefined) return [];
    const rank = forfeit?.player === row.player ? -Number.MAX_VALUE : (mean ?? Number.MAX_VALUE);
    return { other, rank, number: forfeit?.match ?? 1, aside: forfeit ? 'forfeit' : signed(mean) };
  });
  if (opponents.length === 0) throw new InputError('It has not played a match yet.');
  const choices = opponents
    .sort((a, b) => a.rank - b.rank)
    .map(({ other, number, aside }) => ({
      label: printable(other.name),
      aside,
      async run() {
        const pair = [row.player, other.player];
        const replay = await loadReplay(kept, pair, number);
        shell.open({ screen: 'tournamentMatch', kept, pair, replay });
      },
    }));
  shell.ask({ title: 'Replay a match against', choices });
}

function confirmRemoval({ path }: KeptTournament, shell: ShellApi): void {
  function remove() {
    removeResults(path);
    shell.back();
  }
  shell.ask({
    title: 'Remove this tournament for good?',
    text: printable(`This deletes ${path}.`),
    choices: [{ label: 'No, keep it' }, { label: 'Yes, remove it', run: remove }],
  });
}

function keys(state: State): KeyTable<State, Action> {
  const { standings, kept, playing, page, isOnPlayer } = state;
  const { rows, tournament, played, total } = standings;
  const selected = selectedIn(state);
  const replay = withSubject(
    kept,
    { keys: [], does: 'replay', about: "Replay one of this player's matches", button: 'Replay' },
    (subject, shell) => askWhichMatch(shell, subject, standings, rows[selected]),
  );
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
      replay,
      ...capture,
      QUIT,
      HELP,
      { ...BACK, update: () => ({ ...state, isOnPlayer: false }) },
    ];
  const idle = playing ? undefined : kept;
  const resume = withSubject(
    played < total ? idle : undefined,
    { keys: [], does: 'go on', about: 'Play the matches that are missing', button: 'Go on' },
    (subject, shell) => goOn(shell, subject),
  );
  const rest = [
    pageKey(PAGES, state),
    withSubject(
      tournament.opponents === 0 ? idle : undefined,
      { keys: [], does: 'extend', about: 'Add players or matches', button: 'Extend' },
      (extending, shell) => shell.replace({ screen: 'tournament', extending }),
    ),
    ...capture,
    withSubject(idle, { ...REMOVE, about: 'Remove this tournament' }, confirmRemoval),
    QUIT,
    HELP,
    { ...BACK, about: 'Leave; the matches stop, and those played are kept' },
  ];
  if (page === 'Cross-table') return [SCROLL, resume, ...rest];
  return [
    {
      ...MOVE,
      update: (_, key, jump) => ({
        ...state,
        player: rows[clampIndex(selected, key, rows.length, jump)].player,
      }),
    },
    resume,
    {
      keys: [],
      does: 'details',
      about: "Show a player's results by opponent, its mix and its forfeits",
      button: 'Details',
      update: () => ({ ...state, isOnPlayer: true, player: rows[selected].player }),
    },
    replay,
    ...rest,
  ];
}

export const standingsScreen: Screen<Route<'standings'>, State, Action> = {
  open(route) {
    if ('kept' in route) {
      const { results } = route.kept.ledger;
      return { results, kept: route.kept, standings: standingsOf(results), page: 'Standings' };
    }
    const { run, trouble = run.notes.at(0) } = route;
    return {
      results: run.results,
      kept: run.file,
      playing: { run, ended: run.play().then(() => undefined, messageOf) },
      trouble,
      standings: standingsOf(run.results),
      page: 'Standings',
    };
  },
  close: ({ playing }) => playing?.run.stop(),
  reduce: (state, action) =>
    action.type === 'played'
      ? { ...state, standings: action.standings }
      : {
          ...state,
          standings: action.standings,
          playing: undefined,
          trouble: action.trouble ?? state.trouble,
        },
  keys,
  heading: ({ standings, page, trouble }) => ({
    title: standings.tournament.game.name,
    status: <Tabs names={PAGES} current={page} />,
    warning: trouble,
  }),
  explain: () => [...HOW_TO_READ, HOW_FORFEITS_COUNT],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  const { results, playing, page, isOnPlayer } = state;
  const standings = withNames(state.standings);
  useEffect(() => {
    if (!playing) return;
    let shown: number | undefined;
    const timer = setInterval(() => {
      if (results.played !== shown) dispatch({ type: 'played', standings: standingsOf(results) });
      shown = results.played;
    }, REFRESH_MS);
    void playing.ended.then((trouble) => {
      clearInterval(timer);
      dispatch({ type: 'ended', standings: standingsOf(results), trouble });
    });
    return () => clearInterval(timer);
  }, [results, playing, dispatch]);

  const selected = selectedIn(state);
  return (
    <>
      <Banner standings={standings} isPlaying={playing !== undefined} />
      {page === 'Standings' && !isOnPlayer && (
        <Measured>
          {(room) => <StandingsPage standings={standings} selected={selected} size={room} />}
        </Measured>
      )}
      {page === 'Cross-table' && <CrossTable standings={standings} />}
      {isOnPlayer && <PlayerPage standings={standings} row={standings.rows[selected]} />}
    </>
  );
}

/** No leader is named before the end: looking again and again would find one by luck. */
function Banner({ standings, isPlaying }: { standings: Standings; isPlaying: boolean }) {
  const { played, total } = standings;
  const { height } = useShell().size;
  const Words = height < 16 ? Line : Paragraph;
  const [lead, disqualified] = [leadInWords(standings), disqualifiedInWords(standings)];
  return (
    <Stack paddingX={1}>
      {played === total ? (
        <>
          <Words {...tone.strong}>{verdict(standings)}</Words>
          {lead && height >= 20 && <Paragraph>{lead}</Paragraph>}
        </>
      ) : (
        <Row columnGap={2}>
          <Stack {...FILL}>
            <ProgressBar share={played / total} />
          </Stack>
          <Line>
            {!isPlaying && 'Stopped at '}
            {grouped(played)} of {grouped(total)} matches
          </Line>
        </Row>
      )}
      {disqualified && <Line {...tone.loss}>{disqualified}</Line>}
    </Stack>
  );
}
