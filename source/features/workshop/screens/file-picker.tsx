// A path being typed, above the files and folders that it could become.
import { InputError } from '#domain/errors.js';
import { RulesError } from '#domain/keeper/problems.js';
import { printable } from '#domain/words.js';
import { CURSOR, edited, fieldOf, Input, textOf, TYPE, type Field } from '#ui/components/field.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { List } from '#ui/components/list.js';
import { Line } from '#ui/components/text.js';
import { BACK, cycleIndex, MOVE } from '#ui/keys.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import type * as RuleFiles from '../rule-files.js';

interface State {
  readonly files: typeof RuleFiles;
  readonly field: Field;
  readonly paths: readonly string[];
  readonly selected: number;
}
type Action = Pressed<'move'> | { readonly type: 'listed'; readonly state: State };
type Context = KeyContext<State, Action>;

/** Lists the folder above as well, last, so that the arrows reach every file. */
function listing(files: State['files'], field: Field): State {
  const typed = textOf(field);
  const above = /(^|\/)$/.test(typed) ? [`${typed}../`] : [];
  return { files, field, paths: [...files.pathsStarting(typed), ...above], selected: 0 };
}

function show({ state, dispatch }: Context, field: Field): void {
  dispatch({ type: 'listed', state: listing(state.files, field) });
}

const type = (context: Context) => show(context, edited(context.state.field, context.key));

function choose(context: Context): void {
  const { state, shell, key } = context;
  const path = state.paths.at(state.selected);
  if (path === undefined) throw new InputError('There is no such file.');
  if (path.endsWith('/') || key.name === 'tab') return show(context, fieldOf(path));
  try {
    shell.replace({ screen: 'editor', ...state.files.openFile(path) });
  } catch (error) {
    throw error instanceof RulesError ? new InputError(error.summary) : error;
  }
}

const KEYS: KeyTable<State, Action> = [
  { ...TYPE, run: type },
  { ...CURSOR, run: type },
  {
    ...MOVE,
    keys: ['up', 'down', 'pageup', 'pagedown'],
    when: ({ paths }) => paths.length > 0,
    action: 'move',
  },
  { keys: ['enter'], does: 'open', about: 'Open the file or folder', run: choose },
  { keys: ['tab'], does: 'complete', about: 'Complete the path', run: choose },
  BACK,
];

export const filePickerScreen: Screen<typeof RuleFiles, State, Action> = {
  open: (files) => listing(files, fieldOf('')),
  reduce(state, action) {
    if (action.type === 'listed') return action.state;
    return {
      ...state,
      selected: cycleIndex(state.selected, action.key, state.paths.length, action.page),
    };
  },
  keys: () => KEYS,
  View,
};

function View({ state: { field, paths, selected } }: ViewProps<State, Action>) {
  return (
    <Panel title="Open a file" {...FILL}>
      <Row marginBottom={1}>
        <Input field={field} placeholder="Type a path, or choose below" />
      </Row>
      {paths.length === 0 ? (
        <Line {...tone.quiet}>No file matches.</Line>
      ) : (
        <List count={paths.length} selected={selected}>
          {(at) => printable(paths[at].replace(/^.*[\\/](?=.)/s, ''))}
        </List>
      )}
    </Panel>
  );
}
