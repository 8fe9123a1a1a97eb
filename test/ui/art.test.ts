import { expect, test } from 'vitest';
import { THINKER_IDS } from '#domain/gestures/thinkers/registry.js';
import { FACES } from '#ui/drawing/faces.js';
import { GLYPHS } from '#ui/drawing/font.js';
import { SPRITES } from '#ui/drawing/sprites.js';
import { PIGMENTS } from '#ui/theme.js';
import { builtIn, MAIN_GAMES } from '../domain/gestures/thinkers/games.js';

test('every gesture up to RPS-15 has a picture', () => {
  const games = [...MAIN_GAMES, ...['rps7', 'rps9', 'rps11', 'rps15'].map(builtIn)];
  const names = games.flatMap(({ gestures }) => gestures);
  expect(names.filter((name) => !SPRITES.has(name.toLowerCase()))).toEqual([]);
});

test('every Thinker has a face', () => {
  expect([...FACES.keys()]).toEqual(THINKER_IDS);
});

test.each([...SPRITES, ...FACES])('%s is 18 by 18 pixels of known pigments', (_, rows) => {
  expect(rows.map((row) => row.length)).toEqual(Array(18).fill(18));
  expect([...rows.join('')].filter((pixel) => pixel !== '.' && !PIGMENTS[pixel])).toEqual([]);
});

test('large letters are five even rows each, and no two are alike', () => {
  const glyphs = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.,'!?:+", (it) => GLYPHS[it]);
  for (const glyph of glyphs) {
    const row = `[.#]{${glyph.indexOf(' ')}}`;
    expect(glyph).toMatch(new RegExp(`^${row}( ${row}){4}$`));
  }
  expect(new Set(glyphs).size).toBe(glyphs.length);
});
