import { useState, type ReactNode } from 'react';
import { labelOf, type Binding, type Handlers, type KeyTable } from '../input/key-table.js';
import { useShell } from '../shell.js';
import { Dialog } from './dialog.js';
import { Frame, type Heading, type LiveBinding } from './frame.js';
import { Help } from './help.js';

interface Props<Action extends string> extends Heading {
  readonly keys: KeyTable<Action>;
  /** `help`, `actions` and `quit` work by themselves if the table has them. */
  readonly on: Handlers<NoInfer<Action>>;
  /** Paragraphs for the help, beneath the keys. */
  readonly explanation?: () => readonly string[];
  readonly children: ReactNode;
}

/** A screen is a key table, handlers for its actions, and a body. */
export function Screen<Action extends string>(props: Props<Action>) {
  const { keys, on, explanation, children, ...heading } = props;
  const { question, ask, quit } = useShell();
  const [helping, setHelping] = useState(false);

  const handlers: Handlers = { help: () => setHelping(true), actions: listActions, quit, ...on };
  const bindings = Object.entries<Binding>(keys).flatMap(([action, binding]): LiveBinding[] => {
    const handle = handlers[action];
    return handle ? [{ ...binding, handle }] : [];
  });

  function listActions() {
    const choices = bindings
      .filter(({ listed }) => listed)
      .map((binding) => ({
        label: binding.about,
        shortcut: labelOf(binding),
        run: () => binding.handle({ name: binding.keys[0], text: '' }),
      }));
    ask({ title: 'Actions', choices });
  }

  if (question) return <Dialog key={question.title} heading={heading} question={question} />;
  if (helping) {
    const close = () => setHelping(false);
    return <Help {...{ heading, bindings, close }} explanation={explanation?.() ?? []} />;
  }
  return (
    <Frame {...heading} bindings={bindings}>
      {children}
    </Frame>
  );
}
