// The list and its counts follow the filter as it is typed, as far as it is valid.
import { InputError } from '#domain/errors.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { Team } from '#domain/pong/game.js';
import { writeTurns } from '#domain/pong/notation.js';
import { readOpening } from '#domain/pong/reading.js';
import { edited, fieldOf, Input, textOf, TYPE, type Field } from '#ui/components/field.js';
import { Row } from '#ui/components/layout.js';
import { Line, Tabs } from '#ui/components/text.js';
import { BACK, cycleChoice, distanceOf } from '#ui/keys.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { countIn } from '../report/numbers.js';
import { GameList } from './game-list.js';
import { selectedGame, withFilters, type Navigation } from './selection.js';

const WINNERS = [undefined, 1, 2] as const;

interface State extends Navigation {
  readonly winner: Team | undefined;
  readonly field: Field;
}
type Action = Pressed<'winner' | 'turns' | 'type'>;

const openingOf = ({ selection: { catalogue }, field }: State) =>
  readOpening(catalogue.rules, catalogue.cups, textOf(field));

const filtered = (state: State) =>
  withFilters(state.selection, { winner: state.winner, opening: openingOf(state).turns });

function reduce(state: State, { type, key }: Action): State {
  if (type === 'winner') return { ...state, winner: cycleChoice(WINNERS, state.winner, key) };
  if (type === 'type') return { ...state, field: edited(state.field, key) };
  const opening = openingOf(state).turns;
  const turns = selectedGame(filtered(state))?.turns ?? opening;
  const length = Math.max(0, opening.length + distanceOf(key));
  return { ...state, field: fieldOf(writeTurns(turns.slice(0, length))) };
}

function accept({ state, shell }: KeyContext<State, Action>): void {
  const { problem } = openingOf(state);
  if (problem) throw new InputError(`In that opening, ${problem}.`);
  state.go(filtered(state));
  shell.close();
}

export const FILTER_KEYS: KeyTable<State, Action> = [
  {
    keys: ['up', 'down', 'tab', 'shift+tab'],
    label: '↑↓',
    does: 'winner',
    about: 'Change the winner',
    action: 'winner',
  },
  {
    keys: ['left', 'right'],
    does: 'opening',
    about: 'Take a turn off the opening, or add the next one of the selected game',
    action: 'turns',
  },
  { ...TYPE, action: 'type' },
  { keys: ['enter'], does: 'keep', about: 'Keep this filter', run: accept },
  { ...BACK, does: 'cancel', about: 'Cancel' },
];

export const filterScreen: Screen<Navigation, State, Action> = {
  open({ selection, go }) {
    const { winner, opening } = selection.catalogue;
    return { selection, go, winner, field: fieldOf(writeTurns(opening)) };
  },
  reduce,
  keys: () => FILTER_KEYS,
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width } = useShell().size;
  const selection = filtered(state);
  const { rules, cups, opening } = selection.catalogue;
  const choices = WINNERS.map((winner) => {
    const name = winner ? `Team ${winner}` : 'either';
    const { size } = new Catalogue(rules, cups, { winner, opening });
    return `${name} ${countIn(width / 6, size)}`;
  });
  return (
    <>
      <GameList selection={selection} />
      <Row paddingX={1} columnGap={1} height={1}>
        <Line bold>Winner:</Line>
        <Tabs names={choices} current={choices[WINNERS.indexOf(state.winner)]} />
      </Row>
      <Row paddingX={1} columnGap={1}>
        <Line bold>Opening:</Line>
        <Input field={state.field} placeholder={`such as ${writeTurns(rules.plays.slice(0, 2))}`} />
      </Row>
    </>
  );
}
