import { describe, expect, test } from 'vitest';
import { Ensemble } from '../../../../../source/domain/gestures/thinkers/learner/ensemble.js';
import fitted from '../../../../../source/domain/gestures/thinkers/learner/head-start.json';
import { Learner } from '../../../../../source/domain/gestures/thinkers/learner/learner.js';
import { Payoffs } from '../../../../../source/domain/gestures/thinkers/learner/payoffs.js';
import { seededRandom } from '../../../../../source/domain/random.js';
import { BOTS } from '../../../../support/sparring/population.js';
import { bot, mean, mindReader, scoresAgainst } from '../../../../support/sparring/spar.js';
import { gameOf, reordered } from '../../solver/games.js';
import { builtIn, EVERY_KIND_OF_GAME, MAIN_GAMES } from '../games.js';

const rps = builtIn('rps');

test.each([
  ['constant', 'rps', 0.98],
  ['de Bruijn', 'rps', 0.9],
  ['win-stay lose-shift', 'rps', 0.97],
  ['never repeating', 'rps', 0.4],
  ['every other throw', 'rps', 0.4],
  ['random, then constant', 'rps', 0.4],
  ['evening out', 'rps', 0.2],
  ['Markov 2', 'rps', 0.85],
  ['history matcher', 'rps', 0.9],
  ['frequency', 'rpmfw', 0.6],
  ['random', 'rpsfw', 0.35],
  ['rotating', 'rps101', 0.95],
  ['copying', 'rps101', 0.95],
])('against "%s" in %s it wins over %f a throw', (name, game, least) => {
  expect(mean(scoresAgainst(bot(BOTS[name]), builtIn(game)))).toBeGreaterThan(least);
});

describe('its expected loss is at most 7 points and 0.002 a throw', () => {
  const total = (scores) => mean(scores) * scores.length;

  test.each([...MAIN_GAMES.map((game) => [game.id, game]), ...EVERY_KIND_OF_GAME.slice(2)])(
    'against somebody who reads its odds: %s',
    (_, game) => {
      expect(total(scoresAgainst(mindReader, game, { throws: 500 }))).toBeGreaterThan(-8);
    },
  );

  test('against somebody who lets it feel safe whenever it stakes little', () => {
    const hustler = (learner, game) => ({
      choose: () => (Math.max(...learner.odds) > 0.4 ? mindReader(learner, game).choose() : 0),
      observe() {},
    });
    expect(total(scoresAgainst(hustler, rps))).toBeGreaterThan(-9);
  });

  test('and it keeps most of its winnings when the tables are turned', () => {
    const turncoat = (learner, game) => {
      let throws = 0;
      return {
        choose: () => (throws < 300 ? 0 : mindReader(learner, game).choose()),
        observe: () => throws++,
      };
    };
    expect(total(scoresAgainst(turncoat, rps).slice(300))).toBeGreaterThan(-42);
  });
});

test('outguessed, it falls back to the equilibrium', () => {
  let learner;
  scoresAgainst((...seated) => mindReader((learner = seated[0]), seated[1]), builtIn('rpsfw'));
  [1, 1, 1, 3, 3].forEach((weight, gesture) => {
    expect(learner.odds[gesture]).toBeCloseTo(weight / 9, 2);
  });
});

test.each(EVERY_KIND_OF_GAME.slice(0, -1))('its odds stay probabilities: %s', (_, game) => {
  const random = seededRandom(3);
  const learner = new Learner(game, random);
  for (let count = 0; count < 2500; count++) {
    learner.observe(learner.choose(), count < 1500 ? 0 : random.below(game.gestures.length));
  }
  expect(Math.min(...learner.odds)).toBeGreaterThanOrEqual(0);
  expect(mean(learner.odds) * learner.odds.length).toBeCloseTo(1, 9);
});

describe('the head start', () => {
  test('has weights for exactly the predictions there are; if not, run `npm run fit`', () => {
    const names = new Ensemble(new Payoffs(rps)).all.map(({ name }) => name);
    expect(Object.keys(fitted.weights)).toEqual(names);
  });

  // Three throws are too few to learn from: this has to be known beforehand.
  test.each(['012', '021', '102', '120', '201', '210'])(
    'expects somebody who goes round the cycle to go on, with the gestures in the order %s',
    (digits) => {
      const order = [...digits].map(Number);
      const [rock, paper, scissors] = [0, 1, 2].map((gesture) => order.indexOf(gesture));
      const paperOdds = (headStart) => {
        const game = gameOf(reordered(rps.matrix, order));
        const learner = new Learner(game, seededRandom(1), headStart);
        for (const theirs of [rock, paper, scissors]) learner.observe(theirs, theirs);
        return learner.odds[paper];
      };
      const blank = Object.fromEntries(Object.keys(fitted.weights).map((name) => [name, [0, 0]]));
      expect(paperOdds()).toBeGreaterThan(0.9);
      expect(paperOdds(blank)).toBeLessThan(0.5);
    },
  );
});
