import { expect, test } from 'vitest';
import { bestMixOf, equilibriumOf } from '#domain/gestures/solver/equilibrium.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { seededRandom } from '#domain/random.js';
import { gameOf, ladder, randomMatrix } from '../solver/games.js';
import { builtIn } from './games.js';

const DRAWS = 30_000;

/** Every count is within four standard deviations, so a share of 0 must never be drawn. */
function expectProportions(thinker, weights) {
  const counts = weights.map(() => 0);
  for (let draw = 0; draw < DRAWS; draw++) counts[thinker.choose()]++;
  const total = weights.reduce((sum, weight) => sum + weight);
  weights.forEach((weight, gesture) => {
    const share = weight / total;
    const deviation = Math.sqrt(DRAWS * share * (1 - share));
    expect(Math.abs(counts[gesture] - DRAWS * share)).toBeLessThanOrEqual(4 * deviation);
  });
}

test.each([
  ['equilibrium', 'rps', [1, 1, 1]],
  ['equilibrium', 'rpskl', [1, 1, 1, 1, 1]],
  ['equilibrium', 'rpsfw', [1, 1, 1, 3, 3]],
  ['equilibrium', 'rpmfw', [1, 1, 1, 2, 2]],
  ['uniform', 'rpsfw', [1, 1, 1, 1, 1]],
  ['learner', 'rps', [1, 1, 1]],
])('%s in %s draws %j', (id, game, weights) => {
  expectProportions(THINKERS[id].create(builtIn(game), seededRandom(1)), weights);
});

test('the learner draws by its mix', () => {
  const learner = THINKERS.learner.create(builtIn('rpskl'), seededRandom(1));
  for (const theirs of [1, 1, 3, 1, 4, 1]) learner.observe(0, theirs);
  expect(Math.max(...learner.mix)).toBeGreaterThan(0.25);
  expectProportions(learner, [...learner.mix]);
});

test('the equilibrium gives each gesture exactly its weight in tickets', () => {
  let ticket = 0n;
  const thinker = THINKERS.equilibrium.create(builtIn('rpsfw'), { bigBelow: () => ticket++ });
  expect(Array.from({ length: 9 }, thinker.choose)).toEqual([0, 1, 2, 3, 3, 3, 4, 4, 4]);
});

test('the equilibrium never draws a gesture that is not worth throwing', () => {
  expectProportions(THINKERS.equilibrium.create(gameOf(ladder(3)), seededRandom(1)), [1, 0, 0]);
});

test('the equilibrium is drawn when its weights are too large for a float', () => {
  const game = gameOf(randomMatrix(151, 1));
  expect(equilibriumOf(game).total).toBeGreaterThan(2n ** 53n);
  expectProportions(THINKERS.equilibrium.create(game, seededRandom(1)), bestMixOf(game));
});
