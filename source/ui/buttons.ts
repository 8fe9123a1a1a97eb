// How arrows and Enter reach a screen's buttons. A screen only labels its bindings.
import { sum } from '#domain/sum.js';
import { capitalized } from '#domain/words.js';
import { widthOf } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { KeyHelp } from './key-help.js';
import { cycleIndex } from './keys.js';
import type { Binding, KeyContext } from './screen.js';

/** The Shell presses this for a ↓ that moved nothing. */
export const PAST_THE_END = 'past the end';
/** The marks or spaces around a label. */
const BUTTON_EDGES = 4;
const MORE = 'More…';

export type AnyBinding = Binding<unknown, unknown>;

interface Place {
  readonly width: number;
  /** The id of the button that the arrows have moved to. Otherwise the screen itself has them. */
  readonly pointed: string | undefined;
  readonly point: (id: string | undefined) => void;
  readonly press: (binding: AnyBinding) => void | Promise<void>;
}

export interface Controls {
  /** The screen's keys, and those that work the buttons. */
  readonly bindings: readonly AnyBinding[];
  /** The screen's keys alone. */
  readonly own: readonly AnyBinding[];
  readonly buttons: readonly AnyBinding[];
  /** The button that ←→ and Enter act on. */
  readonly current?: AnyBinding;
  /** The button that Enter presses, while the arrows are elsewhere. */
  readonly fallback?: AnyBinding;
  /** Whether Enter and ←→ have left the screen's own list or table for the buttons. */
  readonly isOnButtons: boolean;
}

/** A label may change, as that of the next page does, and the pointer should stay on it. */
const idOf = ({ keys, does }: KeyHelp) => keys.at(0) ?? does;

/** As many buttons as fit. The others join the listed actions behind the last one. */
function rowOf(bindings: readonly AnyBinding[], { width, press }: Place): AnyBinding[] {
  const row = bindings.filter(({ button }) => button);
  if (row.length === 0) return row;
  const needed = () => sum([...row.map(({ button = '' }) => button), MORE].map(cellsOf));
  while (row.length > 1 && needed() > width) row.pop();

  const rest = bindings.filter((one) => (one.button ?? one.listed) && !row.includes(one));
  if (rest.length < 2)
    return [...row, ...rest.map((one) => ({ ...one, button: capitalized(one.does) }))];
  const choices = rest.map((one) => ({ label: one.about, key: one, run: () => press(one) }));
  const run = ({ shell }: KeyContext<unknown, unknown>) => shell.ask({ title: 'More', choices });
  return [...row, { keys: [], does: 'more', about: 'List the other actions', button: MORE, run }];
}

const cellsOf = (label: string) => widthOf(label) + BUTTON_EDGES;

/**
 * Where a screen has no use for ←→ or Enter, they work its buttons all the time. Otherwise the
 * buttons take them over after a ↓ past the screen's last row, until ↑ gives them back.
 */
export function controlsOf(own: readonly AnyBinding[], place: Place): Controls {
  const buttons = rowOf(own, place);
  if (buttons.length === 0) return { bindings: own, own, buttons, isOnButtons: false };

  const { pointed, point, press } = place;
  const uses = (key: string) => own.some(({ keys }) => keys.includes(key));
  const sharesKeys = uses('enter') || uses('left');
  const found = buttons.findIndex((button) => idOf(button) === pointed);
  const at = Math.max(0, found);
  const [across, enter] = [
    { keys: ['left', 'right'], does: 'buttons', about: 'Move along the buttons' },
    { keys: ['enter'], about: 'Press the button', run: () => press(buttons[at]) },
  ];

  if (sharesKeys && found < 0) {
    const run = () => point(idOf(buttons[0]));
    const down = {
      keys: [PAST_THE_END],
      label: '↓',
      about: 'Past the last row, go to the buttons',
    };
    const ways: AnyBinding[] = [
      { ...enter, does: buttons[0].does, when: !uses('enter') },
      { ...across, label: '→', run, when: !uses('left') },
      { ...across, ...down, run, quiet: !uses('left') },
    ];
    const fallback = uses('enter') ? undefined : buttons[0];
    return {
      bindings: [...ways.filter(isOffered), ...own],
      own,
      buttons,
      fallback,
      isOnButtons: false,
    };
  }

  const leaving: AnyBinding[] = [
    {
      keys: ['up'],
      does: 'leave buttons',
      about: 'Leave the buttons',
      run: () => point(undefined),
    },
    { keys: ['down'], does: 'stay', about: 'Stay on the buttons', quiet: true },
  ];
  const bindings = [
    {
      ...across,
      run: ({ key }: { key: Key }) => point(idOf(buttons[cycleIndex(at, key, buttons.length)])),
    },
    { ...enter, does: 'press', quiet: true },
    ...(sharesKeys ? leaving : []),
    ...own,
  ];
  return { bindings, own, buttons, current: buttons[at], isOnButtons: sharesKeys };
}

export const isOffered = ({ when }: AnyBinding) => when ?? true;
