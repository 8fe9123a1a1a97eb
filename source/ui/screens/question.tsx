import { Stack } from '../components/layout.js';
import { Paragraph } from '../components/text.js';
import { labelOf } from '../key-help.js';
import { CHOOSE, CLOSE } from '../keys.js';
import { Dialog, useDialogRoom } from '../parts/dialog.js';
import { listKey } from '../parts/list.js';
import { Settings } from '../parts/settings.js';
import type { Choice, Question } from '../routes.js';
import type { Binding, Screen, ShellApi, ViewProps } from '../screen.js';

/** Room for the text to wrap. */
const TEXT_ROWS = 5;

type State = Question & { readonly selected: number };

const answer = ({ run }: Choice, shell: ShellApi) => {
  shell.close();
  return run?.();
};

/** A letter does in the list what it does beneath it. */
function shortcutOf(choice: Choice): Binding<State>[] {
  if (choice.key?.keys.at(0)?.length !== 1 || choice.key.isTyped) return [];
  const { keys, does, about } = choice.key;
  return [{ keys, does, about, quiet: true, run: ({ shell }) => answer(choice, shell) }];
}

export const questionScreen: Screen<Question, State> = {
  isDialog: true,
  open: (question) => ({ ...question, selected: 0 }),
  keys: ({ choices, selected }) => [
    ...choices.flatMap(shortcutOf),
    listKey(choices.length),
    { ...CHOOSE, run: ({ shell }) => answer(choices[selected], shell) },
    CLOSE,
  ],
  View,
};

function View({ state: { title, text, choices, selected } }: ViewProps<State>) {
  const { height } = useDialogRoom();
  const rows = choices.map(({ label, key, aside }) => ({
    label,
    aside: key ? labelOf(key) : aside,
  }));
  return (
    <Dialog title={title}>
      {text && (
        <Stack flexShrink={1} overflowY="hidden" marginBottom={1}>
          <Paragraph>{text}</Paragraph>
        </Stack>
      )}
      <Stack>
        <Settings rows={rows} selected={selected} height={height - (text ? TEXT_ROWS : 0)} />
      </Stack>
    </Dialog>
  );
}
