import { describe, expect, test } from 'vitest';
import { THINKER_IDS, THINKERS } from '#domain/gestures/thinkers/registry.js';
import { seededRandom } from '#domain/random.js';
import { builtIn, EVERY_KIND_OF_GAME } from './games.js';

const rps = builtIn('rps');

function throwsOf(thinker, theirThrows) {
  return theirThrows.map((theirs) => {
    const mine = thinker.choose();
    thinker.observe(mine, theirs);
    return mine;
  });
}

function randomThrows(game, length, seed = 99) {
  const random = seededRandom(seed);
  return Array.from({ length }, () => random.below(game.gestures.length));
}

describe.each(THINKER_IDS)('%s', (id) => {
  const create = (game, seed = 1) => THINKERS[id].create(game, seededRandom(seed));

  test('is described in one short line', () => {
    expect(THINKERS[id].description).toMatch(/^[ -~]{20,60}$/);
  });

  test.each(EVERY_KIND_OF_GAME)('throws only gestures of the game: %s', (_, game) => {
    const thrown = throwsOf(create(game), [...randomThrows(game, 60), ...Array(30).fill(0)]);
    expect(thrown.filter((gesture) => game.gestures[gesture] === undefined)).toEqual([]);
  });

  test('repeats a match for the same seed, and not for another', () => {
    const play = (seed) => throwsOf(create(rps, seed), randomThrows(rps, 200));
    expect(play(1)).toEqual(play(1));
    expect(play(1)).not.toEqual(play(2));
  });

  test('shares nothing with another of its kind', () => {
    const theirThrows = randomThrows(rps, 100);
    const alone = throwsOf(create(rps), theirThrows);
    const [one, other] = [create(rps), create(rps, 2)];
    const inCompany = theirThrows.flatMap((theirs) => {
      throwsOf(other, [0]);
      return throwsOf(one, [theirs]);
    });
    expect(inCompany).toEqual(alone);
  });

  test('draws afresh at every call', () => {
    const thinker = create(rps);
    expect(new Set(Array.from({ length: 100 }, () => thinker.choose())).size).toBe(3);
  });

  test('can be told of throws that it did not choose', () => {
    const thinker = create(rps);
    for (const gesture of randomThrows(rps, 50)) thinker.observe(gesture, 0);
    expect([0, 1, 2]).toContain(thinker.choose());
  });
});
