import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { widthOf } from '#report/columns.js';

test('text measures the same with and without the library', () => {
  const texts = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code)}`);
  texts.push('👩🏽\u200d🚀', '\x1b[1mbold\x1b[22m', '');
  expect(texts.filter((text) => widthOf(text) !== stringWidth(text))).toEqual([]);
});
