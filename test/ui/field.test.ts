import { expect, test } from 'vitest';
import { KeyDecoder } from '#platform/terminal/key-decoder.js';
import { edited } from '#ui/parts/field.js';

test.each([
  ['Ctrl+A', 'bear, nin|ja', '\x01', '|bear, ninja'],
  ['Ctrl+E', 'bear, nin|ja', '\x05', 'bear, ninja|'],
  ['Ctrl+W', 'bear, ninja |hunter', '\x17', 'bear, |hunter'],
  ['Ctrl+W in a path', 'games/mine/|', '\x17', 'games/|'],
  ['Alt+Backspace', 'bear ninja|', '\x1b\x7f', 'bear |'],
  ['Ctrl+U', 'bear, nin|ja', '\x15', '|ja'],
  ['Ctrl+K', 'bear, nin|ja', '\x0b', 'bear, nin|'],
  ['Alt+B', 'bear, ninja|', '\x1bb', 'bear, |ninja'],
  ['Alt+F', 'bear|, ninja x', '\x1bf', 'bear, ninja| x'],
  ['Ctrl+←', 'bear, |ninja', '\x1b[1;5D', '|bear, ninja'],
  ['Alt+→', '|bear, ninja', '\x1b[1;3C', 'bear|, ninja'],
  ['Backspace', 'a👍🏽|b', '\x7f', 'a|b'],
  ['← at the start', '|bear', '\x1b[D', '|bear'],
  ['→ at the end', 'bear|', '\x1b[C', 'bear|'],
])('%s turns %s', (_, start, sequence, end) => {
  const [before, after] = start.split('|');
  const field = new KeyDecoder().feed(sequence).reduce(edited, { before, after });
  expect(`${field.before}|${field.after}`).toBe(end);
});
