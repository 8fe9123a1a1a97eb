// One match of a tournament: how it went, its throws, and what the bots printed.
import { useMemo } from 'react';
import { InputError } from '#domain/errors.js';
import { winnerOfThrow, type Side } from '#domain/gestures/score.js';
import { grouped, printable } from '#domain/words.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import { sectionsOf } from '#report/model.js';
import { finishInTurns } from '#platform/event-loop.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Measured, Panel, Stack } from '#ui/components/layout.js';
import { Scroll, ScrollRows } from '#ui/components/scroll.js';
import { Line, Lines, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { leadChart } from '#ui/drawing/lead-chart.js';
import { SCROLL, STEP, stepOf, USUAL } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import { Reports } from '#ui/parts/report.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { theme, tone } from '#ui/theme.js';
import { plainNameOf } from '#features/play/report/index.js';
import type { Replay } from '../model/replay.js';
import {
  bandsOf,
  formatReplay,
  habitsInWords,
  outcomeOf,
  printedSections,
  REPLAY_FORMATS,
  timesInWords,
  titleOf,
  whoLedWhen,
} from '../report/replay.js';
import { readReplay, type KeptTournament } from '../results-reader.js';

const PAGES = ['Match', 'Throws', 'Printed'] as const;
const PAINTS = [theme.team1, theme.team2];
const LONGEST_NAME = 16;
/** A band of throws has a row for each side, and a blank one. */
const BAND_ROWS = 3;

type State = Omit<Route<'tournamentMatch'>, 'screen'> & { readonly page: (typeof PAGES)[number] };

interface Action {
  readonly type: 'loaded';
  readonly replay: Replay;
}

export async function loadReplay(kept: KeptTournament, pair: readonly number[], number: number) {
  const replay = await finishInTurns(readReplay(kept.path, kept.ledger.header, pair, number));
  if (!replay) throw new InputError(`Match ${grouped(number)} of this pair has not been played.`);
  return replay;
}

function keys(state: State): KeyTable<State, Action> {
  const { kept, pair, replay } = state;
  const { matches } = kept.ledger.header;
  const { copy, save } = captureKeys({
    name: `match-${replay.game.id}`,
    formats: REPLAY_FORMATS,
    write: (format) => formatReplay(replay, format),
  });
  return [
    SCROLL,
    pageKey(PAGES, state),
    {
      ...STEP,
      does: 'other match',
      about: 'Show the next or the previous match of this pair',
      button: 'Next match',
      when: matches > 1,
      async run({ key, dispatch }) {
        const number = 1 + ((replay.number - 1 + stepOf(key) + matches) % matches);
        dispatch({ type: 'loaded', replay: await loadReplay(kept, pair, number) });
      },
    },
    copy,
    save,
    ...USUAL,
  ];
}

export const replayScreen: Screen<Route<'tournamentMatch'>, State, Action> = {
  open: (route) => ({ ...route, page: 'Match' }),
  reduce: (state, { replay }) => ({ ...state, replay }),
  keys,
  heading: ({ kept, replay, page }) => ({
    title: `Match ${grouped(replay.number)} of ${grouped(kept.ledger.header.matches)}`,
    status: <Tabs names={PAGES} current={page} />,
  }),
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const replay = useMemo(
    () => ({ ...state.replay, names: state.replay.names.map((id) => printable(plainNameOf(id))) }),
    [state.replay],
  );
  if (state.page === 'Match') return <MatchPage replay={replay} />;
  return (
    <Panel title={titleOf(replay)} {...FILL}>
      {state.page === 'Throws' ? (
        <Measured>{({ width }) => <Throws replay={replay} width={width} />}</Measured>
      ) : (
        <Printed replay={replay} />
      )}
    </Panel>
  );
}

function MatchPage({ replay }: { readonly replay: Replay }) {
  const { width, height } = useShell().size;
  const { names, leads } = replay;
  const habits = useMemo(() => habitsInWords(replay).join(' '), [replay]);
  const words = (
    <Stack>
      <Paragraph {...tone.strong}>{printable(outcomeOf(replay))}</Paragraph>
      {leads.length > 0 && (
        <>
          <Paragraph gap={1}>{whoLedWhen(replay)}</Paragraph>
          <Paragraph {...tone.selected}>{habits}</Paragraph>
          <Paragraph {...tone.quiet}>{timesInWords(replay)}</Paragraph>
        </>
      )}
    </Stack>
  );
  const chart = (
    <>
      <Line {...tone.team1}>▲ {names[0]}</Line>
      <Measured>{(room) => <Lines lines={leadChart(leads, room, PAINTS)} />}</Measured>
      <Line {...tone.team2}>▼ {names[1]}</Line>
    </>
  );
  const hasChart = leads.some((lead) => lead !== 0);
  if (!hasChart || width < 78 || height < 22) {
    return (
      <Panel title={titleOf(replay)} {...FILL}>
        <Scroll>
          {words}
          {hasChart && (
            <Stack height={9} marginTop={1}>
              {chart}
            </Stack>
          )}
        </Scroll>
      </Panel>
    );
  }
  return (
    <>
      <Panel title={titleOf(replay)}>{words}</Panel>
      <Panel title="The lead, throw by throw" {...FILL}>
        {chart}
      </Panel>
    </>
  );
}

/** The throws that won are in their side's colour. */
function Throws({ replay, width }: { readonly replay: Replay; readonly width: number }) {
  const { game, log } = replay;
  if (log.length === 0) return <Line {...tone.quiet}>No throw was completed.</Line>;
  const names = shortenedApart(replay.names, Math.min(LONGEST_NAME, width >> 2));
  const [digits, letters] = [grouped(log.length).length, widest(names)];
  const paint = (sign: string, at: number, side: Side) =>
    winnerOfThrow(game, log[at]) === side ? theme.strong(PAINTS[side](sign)) : theme.quiet(sign);
  const { count, startOf, rowOf } = bandsOf(replay, width - digits - letters - 3, paint);
  function lineAt(row: number): string {
    const [band, side] = [Math.floor(row / BAND_ROWS), row % BAND_ROWS];
    if (side !== 0 && side !== 1) return '';
    const number = pad(side === 0 ? grouped(startOf(band)) : '', digits, 'right');
    return `${theme.quiet(number)} ${PAINTS[side](pad(names[side], letters))}  ${rowOf(band, side)}`;
  }
  return (
    <ScrollRows count={BAND_ROWS * count - 1}>
      {(visible) => <Lines lines={visible.map(lineAt)} />}
    </ScrollRows>
  );
}

function Printed({ replay }: { readonly replay: Replay }) {
  const reports = useMemo(() => [{ sections: printedSections(replay) }], [replay]);
  if (sectionsOf(reports[0]).length > 0) return <Reports reports={reports} />;
  return <Paragraph {...tone.quiet}>Neither printed anything but its throws.</Paragraph>;
}
