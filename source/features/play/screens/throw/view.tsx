import { useEffect } from 'react';
import { isPlayedByName } from '#domain/gestures/game.js';
import { grouped } from '#domain/words.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Counter, Line, ProgressBar, Working } from '#ui/components/text.js';
import type { ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { SummaryTable } from '#features/play/components/summary-table.js';
import type { Session } from '#features/play/session.js';
import { Arena } from './arena.js';
import { Controls, Names } from './controls.js';
import { forecastInBrief, Scoreboard } from './scoreboard.js';
import type { Action, State } from './state.js';

const PROGRESS_MS = 100;

export function View({ state }: ViewProps<State, Action>) {
  const shell = useShell();
  const { width } = shell.size;
  const { session, hint, showsTable } = state;
  const { setup, score } = session;
  useEffect(() => {
    if (session.bot) void session.ended.then(() => shell.redraw());
  }, [session, shell]);
  if (session.progress < 1) return <Resuming session={session} />;

  const byName = isPlayedByName(setup.game);
  const hasScoreboard = width >= (byName ? 80 : 72) && !(byName && showsTable);
  return (
    <>
      <Stack paddingX={1}>
        {hint ? (
          <Line {...tone.selected}>{hint}</Line>
        ) : (
          <ProgressBar share={setup.length.progress(score)} />
        )}
      </Stack>
      <Row {...FILL}>
        {byName && <Names {...state} />}
        {showsTable ? (
          <Measured justifyContent="center">
            {(room) => <SummaryTable record={session} room={room} />}
          </Measured>
        ) : (
          <Panel
            title={
              score.throws ? (
                <Counter bold>{` Throw ${grouped(score.throws)} `}</Counter>
              ) : (
                'The rules'
              )
            }
            {...FILL}
          >
            <Arena record={session} aside={hasScoreboard ? undefined : forecastInBrief(session)} />
          </Panel>
        )}
        {hasScoreboard && (
          <Scoreboard session={session} width={width >= 110 ? 32 : byName ? 24 : 28} />
        )}
      </Row>
      <Controls {...state} />
    </>
  );
}

/** A Thinker that learns is taken through the saved throws first, which can take a while. */
function Resuming({ session }: { readonly session: Session }) {
  const shell = useShell();
  useEffect(() => {
    const timer = setInterval(() => shell.redraw(), PROGRESS_MS);
    void session.ready.then(() => shell.redraw());
    return () => clearInterval(timer);
  }, [session, shell]);
  return <Working share={session.progress}>Going through the saved throws…</Working>;
}
