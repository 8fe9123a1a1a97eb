/* eslint-disable no-control-regex -- escape sequences are what this file is about */

export interface Key {
  /** "up", "shift+tab", "alt+b" and the like; "text" for a printable character; or "paste". */
  readonly name: string;
  /** The character typed or the text pasted; otherwise empty. */
  readonly text: string;
}

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** How long Esc may be the start of a sequence before it counts as the key. */
const ESCAPE_TIMEOUT_MS = 30;
/** How far behind its start a slow link may bring the rest of a sequence or paste. */
const TAIL_TIMEOUT_MS = 1000;

const sticky = (...patterns: RegExp[]) =>
  new RegExp(`${ESC}(?:${patterns.map(({ source }) => source).join('|')})`, 'uy');

/** What may follow Esc to make a whole sequence. */
const SEQUENCE = sticky(
  /\[M[^]{3}/, // an old-style mouse report
  /\[\[[A-E]/, // a function key on the Linux console
  /\[(?![M[])(?:\d+\$|[ -?]*[@-~])/, // CSI: most special keys
  /O\d*[A-FHIMP-SXa-dj-y]/, // SS3: arrows, F1 to F4 and the keypad
  /[\]P_^X][^\x03\x07\x1b]*(?:\x07|\x1b\\)/, // a terminal's reply
  /[\t\x7f]/, // Shift+Tab on the Linux console, and Alt+Backspace
  /(?![OPX])\p{LC}/u, // Alt and a letter, which is also how macOS sends Option+Left and Right
);
/** The start of one: it awaits its end, or was cut off. It may be Esc alone. */
const FRAGMENT = sticky(
  /\[M[^]{0,2}$/,
  /\[\[/,
  /\[[ -?]*/,
  /O\d*/,
  /[\]P_^X][^\0-\x1f]*(?:\x1b$)?/,
  /(?:)/,
);

const BY_CHARACTER: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const BY_ENDING: Partial<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  Z: 'shift+tab',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'delete',
  '5~': 'pageup',
  '6~': 'pagedown',
};

/** Splits terminal input into whole keys, however it was chunked. Unknown sequences are dropped. */
export class KeyDecoder {
  /** When to stop waiting for the rest of a sequence and call `giveUp`, if one is unfinished. */
  deadline: number | undefined;
  private pending = '';
  /** Until then, the Esc that was just reported may yet prove to have started a sequence. */
  private tailDeadline = 0;
  private pendingIsLateTail = false;

  feed(chunk: string, now = 0): Key[] {
    if (now < this.tailDeadline && /^[[O]/.test(chunk)) {
      this.pending = ESC;
      this.pendingIsLateTail = true;
    }
    this.tailDeadline = 0;

    const input = this.pending + chunk;
    const keys: Key[] = [];
    let at = 0;
    for (let token; (token = tokenAt(input, at)); at += token.length)
      keys.push(...this.read(token));
    // Typing must not keep an unfinished sequence alive, or all of it would be swallowed.
    const isSameFragment = at === 0 && this.pending.length > 1 && !input.startsWith(PASTE_START);
    this.pending = input.slice(at);
    const timeout = this.pending === ESC ? ESCAPE_TIMEOUT_MS : TAIL_TIMEOUT_MS;
    if (!isSameFragment) this.deadline = this.pending ? now + timeout : undefined;
    return keys;
  }

  /** No more came: a lone escape was the Esc key. */
  giveUp(): Key[] {
    if (this.pending === ESC) this.tailDeadline = (this.deadline ?? 0) + TAIL_TIMEOUT_MS;
    const keys = this.read(this.pending);
    this.pending = '';
    this.deadline = undefined;
    return keys;
  }

  private read(token: string): Key[] {
    const isLate = this.pendingIsLateTail;
    this.pendingIsLateTail = false;
    if (!isLate) return keysIn(token);
    // Its Esc has already left the screen for which the key was meant. Only a typed "O" counts.
    return token === `${ESC}O` ? keysIn('O') : [];
  }
}

/** The character, sequence or paste that starts here; nothing if it is not all there yet. */
function tokenAt(input: string, at: number): string | undefined {
  const character = input.codePointAt(at);
  if (character === undefined) return undefined;
  if (input[at] !== ESC) return String.fromCodePoint(character);
  if (input.startsWith(PASTE_START, at)) {
    const end = input.indexOf(PASTE_END, at);
    return end < 0 ? undefined : input.slice(at, end + PASTE_END.length);
  }
  SEQUENCE.lastIndex = FRAGMENT.lastIndex = at;
  const whole = SEQUENCE.exec(input)?.[0];
  if (whole) return whole;
  const fragment = FRAGMENT.exec(input)?.[0];
  return FRAGMENT.lastIndex === input.length ? undefined : fragment;
}

function keysIn(token: string): Key[] {
  if (token.startsWith(PASTE_START)) {
    return [{ name: 'paste', text: token.slice(PASTE_START.length).replace(PASTE_END, '') }];
  }
  if (/^[^\p{Cc}\ufffd]$/u.test(token)) return [{ name: 'text', text: token }];
  // Esc and then a character that could have started a sequence, and did not.
  if (/^\x1b[\]_^]$/.test(token)) return [...keysIn(ESC), ...keysIn(token[1])];
  // In application mode the keypad's *+,-./ and digits are sent 64 places further on, as j to y.
  if (/^\x1bO[j-y]$/.test(token)) return keysIn(String.fromCharCode(token.charCodeAt(2) - 64));
  const name = nameOf(token);
  return name === undefined ? [] : [{ name, text: '' }];
}

function nameOf(token: string): string | undefined {
  if (token === ESC) return 'escape';
  if (token === `${ESC}\t`) return 'shift+tab';
  if (token === `${ESC}\x7f`) return 'alt+backspace';
  // Alt or Ctrl with ← and → move by words, as Alt+B and Alt+F do.
  if (/^\x1b\[1;[35][CD]$/.test(token)) return token.endsWith('D') ? 'alt+b' : 'alt+f';
  if (/^\x1b\p{LC}$/u.test(token)) return `alt+${token.slice(1).toLowerCase()}`;
  if (/^[\x01-\x1a\x7f]$/.test(token)) {
    return BY_CHARACTER[token] ?? `ctrl+${String.fromCharCode(token.charCodeAt(0) + 96)}`;
  }
  // Other modifiers are ignored: Shift+Up is Up.
  const parts = /^\x1b(?:O([A-Z])|\[(?:1;\d+)?([A-HZ])|\[(\d)(?:;\d+)?(~))$/.exec(token);
  return parts ? BY_ENDING[parts.slice(1).join('')] : undefined;
}
