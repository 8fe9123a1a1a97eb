/** How an action is offered. The key bar, the buttons, the help and the manual all use it. */
export interface KeyHelp {
  /** Names of keys, or characters in lower case. "text" is any printable character. */
  readonly keys: readonly string[];
  /** A word or two for the key bar. A letter does the same on every screen. */
  readonly does: string;
  readonly about: string;
  /** How to write the keys, where their names would not do. */
  readonly label?: string;
  /** Its label in the row of buttons. The first button is what Enter does. */
  readonly button?: string;
  /** It is behind the button "More…", and not in the key bar. */
  readonly listed?: boolean;
  /** It is in the help alone. */
  readonly quiet?: boolean;
  /** The keys stand for themselves here: as text, gestures or plays. */
  readonly isTyped?: boolean;
}

const LABELS: Partial<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'esc',
};

export function labelOf({ keys, label }: KeyHelp): string {
  const names = keys.map((key) => LABELS[key] ?? key).join(' ');
  return label ?? names.replace(/(?<=[↑↓←→]) (?=[↑↓←→])/g, '');
}
