import { expect, test } from 'vitest';
import { createThinker, GameKeeper } from '#index.js';

const keeper = GameKeeper.builtIn();
const rps = keeper.get('rps');
const draws = (thinker) => Array.from({ length: 60 }, () => thinker.choose());

test('a seed repeats the throws, and without one they differ', () => {
  const seeded = (seed) => draws(createThinker('uniform', rps, { seed }));
  expect(seeded(0)).toEqual(seeded(0));
  expect(seeded(2 ** 32 - 1)).not.toEqual(seeded(0));
  expect(draws(createThinker('uniform', rps))).not.toEqual(draws(createThinker('uniform', rps)));
});

test('the learner learns from observe alone', () => {
  const { choose, observe } = createThinker('learner', rps, { seed: 1 });
  for (let count = 0; count < 20; count++) observe(2, 0);
  expect(rps.gestures[choose()]).toBe('paper');
});

test('the learner gives its forecast, and a Thinker that makes none has no such method', () => {
  const { forecast, observe } = createThinker('learner', rps, { seed: 1 });
  for (let count = 0; count < 20; count++) observe(2, 0);
  expect(forecast()[0]).toBeGreaterThan(0.8);
  expect(createThinker('uniform', rps)).not.toHaveProperty('forecast');
});

test.each([
  [['clever', rps], 'There is no Thinker "clever". Use equilibrium, uniform, learner, magpie,'],
  [['toString', rps], 'There is no Thinker "toString".'],
  [['learner', keeper.get('party-pong')], '"party-pong" is a Pong game'],
  [
    ['learner', 'rps'],
    'Only a game from GameKeeper or parseRules can be played by a Thinker, not "rps".',
  ],
  [['learner'], 'not undefined.'],
  [['learner', rps, { seed: -1 }], 'The seed must be a whole number from 0 to 4,294,967,295'],
  [['learner', rps, { seed: 2 ** 32 }], 'not 4294967296.'],
  [['learner', rps, { seed: 0.5 }], 'not 0.5.'],
  [['learner', rps, { seed: '1' }], 'not "1".'],
  [['learner', rps, 7], 'The options must be an object such as { seed: 1 }, not 7.'],
])('bad arguments are refused (%#)', (given, message) => {
  expect(() => createThinker(...given)).toThrow(message);
});

test('a bad index is refused, and changes nothing', () => {
  const [thinker, twin] = [1, 1].map((seed) => createThinker('learner', rps, { seed }));
  expect(() => thinker.observe(3, 0)).toThrow('my gesture must be a whole number from 0 to 2');
  expect(() => thinker.observe(0, 'rock')).toThrow('their gesture must be a whole number');
  expect(() => thinker.observe(0)).toThrow(RangeError);
  expect(draws(thinker)).toEqual(draws(twin));
});
