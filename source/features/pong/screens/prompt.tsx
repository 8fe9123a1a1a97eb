// One line of input beneath the list. Invalid input stays there to be corrected.
import { CURSOR, edited, fieldOf, Input, textOf, TYPE, type Field } from '#ui/components/field.js';
import { Row } from '#ui/components/layout.js';
import { Line } from '#ui/components/text.js';
import { BACK } from '#ui/keys.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { GameList } from './game-list.js';
import { withTypedCups, withTypedGame, type Navigation } from './selection.js';

export const GO_TO_PROMPT = {
  label: 'Go to',
  example: 'a number, 50%, or a pasted game',
  apply: withTypedGame,
};
export const CUPS_PROMPT = { label: 'Cups', example: 'from 0 to 200', apply: withTypedCups };

type Prompt = typeof GO_TO_PROMPT & Navigation;
type State = Prompt & { readonly field: Field };
type Action = Pressed<'edit'>;

function accept({ state, shell }: KeyContext<State, Action>): void {
  const { field, selection, apply, go } = state;
  const text = textOf(field).trim();
  go(text ? apply(selection, text) : selection);
  shell.close();
}

const KEYS: KeyTable<State, Action> = [
  { ...TYPE, action: 'edit' },
  { ...CURSOR, action: 'edit' },
  { keys: ['enter'], does: 'go', about: 'Go there', run: accept },
  { ...BACK, does: 'cancel' },
];

export const promptScreen: Screen<Prompt, State, Action> = {
  open: (prompt) => ({ ...prompt, field: fieldOf('') }),
  reduce: (state, { key }) => ({ ...state, field: edited(state.field, key) }),
  keys: () => KEYS,
  View,
};

function View({ state: { selection, label, example, field } }: ViewProps<State, Action>) {
  return (
    <>
      <GameList selection={selection} />
      <Row paddingX={1} columnGap={1}>
        <Line {...tone.selected}>{label}:</Line>
        <Input field={field} placeholder={example} />
      </Row>
    </>
  );
}
