import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { cycleOf } from '#domain/gestures/cycle.js';
import { opponentsWith } from '#domain/gestures/game.js';
import { builtIn } from './domain/gestures/thinkers/games.js';

/** Emoji from after Unicode 11, which an older terminal may draw one cell wide. */
const TOO_NEW =
  /[\u{1f6d5}-\u{1f6df}\u{1f6fa}-\u{1f7ff}\u{1f90c}-\u{1f90f}\u{1f93f}\u{1f971}\u{1f972}\u{1f977}-\u{1f979}\u{1f97b}\u{1f9a3}-\u{1f9af}\u{1f9ba}-\u{1f9bf}\u{1f9c3}-\u{1f9cf}\u{1fa00}-\u{1ffff}]/u;

describe.each([7, 9, 11, 15, 25, 101])('RPS-%i', (size) => {
  const game = builtIn(`rps${size}`);
  const wins = game.gestures.flatMap((name, winner) =>
    opponentsWith(game, winner, 1).map((loser) => ({ name, verb: game.verbs[winner][loser] })),
  );

  test('is a ring in which each gesture beats the next half', () => {
    expect([game.gestures.length, cycleOf(game)]).toEqual([size, 'next']);
  });

  test('has a short verb for every win', () => {
    for (const { verb } of wins) expect(verb).toMatch(/^[ -~]{3,22}$/);
  });

  test(`has another verb for each ${size <= 15 ? 'pair' : 'gesture'}`, () => {
    expect(new Set(wins.map(({ verb }) => verb)).size).toBe(size <= 15 ? wins.length : size);
  });

  test('has verbs that agree with their gestures', () => {
    const disagreeing = wins.filter(({ name, verb }) => {
      const isSingular = /^(\S+s|will)\b(?!-)/.test(verb);
      return isSingular === game.plural[game.gestures.indexOf(name)];
    });
    expect(disagreeing).toEqual([]);
  });

  test('has an emoji of its own for most gestures, two cells wide in any terminal', () => {
    const emoji = game.emoji.filter((each) => each !== undefined);
    expect(new Set(emoji).size).toBe(emoji.length);
    expect(emoji.length).toBeGreaterThan(size * 0.75);
    for (const each of emoji) {
      expect(each).toMatch(/^\p{Emoji_Presentation}$/u);
      expect(each).not.toMatch(TOO_NEW);
      expect(stringWidth(each)).toBe(2);
    }
  });
});
