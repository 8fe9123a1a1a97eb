import { useState, type ReactNode } from 'react';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Menu } from '../../components/menu.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { Screen } from '../../components/screen.js';
import { centred } from '../../drawing/text.js';
import { useHeadline } from '../../hooks/headline.js';
import { moved } from '../../input/key-table.js';
import type { Route } from '../../routes.js';
import type { Services } from '../../services.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { entriesOf, resumeEntry, type Actions, type Entry } from './entries.js';
import { MENU_KEYS } from './keys.js';
import { Preview } from './preview.js';

const LIST_WIDTH = 30;
const WIDTH_FOR_PREVIEW = 68;
const HEIGHT_FOR_LOGO = 28;

/** A match that was just left is the first thing offered; an older one is only listed. */
function openMenu({ keeper, matches }: Services, { group, selected }: Route<'menu'>) {
  const waiting = group === undefined ? matches.waiting() : undefined;
  const entries = [...(waiting ? [resumeEntry(waiting.match)] : []), ...entriesOf(keeper, group)];
  const remembered = entries.findIndex(({ id }) => id === selected);
  const first = waiting && !waiting.isLast ? 1 : 0;
  return { entries, first: remembered >= 0 ? remembered : first };
}

export function MenuScreen(route: Route<'menu'>) {
  const shell = useShell();
  const [{ entries, first }] = useState(() => openMenu(shell.services, route));
  const [selected, select] = useState(first);
  const entry = entries[selected];
  const { preview } = entry;
  const actions: Actions = {
    ...shell,
    open: (next) => shell.open(next, { ...route, selected: entry.id }),
  };
  const game = 'kind' in preview && preview.kind === 'gestures' && preview;

  return (
    <Screen
      title={route.group ?? 'Pick a game'}
      keys={MENU_KEYS}
      on={{
        move: shell.keyboard.forward,
        leap: (key) => select(moved(selected, key, entries.length, Infinity)),
        choose: shell.keyboard.forward,
        analyse: game && (() => actions.open({ screen: 'analysis', game })),
        back: route.group !== undefined && shell.back,
      }}
    >
      <Layout entry={entry}>
        <Menu
          labels={entries.map(({ label }) => label)}
          selected={selected}
          onMove={select}
          onChoose={() => entry.choose(actions)}
        />
      </Layout>
    </Screen>
  );
}

function Layout({ entry, children }: { readonly entry: Entry; readonly children: ReactNode }) {
  const { width, height } = useArea();
  const wide = width >= WIDTH_FOR_PREVIEW;
  const name = useHeadline('THROWDOWN', theme.accent);
  const logo = wide && height >= HEIGHT_FOR_LOGO ? ['', ...name] : [];
  return (
    <>
      <Lines of={centred(logo, width)} />
      <Region across height={height - logo.length}>
        <Panel title="Menu" width={wide ? LIST_WIDTH : width}>
          {children}
        </Panel>
        {wide && (
          <Panel title={entry.title} width={width - LIST_WIDTH}>
            <Preview of={entry.preview} />
          </Panel>
        )}
      </Region>
    </>
  );
}
