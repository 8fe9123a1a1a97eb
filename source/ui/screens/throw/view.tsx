import { Text } from 'ink';
import { useEffect } from 'react';
import { isPlayedByName, opponentsWith } from '../../../domain/gestures/game.js';
import { shareDone } from '../../../domain/gestures/match.js';
import { grouped } from '../../../domain/words.js';
import { widest } from '../../../format/columns.js';
import type { Session } from '../../../platform/matches/session.js';
import { fieldOf, Input } from '../../components/field.js';
import { FILL, Measured, Panel, Row, Stack } from '../../components/layout.js';
import { Label, List, Pointer } from '../../components/list.js';
import { SummaryTable } from '../../components/summary-table.js';
import { Line, Paragraph, ProgressBar, Working } from '../../components/text.js';
import type { ViewProps } from '../../screen.js';
import { useShell } from '../../shell.js';
import { tone } from '../../theme.js';
import { Arena } from './arena.js';
import { Scoreboard } from './scoreboard.js';
import type { Action, State } from './state.js';

const PROGRESS_MS = 100;

export function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { session, hint, showsTable, selected } = state;
  const { setup, score } = session;
  if (session.progress < 1) return <Resuming session={session} />;

  const byName = isPlayedByName(setup.game);
  const hasScoreboard = width >= (byName ? 104 : 74);
  return (
    <>
      <Stack paddingX={1}>
        {hint ? (
          <Line {...tone.selected}>{hint}</Line>
        ) : (
          <ProgressBar share={shareDone(setup.length, score)} />
        )}
      </Stack>
      <Row {...FILL}>
        {byName && <Names {...state} />}
        <Stack {...FILL}>
          {showsTable ? (
            <Measured>{(room) => <SummaryTable record={session} room={room} />}</Measured>
          ) : (
            <Panel title={score.throws ? `Throw ${grouped(score.throws)}` : 'The rules'} {...FILL}>
              <Arena record={session} />
            </Panel>
          )}
          {byName && !showsTable && height >= 20 && <Victims session={session} of={selected} />}
        </Stack>
        {hasScoreboard && <Scoreboard record={session} />}
      </Row>
      {!byName && <GestureKeys {...state} />}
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

/** "[r] rock  ❯ [p] paper" */
function GestureKeys({ session: { setup }, selected }: State) {
  return (
    <Row flexWrap="wrap" justifyContent="center" columnGap={1}>
      {setup.game.keys.map((key, at) => (
        <Row key={key}>
          <Pointer isSelected={at === selected} />
          <Label isSelected={at === selected}>
            [{key}] {setup.game.gestures[at]}
          </Label>
        </Row>
      ))}
    </Row>
  );
}

function Names({ session, typed, choices, selected }: State) {
  const { gestures } = session.setup.game;
  const width = Math.min(Math.max(18, widest(gestures) + 6), useShell().size.width >> 1);
  return (
    <Panel title={`${choices.length} of ${gestures.length}`} width={width}>
      <Row>
        <Text {...tone.accent}>›</Text>
        <Input field={fieldOf(typed)} placeholder="type a name" />
      </Row>
      {selected === undefined ? (
        <Line>no such name</Line>
      ) : (
        <List count={choices.length} selected={choices.indexOf(selected)}>
          {(at) => gestures[choices[at]]}
        </List>
      )}
    </Panel>
  );
}

/** Its height stays the same whichever gesture is pointed at, so that the arena keeps still. */
function Victims({ session, of: gesture }: { session: Session; of: number | undefined }) {
  const { game } = session.setup;
  const beaten = gesture === undefined ? [] : opponentsWith(game, gesture, 1);
  const title =
    gesture === undefined
      ? 'Beats'
      : `${game.gestures[gesture]} ${game.plural[gesture] ? 'beat' : 'beats'}`;
  return (
    <Panel title={title} height={Math.min(10, 3 + Math.ceil(game.gestures.length / 15))}>
      <Paragraph>{beaten.map((other) => game.gestures[other]).join(', ') || 'nothing'}</Paragraph>
    </Panel>
  );
}
