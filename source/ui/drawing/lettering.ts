import type { Paint } from '../theme.js';
import { halfBlocks } from './pixels.js';

/** Just the letters of our few headlines, five pixels high. */
const LETTERS: Record<string, string> = {
  ' ': '.. .. .. .. ..',
  A: '.##. #..# #### #..# #..#',
  D: '###. #..# #..# #..# ###.',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  R: '###. #..# ###. #.#. #..#',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  W: '#...# #...# #.#.# #.#.# .#.#.',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
};

export type Headline = 'THROWDOWN' | 'YOU WIN' | 'I WIN' | 'A DRAW';

export function headline(text: Headline, paint: Paint) {
  const letters = Array.from(text, (letter) => LETTERS[letter].split(' '));
  const rows = letters[0].map((_, y) => letters.map((letter) => letter[y]).join('.'));
  return halfBlocks(rows[0].length, rows.length, (x, y) =>
    rows[y][x] === '#' ? paint : undefined,
  );
}
