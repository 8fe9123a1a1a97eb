import { describe, expect, test } from 'vitest';
import { payoffsOf } from '#domain/gestures/game.js';
import { Ensemble } from '#domain/gestures/thinkers/learner/ensemble.js';
import { Learner } from '#domain/gestures/thinkers/learner/learner.js';
import { Payoffs } from '#domain/gestures/thinkers/learner/payoffs.js';
import fitted from '#domain/gestures/thinkers/learner/pretrained.json';
import { seededRandom } from '#domain/random.js';
import { CHAMPIONS } from '../../../../support/sparring/champions.js';
import { dot, highest } from '../../../../support/sparring/parts.js';
import { BOTS } from '../../../../support/sparring/population.js';
import { bot, mean, mindReader, scoresAgainst } from '../../../../support/sparring/spar.js';
import { gameOf, reordered } from '../../solver/games.js';
import { builtIn, EVERY_KIND_OF_GAME, MAIN_GAMES, weightedRps } from '../games.js';

const rps = builtIn('rps');

test.each([
  ['constant', 'rps', 0.98],
  ['de Bruijn', 'rps', 0.9],
  ['win-stay lose-shift', 'rps', 0.97],
  ['never repeating', 'rps', 0.4],
  ['every other throw', 'rps', 0.4],
  ['random, then constant', 'rps', 0.4],
  ['keeping level', 'rps', 0.33],
  ['Markov 2', 'rps', 0.85],
  ['history matcher', 'rps', 0.9],
  ['frequency', 'rpmfw', 0.6],
  ['random', 'rpsfw', 0.35],
  ['rotating', 'rps101', 0.95],
  ['copying', 'rps101', 0.95],
])('against "%s" in %s it wins over %f a throw', (name, game, least) => {
  expect(mean(scoresAgainst(bot(BOTS[name]), builtIn(game)))).toBeGreaterThan(least);
});

test.each([
  ['one score', 0.75],
  ['three caps, turned', 0.25],
  ['last five, timid', 0.07],
  ['vote of hundreds', 0.18],
])('against the champion "%s" it wins over %f a throw', (name, least) => {
  expect(mean(scoresAgainst(bot(CHAMPIONS[name]), rps))).toBeGreaterThan(least);
});

test('it outguesses a bot that follows its best expert in a larger game too', () => {
  const scores = scoresAgainst(bot(BOTS['second-guessing matcher']), builtIn('rpskl'));
  expect(mean(scores)).toBeGreaterThan(0.4);
});

describe('its expected loss is at most 7 largest wins and 0.002 a throw', () => {
  const total = (scores) => mean(scores) * scores.length;

  test.each([...MAIN_GAMES.map((game) => [game.id, game]), ...EVERY_KIND_OF_GAME.slice(2)])(
    'against somebody who reads its mix: %s',
    (_, game) => {
      const largest = payoffsOf(game)
        .flat()
        .reduce((most, win) => Math.max(most, win), 1);
      expect(total(scoresAgainst(mindReader, game, { throws: 500 }))).toBeGreaterThan(-8 * largest);
    },
  );

  test('against somebody who lets it feel safe whenever it risks little', () => {
    const hustler = (learner, game) => ({
      choose: () => (Math.max(...learner.mix) > 0.4 ? mindReader(learner, game).choose() : 0),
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
    expect(learner.mix[gesture]).toBeCloseTo(weight / 9, 2);
  });
});

test.each(EVERY_KIND_OF_GAME.slice(0, -1))(
  'its mix and forecast stay probabilities: %s',
  (_, game) => {
    const random = seededRandom(3);
    const learner = new Learner(game, random);
    for (let count = 0; count < 2500; count++) {
      learner.observe(learner.choose(), count < 1500 ? 0 : random.below(game.gestures.length));
    }
    for (const mix of [learner.mix, learner.forecast()]) {
      expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
      expect(mean(mix) * game.gestures.length).toBeCloseTo(1, 9);
    }
  },
);

describe('with points', () => {
  test('it plays the same when every win is worth 10,000', () => {
    const scores = (game) => scoresAgainst(bot(BOTS['Markov 2']), game, { throws: 100 });
    const plain = scores(rps);
    scores(weightedRps(10_000, 10_000, 10_000)).forEach((score, at) => {
      expect(score / 10_000).toBeCloseTo(plain[at], 9);
    });
  });

  test('against random throws it goes for the win that pays most', () => {
    const scores = scoresAgainst(bot(BOTS.random), weightedRps(10, 1, 1), { throws: 500 });
    expect(mean(scores)).toBeGreaterThan(2.3);
  });

  test.each([
    [0, 1],
    [1, 1],
    [2, 10_000],
  ])('against gesture %i alone it takes the %i on offer', (gesture, points) => {
    const constant = bot(() => () => gesture);
    const scores = scoresAgainst(constant, weightedRps(10_000, 1, 1), { throws: 200 });
    expect(mean(scores.slice(100)) / points).toBeGreaterThan(0.9);
  });
});

describe('its forecast', () => {
  test('is of the coming throw, and its play answers it', () => {
    const learner = new Learner(rps, seededRandom(1));
    for (let count = 0; count < 60; count++) {
      if (count > 30) {
        expect(learner.forecast()[count % 3]).toBeGreaterThan(0.8);
        expect(learner.mix[(count + 1) % 3]).toBeGreaterThan(0.9);
      }
      learner.observe(learner.choose(), count % 3);
    }
  });

  test('is the one that it plays by, when the opponent model leads', () => {
    const learner = new Learner(rps, seededRandom(1));
    const other = bot(CHAMPIONS['three caps, turned'])(learner, rps, seededRandom(2));
    const answered = Array.from({ length: 400 }, () => {
      const forecast = learner.forecast();
      const reply = highest(rps.matrix.map((row) => dot(row, forecast)));
      const isAnswered = highest([...learner.mix]) === reply;
      const [mine, theirs] = [learner.choose(), other.choose()];
      learner.observe(mine, theirs);
      other.observe(theirs, mine);
      return Number(isAnswered);
    });
    expect(mean(answered.slice(100))).toBeGreaterThan(0.97);
  });

  test('stays as it was given', () => {
    const learner = new Learner(rps, seededRandom(1));
    const first = learner.forecast();
    learner.observe(0, 0);
    expect(first).toEqual([1 / 3, 1 / 3, 1 / 3]);
    expect(learner.forecast()).not.toEqual(first);
  });
});

describe('the pretrained weights', () => {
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
      const chanceOfPaper = (pretrained) => {
        const game = gameOf(reordered(rps.matrix, order));
        const learner = new Learner(game, seededRandom(1), pretrained);
        for (const theirs of [rock, paper, scissors]) learner.observe(theirs, theirs);
        return learner.mix[paper];
      };
      const blank = Object.fromEntries(Object.keys(fitted.weights).map((name) => [name, [0, 0]]));
      expect(chanceOfPaper()).toBeGreaterThan(0.9);
      expect(chanceOfPaper(blank)).toBeLessThan(0.5);
    },
  );
});
