/** How a key is described. The key bar, the help, the list of actions and the manual all use it. */
export interface KeyHelp {
  /** Names of keys, or characters in lower case. "text" is any printable character. */
  readonly keys: readonly string[];
  /** A word or two for the key bar. Without them, the key is shown in the help alone. */
  readonly does?: string;
  readonly about: string;
  /** How to write the keys, where their names would not do. */
  readonly label?: string;
  /** Also in the list of actions, which arrows and Enter reach on any keyboard layout. */
  readonly listed?: boolean;
}

const LABELS: Partial<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'esc',
  pageup: 'pgup',
  pagedown: 'pgdn',
  ' ': 'space',
};

export function labelOf({ keys, label }: KeyHelp): string {
  const names = keys.map((key) => LABELS[key] ?? key).join(' ');
  return label ?? names.replace(/(?<=[↑↓←→]) (?=[↑↓←→])/g, '');
}
