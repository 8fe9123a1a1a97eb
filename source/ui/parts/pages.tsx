// The pages of a screen. Its state has the name of the current one.
import { Text } from 'ink';
import { widthOf } from '#report/columns.js';
import { useShell } from '../context.js';
import { cycleChoice } from '../keys.js';
import type { Binding } from '../screen.js';
import { tone } from '../theme.js';

/** Tab and Shift+Tab, and a button that is named after the next page. */
export function pageKey<State extends { readonly page: string }>(
  names: readonly State['page'][],
  { page }: State,
): Binding<State> {
  const next = names[(names.indexOf(page) + 1) % names.length];
  return {
    keys: ['tab', 'shift+tab'],
    label: 'tab',
    does: next.toLowerCase(),
    about: 'Turn to the next page; Shift+Tab turns back',
    button: next,
    when: names.length > 1,
    update: (state, key) => ({ ...state, page: cycleChoice(names, state.page, key) }),
  };
}

/** "[Matches] Lifetime". Where they would crowd the title, only the current one shows. */
export function Tabs({ names, current }: { names: readonly string[]; current: string }) {
  const isCrowded = widthOf(names.join('  ')) > 0.6 * useShell().size.width;
  return (
    <Text>
      {(isCrowded ? [current] : names).map((name) => (
        <Text key={name} {...(name === current ? tone.selected : tone.quiet)}>
          {name === current ? `[${name}]` : ` ${name} `}
        </Text>
      ))}
    </Text>
  );
}
