import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RiskBudget } from '#domain/gestures/thinkers/learner/learner.js';
import {
  lastThrowContexts,
  MarkovModel,
  RELATIVE_CONTEXTS,
} from '#domain/gestures/thinkers/learner/markov.js';
import { Payoffs } from '#domain/gestures/thinkers/learner/payoffs.js';
import { History } from '#domain/gestures/thinkers/learner/prediction.js';
import { HistoryMatcher, isThreeCycle } from '#domain/gestures/thinkers/learner/predictors.js';
import { Regression } from '#domain/gestures/thinkers/learner/regression.js';
import { seededRandom } from '#domain/random.js';
import { dot, matcher } from '../../../../support/sparring/parts.js';
import { allMatrices, cyclic, gameOf } from '../../solver/games.js';
import { anyMatrix } from '../../solver/reference.js';

const cycleOf = (size) => new Payoffs(gameOf(cyclic(size)));

function feed(predictor, history, theirs, mine = 0) {
  history.add(mine, theirs);
  predictor.update(history);
}

test('delta encoding gives the plain product of the table and the mix', () => {
  fc.assert(
    fc.property(anyMatrix(9), fc.nat(), (matrix, seed) => {
      const random = seededRandom(seed);
      const mix = Float64Array.from(matrix, () => random.below(3) * random.fraction());
      const gains = new Float64Array(matrix.length);
      new Payoffs(gameOf(matrix)).expectedGains(gains, mix);
      matrix.forEach((row, gesture) => expect(gains[gesture]).toBeCloseTo(dot(row, mix), 9));
    }),
  );
});

test('of all games of three gestures, two are cycles', () => {
  const cycles = [...allMatrices(3)].filter((matrix) => isThreeCycle(new Payoffs(gameOf(matrix))));
  expect(cycles.map(([first]) => first.join()).sort()).toEqual(['0,-1,1', '0,1,-1']);
});

test('a model recalls what followed the context, with some smoothing', () => {
  const model = new MarkovModel(lastThrowContexts('theirs', 1)[0], cycleOf(3));
  const history = new History(3);
  for (const theirs of [0, 1, 0, 1, 0, 2, 0]) feed(model, history, theirs);
  expect([...model.undecayed('theirs').probabilities]).toEqual([0, 2 / 5, 1 / 5]);
});

test('a relative model carries a habit over to gestures that it has not seen', () => {
  const model = new MarkovModel(RELATIVE_CONTEXTS[0], cycleOf(101));
  const history = new History(101);
  for (const theirs of [80, 87, 94]) feed(model, history, theirs);
  expect(model.undecayed('theirs').likeliest).toBe(0);
  expect(model.undecayed('theirs').confidence).toBe(0.5);
});

test('a full model forgets its oldest context, so memory is bounded', () => {
  const recallAfter = (others) => {
    const key = ({ throws }) => (throws - 1) % (others + 1);
    const model = new MarkovModel({ name: 'in turn', key }, cycleOf(101));
    const history = new History(101);
    for (let count = 0; count < others + 2; count++) feed(model, history, 5);
    return model.undecayed('theirs').confidence;
  };
  expect([400, 600].map(recallAfter)).toEqual([1 / 3, 0]);
});

test('the matcher agrees with a plain search, also once the history is full', () => {
  const random = seededRandom(1);
  const [quick, history] = [new HistoryMatcher('theirs', cycleOf(3)), new History(3)];
  const table = { own: [], other: [] };
  const plain = matcher(table, 'other', { reach: 1022 });
  for (let count = 0; count < 2500; count++) {
    table.own.push(0);
    table.other.push(random.below(3));
    feed(quick, history, table.other.at(-1));
    const [{ confidence, likeliest }] = quick.predictions;
    expect(confidence > 0 ? likeliest : undefined).toBe(table.other[plain()]);
  }
});

test('a search for a match keeps to its limits, as a plain search does', () => {
  const random = seededRandom(1);
  const [quick, history] = [new HistoryMatcher('theirs', cycleOf(3)), new History(3)];
  const table = { own: [], other: [] };
  const searches = [{}, { longest: 1 }, { longest: 3 }, { within: 5 }, { longest: 2, within: 9 }];
  const plain = searches.map(({ longest, within }) =>
    matcher(table, 'other', { longest, reach: within }),
  );
  for (let count = 0; count < 300; count++) {
    table.own.push(0);
    table.other.push(random.below(3));
    feed(quick, history, table.other.at(-1));
    const ages = plain.map((find) => find()).map((at) => at && count - at);
    expect(searches.map((search) => quick.find(search))).toEqual(ages);
  }
});

test('a regression learns to follow a true feature, reverse a false one and ignore noise', () => {
  const random = seededRandom(1);
  const features = [0, 1, 2].map(() => new Float64Array(2));
  const regression = new Regression(features, { rate: 0.2, initialAccumulator: 1, decay: 1 });
  for (let count = 0; count < 300; count++) {
    const thrown = random.below(2);
    [thrown, 1 - thrown, random.below(2)].forEach((said, at) => (features[at].fill(0)[said] = 1));
    regression.predict();
    regression.learn(thrown);
  }
  expect([...regression.weights.values].map((weight) => Math.sign(Math.trunc(weight)) + 0)).toEqual(
    [1, -1, 0],
  );
});

test('a budget exploits less as it loses, never runs out, and recovers', () => {
  const budget = new RiskBudget();
  expect(budget.exploitation(1)).toBe(1);
  for (let count = 0; count < 100; count++) budget.record(-budget.exploitation(1));
  expect(budget.exploitation(1)).toBeCloseTo(0.002, 4);
  expect(budget.exploitation(0)).toBe(1);
  for (let count = 0; count < 30; count++) budget.record(budget.exploitation(1));
  expect(budget.exploitation(1)).toBe(1);
});
