import { FILL, Panel, Row } from '#ui/components/layout.js';
import { List } from '#ui/components/list.js';
import { Lettering } from '#ui/components/pictures.js';
import { BACK, CHOOSE, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { entriesOf, resumeEntry, unsavedEntry, type MenuItem } from './entries.js';
import { Preview } from './preview.js';

interface State {
  readonly group?: string;
  readonly entries: readonly MenuItem[];
  readonly selected: number;
}
type Action = Pressed<'move'>;

/** A match that was just left is the first thing offered; an older one is only listed. */
function load({ keeper, matches, workshop }: Services, group?: string, selectedId?: string): State {
  const waiting = group === undefined ? matches.waiting() : undefined;
  const unsaved = group === undefined ? workshop.waiting().slice(0, 1) : [];
  const offers = [...(waiting ? [resumeEntry(waiting.match)] : []), ...unsaved.map(unsavedEntry)];
  const entries = [...offers, ...entriesOf(keeper, group)];
  const remembered = entries.findIndex(({ id }) => id === selectedId);
  const first = waiting?.isLast ? 0 : offers.length;
  return { group, entries, selected: remembered >= 0 ? remembered : first };
}

function gestureGameAt({ entries, selected }: State) {
  const { preview } = entries[selected];
  return 'kind' in preview && preview.kind === 'gestures' ? preview : undefined;
}

export const MENU_KEYS: KeyTable<State, Action> = [
  { ...MOVE, action: 'move' },
  { ...CHOOSE, run: ({ state, shell }) => state.entries[state.selected].choose(shell) },
  {
    keys: ['a'],
    does: 'analyse',
    about: "Show the game's best play and rule table",
    when: (state) => gestureGameAt(state) !== undefined,
    run({ state, shell }) {
      const game = gestureGameAt(state);
      if (game) shell.open({ screen: 'analysis', game });
    },
  },
  { ...BACK, when: ({ group }) => group !== undefined },
  HELP,
  { ...QUIT, does: 'quit' },
];

export const menuScreen: Screen<Route<'menu'>, State, Action> = {
  open: ({ group }, services) => load(services, group),
  refresh: ({ group, entries, selected }, services) => load(services, group, entries[selected].id),
  reduce: (state, { key, page }) => ({
    ...state,
    selected: cycleIndex(state.selected, key, state.entries.length, page),
  }),
  keys: () => MENU_KEYS,
  heading: ({ group = 'Pick a game' }) => ({ title: group }),
  View,
};

function View({ state: { entries, selected } }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const isWide = width >= 68;
  const entry = entries[selected];
  return (
    <>
      {isWide && height >= 30 && (
        <Row justifyContent="center" marginTop={1}>
          <Lettering text="THROWDOWN" tone={tone.accent} room={{ width, height: 3 }} />
        </Row>
      )}
      <Row {...FILL}>
        <Panel title="Menu" width={isWide ? 28 : '100%'}>
          <List count={entries.length} selected={selected}>
            {(at) => entries[at].label}
          </List>
        </Panel>
        {isWide && (
          <Panel title={entry.title} {...FILL}>
            <Preview {...entry} />
          </Panel>
        )}
      </Row>
    </>
  );
}
