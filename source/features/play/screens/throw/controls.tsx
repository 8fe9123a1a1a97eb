// How the next throw is chosen: by its key, or from a list of names.
import { useMemo } from 'react';
import { isPlayedByName, opponentsWith, type GestureGame } from '#domain/gestures/game.js';
import { shortenedApart, widest, wrap } from '#report/columns.js';
import { Panel, Row, Stack } from '#ui/components/layout.js';
import { Line } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { fieldOf, Input } from '#ui/parts/field.js';
import { Label, List, Pointer } from '#ui/parts/list.js';
import { SMALLEST } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { sidesOf } from '#features/play/components/sides.js';
import type { Session } from '#features/play/session.js';
import { isSecret, sideToThrow, type State } from './state.js';

const LONGEST_NAME = 18;

/** The rows beneath the arena. */
export function Controls(state: State) {
  const { session, selected } = state;
  const { game } = session.setup;
  if (!isPlayedByName(game)) return <GestureKeys game={game} selected={selected} />;
  return (
    <>
      {session.setup.hasTwoPeople && <WhoseTurn session={session} />}
      <Beaten game={game} by={isSecret(state) ? undefined : selected} />
    </>
  );
}

/** "[r] rock  ❯ [p] paper" */
function GestureKeys({ game, selected }: { game: GestureGame; selected: number | undefined }) {
  const names = shortenedApart(game.gestures, Math.min(LONGEST_NAME, useShell().size.width - 8));
  return (
    <Row flexWrap="wrap" justifyContent="center" columnGap={1}>
      {game.keys.map((key, at) => (
        <Row key={key}>
          <Pointer isSelected={at === selected} />
          <Label isSelected={at === selected}>
            [{key}] {names[at]}
          </Label>
        </Row>
      ))}
    </Row>
  );
}

function WhoseTurn({ session }: { readonly session: Session }) {
  const sides = sidesOf(session.setup);
  const [first, second] = sides;
  return (
    <Stack alignItems="center">
      <Line bold {...sides[sideToThrow(session)].tone}>
        {session.hasThrown(0)
          ? `${first.name} is ready. Your throw, ${second.name}!`
          : `${second.name}, look away. ${first.name}, type a name blind, then Enter.`}
      </Line>
    </Stack>
  );
}

/** The list of names beside the arena. It stands still while somebody types blind. */
export function Names(state: State) {
  const { gestures } = state.session.setup.game;
  const width = Math.min(Math.max(16, widest(gestures) + 6), useShell().size.width >> 1);
  const names = useMemo(() => shortenedApart(gestures, width - 6), [gestures, width]);
  const { typed, choices, selected } = isSecret(state)
    ? { typed: '', choices: [...gestures.keys()], selected: undefined }
    : state;
  return (
    <Panel title={`${choices.length} of ${gestures.length}`} width={width}>
      <Row>
        <Input field={fieldOf(typed)} placeholder={isSecret(state) ? 'hidden' : 'type a name'} />
      </Row>
      {choices.length === 0 ? (
        <Line>no such name</Line>
      ) : (
        <List count={choices.length} selected={choices.indexOf(selected ?? -1)}>
          {(at) => names[choices[at]]}
        </List>
      )}
    </Panel>
  );
}

/**
 * It takes at most a quarter of the rows that the smallest window lacks, and as many whichever
 * gesture is pointed at, so that the arena keeps still.
 */
function Beaten({ game, by: gesture }: { game: GestureGame; by: number | undefined }) {
  const { width, height } = useShell().size;
  const needed = Math.ceil(game.gestures.join(', ').length / 2 / (width - 20));
  const rows = Math.min(needed, Math.floor((height - SMALLEST.height) / 4));
  if (gesture === undefined || rows === 0) return <Row height={rows} />;
  const beaten = opponentsWith(game, gesture, 1).map((other) => game.gestures[other]);
  const verb = game.plural[gesture] ? 'beat' : 'beats';
  const lines = wrap(
    `${game.gestures[gesture]} ${verb} ${beaten.join(', ') || 'nothing'}`,
    width - 4,
  );
  return (
    <Stack height={rows} paddingX={1}>
      {lines.slice(0, rows).map((line, at) => (
        <Line key={at} {...tone.quiet}>
          {line}
          {at === rows - 1 && lines.length > rows && ' …'}
        </Line>
      ))}
    </Stack>
  );
}
