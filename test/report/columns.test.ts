import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { fitColumns, shortenedApart, widest, widthOf } from '#report/columns.js';

test('text measures the same with and without the library', () => {
  const texts = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code)}`);
  texts.push('👩🏽\u200d🚀', '\x1b[1mbold\x1b[22m', '');
  expect(texts.filter((text) => widthOf(text) !== stringWidth(text))).toEqual([]);
});

test.each([
  [['rock', 'scissors'], 6, ['rock', 'sciss…']],
  [
    ['markov_order_1.py', 'markov_order_2.py', 'other_bot_name.py'],
    10,
    ['mar…r_1.py', 'mar…r_2.py', 'other_bot…'],
  ],
  [['same name twice', 'same name twice'], 8, ['same na…', 'same na…']],
  [['狐狐狐狐狐一', '狐狐狐狐狐二'], 8, ['狐…狐一', '狐…狐二']],
])('%j in %i cells', (names, width, shown) => {
  expect(shortenedApart(names, width)).toEqual(shown);
});

test('shortened names fit, and up to three stay apart', () => {
  const name = fc
    .string({ unit: fc.constantFrom('a', 'b', '狐'), minLength: 1, maxLength: 8 })
    .map((end) => `${'a'.repeat(20)}${end}`);
  fc.assert(
    fc.property(
      fc.uniqueArray(name, { maxLength: 3 }),
      fc.integer({ min: 12, max: 30 }),
      (names, width) => {
        const shown = shortenedApart(names, width);
        expect(widest(shown)).toBeLessThanOrEqual(width);
        expect(new Set(shown).size).toBe(names.length);
      },
    ),
  );
});

test('to fit, words are cut first, then the last columns go, and no figure is cut', () => {
  const rows = [['a name that is much too long', '1,000', '2,000', '3,000']];
  const aligns = ['left', 'right', 'right', 'right'];
  expect(fitColumns(rows, 36, aligns)).toEqual(['a name that is…  1,000  2,000  3,000']);
  expect(fitColumns(rows, 24, aligns)).toEqual(['a name th…  1,000  2,000']);
});
