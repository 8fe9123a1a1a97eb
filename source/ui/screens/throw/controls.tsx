// How the next throw is chosen: by its key, from a list of names, or by two people in secret.
import { Text } from 'ink';
import { isPlayedByName, opponentsWith, type GestureGame } from '../../../domain/gestures/game.js';
import { hasTwoPeople } from '../../../domain/gestures/setup.js';
import { widest, wrap } from '../../../format/columns.js';
import type { Session } from '../../../platform/matches/session.js';
import { fieldOf, Input } from '../../components/field.js';
import { Panel, Row, Stack } from '../../components/layout.js';
import { Label, List, Pointer } from '../../components/list.js';
import { Columns, Line } from '../../components/text.js';
import { useShell } from '../../shell.js';
import { sidesOf } from '../../sides.js';
import { tone } from '../../theme.js';
import { handsOf, isSecret, sideToThrow, type State } from './state.js';

/** The rows beneath the arena. */
export function Controls(state: State) {
  const { session } = state;
  const { game } = session.setup;
  const hands = handsOf(session);
  if (hands) return <Hands session={session} hands={hands} />;
  const selected = isSecret(state) ? undefined : state.selected;
  return (
    <>
      {hasTwoPeople(session.setup) && <WhoseTurn session={session} />}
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

/** A row for each of two people: their keys, and only whether they are ready. */
function Hands({ session, hands }: { session: Session; hands: readonly string[][] }) {
  const { setup } = session;
  const isWide = useShell().size.width >= 60;
  const rows = sidesOf(setup).map(({ side, name, tone: colour }) => [
    <Text bold {...colour}>
      {name}
    </Text>,
    session.hasThrown(side) ? (
      <Text bold inverse {...colour}>
        {' ✓ ready '}
      </Text>
    ) : (
      <Text {...tone.quiet}>{' choosing'}</Text>
    ),
    ...hands[side].map((key, at) => (
      <>
        <Text {...tone.selected}>{key}</Text> {setup.game.gestures[at]}
      </>
    )),
  ]);
  return (
    <Stack alignItems="center" paddingX={1}>
      <Columns align={'lf'.padEnd(isWide ? rows[0].length : 0, 'l')} rows={rows} />
    </Stack>
  );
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
    ? { typed: '', choices: [...gestures.keys()], selected: -1 }
    : state;
  return (
    <Panel title={`${choices.length} of ${gestures.length}`} width={width}>
      <Row>
        <Input field={fieldOf(typed)} placeholder={isSecret(state) ? 'hidden' : 'type a name'} />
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
function Beaten({ game, by: gesture }: { game: GestureGame; by: number | undefined }) {
  const { width, height } = useShell().size;
  const needed = Math.ceil(game.gestures.join(', ').length / 2 / (width - 20));
  const rows = Math.min(needed, Math.max(0, (height - 12) >> 2));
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
