import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { widest } from '#report/columns.js';
import { inAscii } from '#ui/drawing/ascii.js';
import { diagram } from '#ui/drawing/diagram.js';
import { theme } from '#ui/theme.js';
import { cyclic, gameOf, randomMatrix, rpsWith } from '../domain/gestures/solver/games.js';
import { anyPayoffs } from '../domain/gestures/solver/reference.js';

const SMALL = { width: 46, height: 12 };
const glico = gameOf(rpsWith(3, 6, 1), ['rock', 'paper', 'scissors']);
const drawn = (...args) => `\n${stripVTControlCharacters(diagram(...args).join('\n'))}`;

test('arrows run from winner to loser, with their points', () => {
  expect(drawn(glico, SMALL)).toMatchInlineSnapshot(`
    "
                         rock
                           ●
                          ⡔ ◤
                         ⡜   ⢣
                       ⢀⠎     ⠱⡀
                      ⢀⠎       ⠱⡀
                     ⢀3         ⠑6
                    ⢠⠃           ⠘⡄
                   ⢠⠃             ⠘⡄
                  ⡰⠁               ⠈⢆
                 ◣⠁                 ⠈⢆
       scissors ● ⠠⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤►⠤ ● paper"
  `);
  expect(drawn(glico, SMALL, { ascii: true })).toMatchInlineSnapshot(`
    "
                         rock
                           O
                          / ^
                         /   \\
                        /     \\
                       /       \\
                     /3         \\6
                    /             \\
                   /               \\
                  /                 \\
                 v                   \\
       scissors O ----------------->- O paper"
  `);
});

test("the pointed gesture's wins and losses are coloured, and marked", () => {
  const { level } = chalk;
  onTestFinished(() => void (chalk.level = level));
  chalk.level = 1;
  const lines = diagram(glico, SMALL, { pointed: 0 }).join('\n');
  expect(lines).toContain(theme.win('scissors + '));
  expect(lines).toContain(theme.loss('- paper'));
  expect(lines).toContain(theme.loss('◤'));
});

test('a large game is a ring, with the wins thicker than the losses', () => {
  expect(drawn(gameOf(cyclic(101)), SMALL, { pointed: 25 })).toMatchInlineSnapshot(`
    "
                         - g0
                g94 - ⢀⣀⡤⠤⠤⠤⠤⠤⢤⣀⡀ - g1
              g88 - ⡠⠖⠉         ⠉⠲⢄ - g8
            g84 - ⢀⠎               ⠱⡀ - g14
           g80 - ⢀⠇                 ⠸⡀ - g18
           g76 - ⢸        g25        ● g25
           g73 + ⢸⣿   + beats 50    ⣿⡇ + g26
           g69 + ⠈⣿⣆ - loses to 50 ⣰⣿⠁ + g29
            g65 + ⠘⢿⣦⣀           ⣀⣴⡿⠃ + g33
              g59 + ⠙⠿⣷⣤⣄⣀⣀⣀⣀⣀⣠⣤⣾⠿⠋ + g37
                 g51 + ⠉⠙⠛⠛⠛⠛⠛⠋⠉ + g43
    "
  `);
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 11, 15])(
  'all of %i gestures are named in a preview',
  (count) => {
    for (const size of [SMALL, { width: 46, height: 18 }, { width: 86, height: 30 }]) {
      const game = gameOf(randomMatrix(count, 1, 0.2));
      expect(drawn(game, size, { pointed: 1 }).match(/g\d+/g)).toEqual(
        expect.arrayContaining(game.gestures),
      );
    }
  },
);

test('any game keeps to any size, and to ASCII when asked', () => {
  const size = fc.record({ width: fc.nat(90), height: fc.nat(32) });
  const name = fc.constantFrom('g', 'a rather long name for a gesture ', '火炎の魔法使い', '🦎');
  fc.assert(
    fc.property(
      anyPayoffs(30),
      size,
      name,
      fc.nat(),
      fc.boolean(),
      (payoffs, size, name, at, ascii) => {
        const game = gameOf(
          payoffs,
          payoffs.map((_, index) => name + index),
        );
        const lines = diagram(game, size, {
          pointed: at % 3 ? at % payoffs.length : undefined,
          ascii,
        });
        expect(lines).toHaveLength(size.height);
        expect(widest(lines)).toBeLessThanOrEqual(size.width);
        if (ascii && name < '~')
          expect(inAscii(stripVTControlCharacters(lines.join('')))).toMatch(/^[ -~]*$/);
      },
    ),
    { numRuns: 300 },
  );
});
