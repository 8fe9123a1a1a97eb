/* eslint-disable no-control-regex -- escape sequences are what this file is about */

export interface Key {
  /** "up", "enter", "ctrl+c" and the like; "text" for a printable character; or "paste". */
  readonly name: string;
  /** The character typed or the text pasted; otherwise empty. */
  readonly text: string;
}

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const SEQUENCE_PATIENCE_MS = 200;
const ESCAPE_PATIENCE_MS = 30;
const PASTE_PATIENCE_MS = 1000;

/** Whole sequences: old-style mouse, Linux function key, CSI, SS3, a terminal's reply, Alt+key. */
const SEQUENCE =
  /\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])(?:\d+\$|[ -?]*[@-~])|O\d*[ -/:-~]|[\]P_^X][^\x03\x07\x1b]*(?:\x07|\x1b\\)|[^\0-\x1f[\]OP_^X])/uy;
/** The start of one: it awaits its end, or was cut off. */
const FRAGMENT = /\x1b(?:\[M[^]{0,2}$|\[\[|\[[ -?]*|O\d*|[\]P_^X][^\0-\x1f]*(?:\x1b$)?)?/uy;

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
  Z: 'tab',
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

  feed(chunk: string, now = 0): Key[] {
    const input = this.pending + chunk;
    const keys: Key[] = [];
    let at = 0;
    for (let token; (token = tokenAt(input, at)); at += token.length) keys.push(...keysIn(token));
    // Typing must not keep an unfinished sequence alive, or all of it would be swallowed.
    const isSameFragment = at === 0 && this.pending.length > 1 && !input.startsWith(PASTE_START);
    this.pending = input.slice(at);
    if (!isSameFragment) this.deadline = this.pending ? now + patienceFor(this.pending) : undefined;
    return keys;
  }

  /** No more came: a lone escape was the Esc key. */
  giveUp(): Key[] {
    const keys = keysIn(this.pending);
    this.pending = '';
    this.deadline = undefined;
    return keys;
  }
}

function patienceFor(fragment: string): number {
  if (fragment === ESC) return ESCAPE_PATIENCE_MS;
  return fragment.startsWith(PASTE_START) ? PASTE_PATIENCE_MS : SEQUENCE_PATIENCE_MS;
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
  const name = nameOf(token);
  return name === undefined ? [] : [{ name, text: '' }];
}

function nameOf(token: string): string | undefined {
  if (token === ESC) return 'escape';
  if (/^[\x01-\x1a\x7f]$/.test(token)) {
    return BY_CHARACTER[token] ?? `ctrl+${String.fromCharCode(token.charCodeAt(0) + 96)}`;
  }
  // Modifiers are ignored: Shift+Up is Up.
  const parts = /^\x1b(?:O([A-Z])|\[(?:1;\d+)?([A-HZ])|\[(\d)(?:;\d+)?(~))$/.exec(token);
  return parts ? BY_ENDING[parts.slice(1).join('')] : undefined;
}
