// One question or several, each answered by typing or by choosing.
import { wrap } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { FILL, Row, Stack } from '../components/layout.js';
import { Line, Paragraph } from '../components/text.js';
import { useFocus } from '../context.js';
import { BACK, CHANGE, CHOOSE, cycleChoice } from '../keys.js';
import { Dialog, useDialogRoom } from '../parts/dialog.js';
import { edited, fieldKeys, fieldOf, Input, textOf, TYPE, type Field } from '../parts/field.js';
import { inView, listKey, Pointer, POINTER_WIDTH } from '../parts/list.js';
import { inMarks } from '../parts/settings.js';
import type { Form, FormField } from '../routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '../screen.js';
import { tone } from '../theme.js';

const PREVIEW_HEIGHT = 13;

interface State extends Form {
  readonly fields: readonly Field[];
  readonly selected: number;
}
type Context = KeyContext<State>;

const withField = (state: State, field: Field): State => ({
  ...state,
  fields: state.fields.with(state.selected, field),
});

/** The form closes first, so that saving can open another screen. After an error it is back. */
async function save({ state, shell }: Context): Promise<void> {
  shell.close();
  try {
    await state.save(state.fields.map(textOf));
  } catch (error) {
    shell.open({ ...state, screen: 'form' });
    throw error;
  }
  shell.refresh();
}

/** One line is soon typed again, but several answers are not dropped unasked. */
function leave(context: Context): void {
  const { blanks, fields } = context.state;
  const { shell } = context;
  const isUntouched = blanks.every(({ initial = '' }, at) => textOf(fields[at]) === initial);
  if (isUntouched || blanks.length === 1) return shell.close();
  shell.ask({
    title: 'Keep what you wrote?',
    choices: [
      { label: 'Save it', run: () => save(context) },
      { label: 'Go on writing' },
      { label: 'Discard it', run: () => shell.close() },
    ],
  });
}

function answerKeys({ blanks, fields, selected }: State): KeyTable<State> {
  const { choices } = blanks[selected];
  const field = fields[selected];
  if (!choices) return fieldKeys({ update: (state, key) => withField(state, edited(field, key)) });
  function pick(state: State, { text }: Key): State {
    const typed = choices?.find((choice) => choice.toLowerCase() === text.toLowerCase());
    return typed === undefined ? state : withField(state, fieldOf(typed));
  }
  return [
    {
      ...CHANGE,
      update: (state, key) => withField(state, fieldOf(cycleChoice(choices, textOf(field), key))),
    },
    { ...TYPE, about: 'Pick the answer that is this character', update: pick },
  ];
}

function keys(state: State): KeyTable<State> {
  const { blanks, selected, does = 'save' } = state;
  const isSingle = blanks.length === 1;
  return [
    ...answerKeys(state),
    { ...listKey<State>(blanks.length), when: !isSingle },
    {
      ...CHOOSE,
      does: 'next',
      about: 'Go on to the next question',
      when: selected < blanks.length - 1,
      update: () => ({ ...state, selected: selected + 1 }),
    },
    {
      keys: isSingle ? ['enter'] : [],
      does,
      about: 'Accept the answers',
      button: isSingle ? undefined : 'Save',
      run: save,
    },
    { ...BACK, does: 'cancel', button: isSingle ? undefined : 'Cancel', run: leave },
  ];
}

export const formScreen: Screen<Form, State> = {
  isDialog: true,
  open: (form) => ({
    fields: form.blanks.map(({ initial = '' }) => fieldOf(initial)),
    selected: 0,
    ...form,
  }),
  keys,
  View,
};

function View({ state }: ViewProps<State>) {
  const { title, blanks, fields, selected, preview } = state;
  const { width, height } = useDialogRoom();
  const rowsOf = ({ question, note }: FormField) =>
    wrap(question, width - POINTER_WIDTH).length + (note ? 3 : 1);
  const rowsEach = Math.max(...blanks.map(rowsOf));
  const shown = inView(selected, blanks.length, Math.floor((height - 2) / rowsEach));
  const count = shown.length < blanks.length ? ` (${selected + 1} of ${blanks.length})` : '';
  return (
    <Dialog title={title + count}>
      <Stack
        rowGap={height > (rowsEach + 1) * blanks.length + 1 ? 1 : 0}
        marginBottom={blanks.length > 1 ? 1 : 0}
      >
        {shown.map((at) => (
          <Blank key={at} {...blanks[at]} field={fields[at]} isSelected={at === selected} />
        ))}
      </Stack>
      {preview && (
        <Stack height={PREVIEW_HEIGHT} flexShrink={1}>
          {preview(fields.map(textOf))}
        </Stack>
      )}
    </Dialog>
  );
}

type BlankProps = FormField & { readonly field: Field; readonly isSelected: boolean };

function Blank({ question, note, choices, example, field, isSelected }: BlankProps) {
  const text = textOf(field);
  const isTyping = useFocus() && isSelected && !choices;
  return (
    <Row>
      <Pointer isSelected={isSelected} />
      <Stack {...FILL}>
        <Paragraph {...(isSelected ? tone.selected : tone.strong)}>{question}</Paragraph>
        {note && (isSelected ? <Paragraph>{note}</Paragraph> : <Line>{note}</Line>)}
        {isTyping ? (
          <Row>
            <Input field={field} placeholder={example} />
          </Row>
        ) : (
          <Line {...(choices || text ? tone.accent : tone.quiet)}>
            {choices ? inMarks(text || 'no answer') : text || (example ?? '·')}
          </Line>
        )}
      </Stack>
    </Row>
  );
}
