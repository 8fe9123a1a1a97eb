// How the next throw is chosen: by its key, from a list of names, or by two people in secret.
import { Text } from 'ink';
import { isPlayedByName, opponentsWith, type GestureGame } from '#domain/gestures/game.js';
import { widest, wrap } from '#report/columns.js';
import { fieldOf, Input } from '#ui/components/field.js';
import { Panel, Row, Stack } from '#ui/components/layout.js';
import { Label, List, Pointer } from '#ui/components/list.js';
import { Line } from '#ui/components/text.js';
import { SMALLEST, useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { handsIn, sidesOf } from '#features/play/components/sides.js';
import type { Session } from '#features/play/session.js';
import { isSecret, sideToThrow, type State } from './state.js';

/** The rows beneath the arena. */
export function Controls(state: State) {
  const { session } = state;
  const { game } = session.setup;
  const hands = handsIn(session.setup);
  if (hands) return <Hands session={session} hands={hands} />;
  const selected = isSecret(state) ? undefined : state.selected;
  return (
    <>
      {session.setup.hasTwoPeople && <WhoseTurn session={session} />}
      {isPlayedByName(game) ? (
        <Beaten game={game} by={selected} />
      ) : (
        <GestureKeys game={game} keys={game.keys} selected={selected} />
      )}
    </>
  );
}

interface KeysProps {
  readonly game: GestureGame;
  readonly keys: readonly string[];
  readonly selected?: number;
}

/** "[r] rock  ❯ [p] paper" */
function GestureKeys({ game, keys, selected }: KeysProps) {
  return (
    <Row flexWrap="wrap" justifyContent="center" columnGap={1}>
      {keys.map((key, at) => (
        <Row key={key}>
          <Pointer isSelected={at === selected} />
          <Label isSelected={at === selected}>
            [{key}] {game.gestures[at]}
          </Label>
        </Row>
      ))}
    </Row>
  );
}

/** For each of two people: only whether they are ready, and their keys. */
function Hands({ session, hands }: { session: Session; hands: readonly string[][] }) {
  const { gestures } = session.setup.game;
  const sides = sidesOf(session.setup);
  const nameWidth = widest(sides.map(({ name }) => name));
  return sides.map(({ side, name, tone: colour }) => (
    <Row key={side} flexWrap="wrap" justifyContent="center" columnGap={2}>
      <Row width={nameWidth + ' choosing'.length} justifyContent="space-between">
        <Line bold {...colour}>
          {name}
        </Line>
        {session.hasThrown(side) ? (
          <Line bold inverse {...colour}>
            ✓ ready{' '}
          </Line>
        ) : (
          <Line {...tone.quiet}>choosing</Line>
        )}
      </Row>
      {hands[side].map((key, at) => (
        <Line key={key}>
          <Text {...tone.selected}>{key}</Text> {gestures[at]}
        </Line>
      ))}
    </Row>
  ));
}

function WhoseTurn({ session }: { readonly session: Session }) {
  const sides = sidesOf(session.setup);
  const [first, second] = sides;
  const blind = isPlayedByName(session.setup.game)
    ? 'type a name blind, then Enter'
    : 'press a key';
  return (
    <Stack alignItems="center">
      <Line bold {...sides[sideToThrow(session)].tone}>
        {session.hasThrown(0)
          ? `${first.name} is ready. Your throw, ${second.name}!`
          : `${second.name}, look away. ${first.name}, ${blind}.`}
      </Line>
    </Stack>
  );
}

/** The list of names beside the arena. It stands still while somebody types blind. */
export function Names(state: State) {
  const { gestures } = state.session.setup.game;
  const width = Math.min(Math.max(16, widest(gestures) + 6), useShell().size.width >> 1);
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
          {(at) => gestures[choices[at]]}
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
