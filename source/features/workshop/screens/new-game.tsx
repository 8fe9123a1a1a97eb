import { ignoringErrors } from '#domain/errors.js';
import { CURSOR, edited, fieldOf, Input, textOf, TYPE, type Field } from '#ui/components/field.js';
import { Diagram } from '#ui/components/illustration.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { BACK } from '#ui/keys.js';
import type { KeyContext, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { designOf } from '../model/gestures.js';

type Action = Pressed<'type'>;

/** The names are stored at once, so the editor opens them as unsaved work. */
function begin({ state, shell }: KeyContext<Field, Action>): void {
  const autosave = shell.services.workshop.start();
  autosave.keep({ design: designOf(textOf(state)) });
  shell.replace({ screen: 'editor', unsaved: autosave.id });
}

export const newGameScreen: Screen<undefined, Field, Action> = {
  open: () => fieldOf(''),
  reduce: (field, { key }) => edited(field, key),
  keys: () => [
    { ...TYPE, action: 'type' },
    { ...CURSOR, action: 'type' },
    { keys: ['enter'], does: 'begin', about: 'Go on to who beats whom', run: begin },
    BACK,
  ],
  View,
};

function View({ state: field }: ViewProps<Field, Action>) {
  // The names so far may not make a game yet.
  const game = ignoringErrors(() => designOf(textOf(field)).game);
  return (
    <Panel title="New game" {...FILL}>
      <Paragraph bold>Name the gestures, with commas between. More can be added later.</Paragraph>
      <Row marginY={1}>
        <Input field={field} placeholder="bear, ninja, hunter" />
      </Row>
      {game && <Diagram game={game} />}
    </Panel>
  );
}
