// A path being typed, above the files and folders that it could become.
import { InputError } from '#domain/errors.js';
import { printable, quoted } from '#domain/words.js';
import { shortenedApart } from '#report/columns.js';
import { expanded, kindOf, pathsStarting } from '#platform/paths.js';
import { Row } from '../components/layout.js';
import { Line } from '../components/text.js';
import { CHOOSE, CLOSE } from '../keys.js';
import { Dialog, useDialogRoom } from '../parts/dialog.js';
import { edited, fieldKeys, fieldOf, Input, textOf, type Field } from '../parts/field.js';
import { inView, List, listKey, POINTER_WIDTH } from '../parts/list.js';
import type { FilePicker } from '../routes.js';
import type { KeyContext, Screen, ViewProps } from '../screen.js';
import { tone } from '../theme.js';

const TALLEST = 20;
const THIS_FOLDER = /(^|\/)\.$/;

interface State extends FilePicker {
  readonly field: Field;
  readonly paths: readonly string[];
  readonly selected: number;
}
interface Action {
  readonly type: 'typed';
  readonly field: Field;
  readonly paths: readonly string[];
}
type Context = KeyContext<State, Action>;

/** Lists the folder above as well, last, so that the arrows reach every file. */
function pathsFor(field: Field, { takesFolders }: FilePicker): string[] {
  // A file that is dragged into a terminal arrives in quotes, and with a space behind it.
  const typed = textOf(field)
    .trimEnd()
    .replace(/^(['"])(.*)\1$/, '$2');
  const isInFolder = /(^|\/)$/.test(typed) && kindOf(expanded(typed) || '.') === 'folder';
  const paths = pathsStarting(typed);
  if (!isInFolder) return paths;
  // The folder comes first once it has been opened, so that a second Enter chooses it.
  const itself = takesFolders ? [`${typed}.`] : [];
  return [...(typed ? [...itself, ...paths] : [...paths, ...itself]), `${typed}../`];
}

function show({ state, dispatch }: Context, field: Field): void {
  dispatch({ type: 'typed', field, paths: pathsFor(field, state) });
}

/** The picker stays open unless the file can be used. */
async function choose(context: Context): Promise<void> {
  const { state, shell } = context;
  const path = state.paths.at(state.selected);
  if (path === undefined)
    throw new InputError(`There is no file or folder ${quoted(textOf(state.field), Infinity)}.`);
  if (path.endsWith('/')) show(context, fieldOf(path));
  else shell.replace(await state.routeFor(expanded(path)));
}

export const filePickerScreen: Screen<FilePicker, State, Action> = {
  isDialog: true,
  open: (picker) => ({
    ...picker,
    field: fieldOf(''),
    paths: pathsFor(fieldOf(''), picker),
    selected: 0,
  }),
  reduce: (state, { field, paths }) => ({ ...state, field, paths, selected: 0 }),
  keys: ({ paths }) => [
    ...fieldKeys<State, Action>({
      run: (context) => show(context, edited(context.state.field, context.key)),
    }),
    listKey(paths.length),
    { ...CHOOSE, does: 'open', about: 'Open the file or folder', run: choose },
    CLOSE,
  ],
  View,
};

function View({ state: { title, field, paths, selected } }: ViewProps<State, Action>) {
  const { width, height } = useDialogRoom();
  const nameAt = (at: number) =>
    THIS_FOLDER.test(paths[at])
      ? 'Choose this folder'
      : printable(paths[at].replace(/^.*[\\/](?=.)/s, ''));
  const shown = inView(selected, paths.length, height);
  const names = shortenedApart(shown.map(nameAt), width - POINTER_WIDTH);
  return (
    <Dialog title={title} height={Math.min(height + 2, TALLEST)}>
      <Row marginBottom={1}>
        <Input field={field} placeholder="Type a path, or choose below" />
      </Row>
      {paths.length === 0 ? (
        <Line {...tone.quiet}>No file matches.</Line>
      ) : (
        <List count={paths.length} selected={selected}>
          {(at) => names[at - shown[0]]}
        </List>
      )}
    </Dialog>
  );
}
