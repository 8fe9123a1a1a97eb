// Questions one beneath another, then a Save button. Esc asks before it drops anything.
import { Text } from 'ink';
import { CURSOR, edited, fieldOf, Input, textOf, TYPE, type Field } from '../components/field.js';
import { FILL, Measured, Panel, Row, Stack } from '../components/layout.js';
import { firstShown, Pointer } from '../components/list.js';
import { Line, Paragraph } from '../components/text.js';
import { BACK, clampIndex, cycleChoice } from '../keys.js';
import type { Form } from '../routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '../screen.js';
import { tone } from '../theme.js';

interface State extends Form {
  readonly fields: readonly Field[];
  /** One past the last blank is the Save button. */
  readonly row: number;
}
type Action = Pressed<'type' | 'choose' | 'move'>;

const isOnButton = ({ blanks, row }: State) => row === blanks.length;
const hasChoices = ({ blanks, row }: State) => blanks.at(row)?.choices !== undefined;
const isTyped = (state: State) => !isOnButton(state) && !hasChoices(state);

function reduce(state: State, { type, key }: Action): State {
  const { blanks, fields, row } = state;
  if (type === 'move') return { ...state, row: clampIndex(row, key, blanks.length + 1) };
  const { choices } = blanks[row];
  if (!choices) return { ...state, fields: fields.with(row, edited(fields[row], key)) };
  const chosen =
    type === 'choose'
      ? cycleChoice(choices, textOf(fields[row]), key)
      : choices.find((choice) => choice.toLowerCase() === key.text.toLowerCase());
  return chosen === undefined ? state : { ...state, fields: fields.with(row, fieldOf(chosen)) };
}

function save({ state, shell }: KeyContext<State, Action>): void {
  const notice = state.save(state.fields.map(textOf));
  shell.back();
  if (notice) shell.notify(notice);
}

function leave(context: KeyContext<State, Action>): void {
  const { state, shell } = context;
  const isUntouched = state.blanks.every(({ initial }, at) => textOf(state.fields[at]) === initial);
  if (isUntouched) return shell.back();
  shell.ask({
    title: 'Keep what you wrote?',
    choices: [
      { label: 'Save it', run: () => save(context) },
      { label: 'Go on writing' },
      { label: 'Discard it', run: () => shell.back() },
    ],
  });
}

export const FORM_KEYS: KeyTable<State, Action> = [
  { ...TYPE, when: (state) => !isOnButton(state), action: 'type' },
  { ...CURSOR, when: isTyped, action: 'type' },
  {
    keys: ['left', 'right'],
    does: 'choose',
    about: 'Choose an answer',
    when: hasChoices,
    action: 'choose',
  },
  {
    keys: ['up', 'down', 'tab', 'shift+tab'],
    label: '↑↓',
    does: 'move',
    about: 'Move to another question',
    action: 'move',
  },
  {
    keys: ['enter'],
    does: 'next',
    about: 'Go on to the next question',
    when: (state) => !isOnButton(state),
    action: 'move',
  },
  { keys: ['enter'], does: 'save', about: 'Save', when: isOnButton, run: save },
  { ...BACK, run: leave },
];

export const formScreen: Screen<Form, State, Action> = {
  open: (form) => ({ ...form, fields: form.blanks.map(({ initial }) => fieldOf(initial)), row: 0 }),
  reduce,
  keys: () => FORM_KEYS,
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { title, blanks, row } = state;
  const rowsEach = blanks.some(({ note }) => note) ? 4 : 2;
  return (
    <Panel title={title} {...FILL}>
      <Measured>
        {({ height }) => {
          const fitting = Math.max(1, Math.floor(height / rowsEach));
          const first = firstShown(row, blanks.length + 1, fitting);
          return (
            <Stack rowGap={height > (rowsEach + 1) * blanks.length ? 1 : 0}>
              {blanks.map((_, at) => at >= first && <FieldRow key={at} state={state} at={at} />)}
              <Row>
                <Pointer isSelected={isOnButton(state)} />
                <Text {...(isOnButton(state) && tone.selected)}>[ Save ]</Text>
              </Row>
            </Stack>
          );
        }}
      </Measured>
    </Panel>
  );
}

function FieldRow({ state: { blanks, fields, row }, at }: { state: State; at: number }) {
  const { question, note, choices } = blanks[at];
  const text = textOf(fields[at]);
  return (
    <Row>
      <Pointer isSelected={at === row} />
      <Stack {...FILL}>
        <Paragraph {...(at === row ? tone.selected : tone.strong)}>{question}</Paragraph>
        <Stack paddingLeft={2}>
          {note && (at === row ? <Paragraph>{note}</Paragraph> : <Line>{note}</Line>)}
          {at === row && !choices ? (
            <Row>
              <Input field={fields[at]} />
            </Row>
          ) : (
            <Line {...tone.accent}>{choices ? `‹ ${text || 'no answer'} ›` : text || '·'}</Line>
          )}
        </Stack>
      </Stack>
    </Row>
  );
}
