import { FILL, Panel, Row } from '#ui/components/layout.js';
import { List } from '#ui/components/list.js';
import { Lettering } from '#ui/components/pictures.js';
import { BACK, CHOOSE, cycleIndex, HELP, MOVE, QUIT, withSubject } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { itemsOf, resumeItem, unsavedItem, type MenuItem } from './items.js';
import { Preview } from './preview.js';

interface State {
  readonly group?: string;
  readonly items: readonly MenuItem[];
  readonly selected: number;
}
type Action = Pressed<'move'>;

/** A match that was just left is the first thing offered; an older one is only listed. */
function load({ keeper, matches, workshop }: Services, group?: string, selectedId?: string): State {
  const waiting = group === undefined ? matches.waiting() : undefined;
  const unsaved = group === undefined ? workshop.waiting().slice(0, 1) : [];
  const offers = [...(waiting ? [resumeItem(waiting.match)] : []), ...unsaved.map(unsavedItem)];
  const items = [...offers, ...itemsOf(keeper, group)];
  const remembered = items.findIndex(({ id }) => id === selectedId);
  const first = waiting?.isLast ? 0 : offers.length;
  return { group, items, selected: remembered >= 0 ? remembered : first };
}

function gestureGameAt({ items, selected }: State) {
  const { preview } = items[selected];
  return 'kind' in preview && preview.kind === 'gestures' ? preview : undefined;
}

export const MENU_KEYS: KeyTable<State, Action> = [
  { ...MOVE, action: 'move' },
  { ...CHOOSE, run: ({ state, shell }) => state.items[state.selected].choose(shell) },
  withSubject(
    gestureGameAt,
    { keys: ['a'], does: 'analyse', about: "Show the game's best play and rule table" },
    (game, shell) => shell.open({ screen: 'analysis', game }),
  ),
  { ...BACK, when: ({ group }) => group !== undefined },
  HELP,
  { ...QUIT, does: 'quit' },
];

export const menuScreen: Screen<Route<'menu'>, State, Action> = {
  open: ({ group }, services) => load(services, group),
  refresh: ({ group, items, selected }, services) => load(services, group, items[selected].id),
  reduce: (state, { key, page }) => ({
    ...state,
    selected: cycleIndex(state.selected, key, state.items.length, page),
  }),
  keys: () => MENU_KEYS,
  heading: ({ group = 'Pick a game' }) => ({ title: group }),
  View,
};

function View({ state: { items, selected } }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const isWide = width >= 68;
  const item = items[selected];
  return (
    <>
      {isWide && height >= 30 && (
        <Row justifyContent="center" marginTop={1}>
          <Lettering text="THROWDOWN" tone={tone.accent} room={{ width, height: 3 }} />
        </Row>
      )}
      <Row {...FILL}>
        <Panel title="Menu" width={isWide ? 28 : '100%'}>
          <List count={items.length} selected={selected}>
            {(at) => items[at].label}
          </List>
        </Panel>
        {isWide && (
          <Panel title={item.title} {...FILL}>
            <Preview {...item} />
          </Panel>
        )}
      </Row>
    </>
  );
}
