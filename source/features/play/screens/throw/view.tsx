import { useEffect } from 'react';
import { isPlayedByName } from '#domain/gestures/game.js';
import type { Setup } from '#domain/gestures/setup.js';
import { grouped } from '#domain/words.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Counter, ProgressBar, Working } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import type { ViewProps } from '#ui/screen.js';
import { useDelay } from '#ui/task.js';
import { handsIn } from '#features/play/components/sides.js';
import { ThrowStrip } from '#features/play/components/strip.js';
import { SummaryTable } from '#features/play/components/summary-table.js';
import { hasCharacter, remarkOn } from '#features/play/report/remarks.js';
import type { Session } from '#features/play/session.js';
import { Arena } from './arena.js';
import { Controls, Names } from './controls.js';
import { reveal } from './playing.js';
import { forecastInBrief, Scoreboard } from './scoreboard.js';
import { BEATS, shownIn, type Action, type State } from './state.js';
import { TwoSides } from './two-sides.js';

const PROGRESS_MS = 100;
const BEAT_MS = 170;

export function View({ state, dispatch }: ViewProps<State, Action>) {
  const shell = useShell();
  const { width, height } = shell.size;
  const { session, count, page } = state;
  const { setup } = session;
  useEffect(() => {
    if (session.bot) void session.ended.then(() => shell.redraw());
  }, [session, shell]);
  useDelay(count !== undefined && BEAT_MS, () =>
    count?.beat === BEATS - 1 ? reveal({ state, dispatch, shell }) : dispatch({ type: 'beat' }),
  );
  if (session.progress < 1) return <Resuming session={session} />;

  const shown = shownIn(state);
  const { throws } = shown.score;
  const byName = isPlayedByName(setup.game);
  const hands = handsIn(setup);
  const hasPanel = !hands && width >= (byName ? 80 : 72) && !(byName && page === 'Table');
  // A face or two sides take the place of the list of throws, which then lies beneath.
  const hasFace = hasPanel && showsFace(setup, height);
  const hasStrip = height >= 20 && (hasFace || hands !== undefined);
  const aside =
    (hasPanel ? undefined : forecastInBrief(shown)) ?? (hasFace ? undefined : remarkOn(shown));
  const title = throws ? (
    <Counter bold>{` Throw ${grouped(throws)} `}</Counter>
  ) : count ? (
    'The first throw'
  ) : (
    'The rules'
  );
  return (
    <>
      <Stack paddingX={1}>
        <ProgressBar share={setup.length.progress(shown.score)} />
      </Stack>
      <Row {...FILL}>
        {byName && (page === 'Match' || width >= 50) && <Names {...state} />}
        {page === 'Table' ? (
          <Measured justifyContent="center">
            {(room) => <SummaryTable record={session} room={room} />}
          </Measured>
        ) : (
          <Panel title={title} {...FILL}>
            {hands ? (
              <TwoSides session={session} record={shown} hands={hands} beat={count?.beat} />
            ) : (
              <Arena record={shown} beat={count?.beat} aside={aside} />
            )}
          </Panel>
        )}
        {hasPanel && (
          <Scoreboard
            shown={shown}
            hasFace={hasFace}
            width={width < 110 ? (byName ? 24 : 28) : hasFace ? 40 : 32}
          />
        )}
      </Row>
      {hasStrip && (
        <Stack paddingX={2}>
          <ThrowStrip record={shown} width={width - 4} />
        </Stack>
      )}
      {!hands && <Controls {...state} />}
    </>
  );
}

/** In a low window, the learner's forecast matters more than its face. */
const showsFace = (setup: Setup, height: number) =>
  hasCharacter(setup) && height >= (setup.computerId === 'learner' ? 34 : 22);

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
