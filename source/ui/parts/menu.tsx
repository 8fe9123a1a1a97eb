// Settings at the left, and at the right a preview of the selected one.
import type { ReactNode } from 'react';
import { FILL, Panel, Row } from '../components/layout.js';
import { Paragraphs } from '../components/text.js';
import { useShell } from '../context.js';
import { USUAL, type SharedBinding } from '../keys.js';
import type { Services } from '../routes.js';
import type { Screen } from '../screen.js';
import { Settings, settingsKeys, type Setting } from './settings.js';

export interface MenuItem<State> extends Setting<State> {
  /** Of the preview. The default is the label. */
  readonly title?: string;
  /** Paragraphs, which the preview begins with. */
  readonly texts: readonly string[];
  readonly preview?: ReactNode;
  /** They work while it is selected. */
  readonly keys?: readonly SharedBinding[];
  /** The pointer does not start on it, even if it comes first. */
  readonly isPassedOver?: boolean;
}

const WIDTH = 35;
const NARROWEST_WITH_PREVIEW = 68;

/** After a menu is loaded again: where the pointer's item now is, or else the first. */
export const indexOfSame = (items: readonly { label: string }[], { label }: { label: string }) =>
  Math.max(
    0,
    items.findIndex((item) => item.label === label),
  );

/** With a blank line above them. */
export const apart = <Item extends object>(items: readonly Item[]): Item[] =>
  items.map((item, at) => ({ ...item, isApart: at === 0 }));

/** An item for a file that was left alone. */
export const brokenItem = (name: string, title: string, ...texts: string[]): MenuItem<never> => ({
  label: `✗ ${name}`,
  title,
  texts,
  choose: ({ shell }) => shell.notify(texts[0]),
});

interface Props<State> {
  readonly title: string;
  readonly items: readonly MenuItem<State>[];
  readonly selected: number;
}

export function Menu<State>({ title, items, selected }: Props<State>) {
  const isWide = useShell().size.width >= NARROWEST_WITH_PREVIEW;
  const item = items[selected];
  return (
    <Row {...FILL}>
      <Panel title={title} width={isWide ? WIDTH : '100%'}>
        <Settings rows={items} selected={selected} />
      </Panel>
      {isWide && (
        <Panel title={item.title ?? item.label.replace(/…$/, '')} {...FILL}>
          <Paragraphs texts={item.texts} />
          {item.preview}
        </Panel>
      )}
    </Row>
  );
}

interface MenuOptions<Route> {
  /** Asked again on coming back from another screen. */
  readonly itemsOf: (route: Route, services: Services) => readonly MenuItem<never>[];
  readonly heading: string;
  readonly title: (route: Route) => string;
  readonly lastKeys?: readonly SharedBinding[];
}

export interface MenuState<Route> {
  readonly route: Route;
  readonly items: readonly MenuItem<never>[];
  readonly selected: number;
}

/** A whole screen, for a menu whose items only lead elsewhere. */
export function menuScreenOf<Route>({
  itemsOf,
  heading,
  title,
  lastKeys = USUAL,
}: MenuOptions<Route>): Screen<Route, MenuState<Route>> {
  return {
    open(route, services) {
      const items = itemsOf(route, services);
      return { route, items, selected: items.findIndex(({ isPassedOver }) => !isPassedOver) };
    },
    refresh({ route, items: before, selected }, services) {
      const items = itemsOf(route, services);
      return { route, items, selected: indexOfSame(items, before[selected]) };
    },
    keys: (state) => [
      ...settingsKeys<MenuState<Route>, never>(state.items, state),
      ...(state.items[state.selected].keys ?? []),
      ...lastKeys,
    ],
    heading: () => ({ title: heading }),
    View: ({ state: { route, items, selected } }) => (
      <Menu title={title(route)} items={items} selected={selected} />
    ),
  };
}
