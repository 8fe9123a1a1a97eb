import { styledCharsFromTokens, styledCharsToString, tokenize } from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { narrowWidth } from '../../scripts/build/shortcuts/narrow.js';
import { inRuns } from '../../scripts/build/shortcuts/runs.js';
import { QuickSegmenter } from '../../scripts/build/shortcuts/segmenter.js';

const CODES = ['\x1b[1m', '\x1b[2m', '\x1b[22m', '\x1b[31m', '\x1b[36m', '\x1b[39m'];
const texts = fc
  .array(fc.constantFrom(...CODES, ...'ab ─█❯é狐🔫\u0301\u200d\n'))
  .map((parts) => parts.join(''));

test('every character that is taken for narrow is one cell wide', () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const narrow = all.filter((character) => narrowWidth(character) !== undefined);
  expect(narrow).toContain('╭');
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

test('each shortcut answers as its library does', () => {
  const [quick, real] = [new QuickSegmenter(), new Intl.Segmenter()];
  fc.assert(
    fc.property(texts, (text) => {
      expect(narrowWidth(text) ?? stringWidth(text)).toBe(stringWidth(text));
      expect([...quick.segment(text)]).toEqual([...real.segment(text)]);
      expect(quick.segment(text).containing(2)).toEqual(real.segment(text).containing(2));
      const characters = styledCharsFromTokens(tokenize(text));
      expect(styledCharsToString(inRuns(characters))).toBe(styledCharsToString(characters));
    }),
    { numRuns: 300 },
  );
});
