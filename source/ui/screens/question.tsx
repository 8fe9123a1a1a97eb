import { Box, Text } from 'ink';
import { Centre, Panel, Row } from '../components/layout.js';
import { Choices, Label } from '../components/list.js';
import { Paragraph } from '../components/text.js';
import { BACK, CHOOSE, MOVE } from '../keys.js';
import type { Choice, Question } from '../routes.js';
import type { Binding, Screen, ViewProps } from '../screen.js';
import { useShell } from '../shell.js';

const WIDTH = 56;
/** The heading, the key bar, two borders, and room for the text to wrap. */
const ROWS_AROUND = { choices: 4, text: 5 };

type State = Question & { readonly selected: number };
interface Action {
  readonly type: 'point';
  readonly index: number;
}

/** ink-select-input is handed the keys, and says where they lead. */
export const questionScreen: Screen<Question, State, Action> = {
  open: (question) => ({ ...question, selected: 0 }),
  reduce: (state, { index }) => ({ ...state, selected: index }),
  keys: ({ choices }) => [
    ...choices.flatMap(shortcutOf),
    { ...MOVE, keys: ['up', 'down'], run: ({ shell, key }) => shell.forward(key) },
    { ...CHOOSE, run: ({ shell, key }) => shell.forward(key) },
    { ...BACK, run: ({ shell }) => shell.close() },
  ],
  View,
};

function shortcutOf(choice: Choice): Binding<State, Action>[] {
  if (choice.shortcut?.length !== 1) return [];
  return [
    { keys: [choice.shortcut], about: choice.label, run: ({ shell }) => shell.answer(choice) },
  ];
}

function View({ state: { title, text, choices, selected }, dispatch }: ViewProps<State, Action>) {
  const shell = useShell();
  const { width, height } = shell.size;
  const limit = height - ROWS_AROUND.choices - (text ? ROWS_AROUND.text : 0);
  return (
    <Centre>
      <Panel title={title} width={Math.min(WIDTH, width)}>
        {text && <Paragraph gap={1}>{text}</Paragraph>}
        <Choices
          count={choices.length}
          selected={selected}
          limit={limit}
          onMove={(index) => dispatch({ type: 'point', index })}
          onChoose={(index) => shell.answer(choices[index])}
        >
          {(index, isSelected) => (
            <>
              <Box flexGrow={1}>
                <Label isSelected={isSelected}>{choices[index].label}</Label>
              </Box>
              <Row marginLeft={1}>
                <Text dimColor>{choices[index].shortcut}</Text>
              </Row>
            </>
          )}
        </Choices>
      </Panel>
    </Centre>
  );
}
