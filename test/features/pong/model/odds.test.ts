import { describe, expect, test } from 'vitest';
import { oddsOf, parseRules } from '#index.js';
import { writeScore } from '#domain/pong/notation.js';
import { accuracyFor, readAccuracy } from '#domain/pong/shots.js';
import { seededRandom } from '#domain/random.js';
import { Odds } from '#features/pong/model/odds.js';
import { Scorekeeper } from '#features/pong/model/scorekeeper.js';
import { partyPong } from '../../../domain/pong/reference.js';

const accuracy = (text) => accuracyFor(partyPong, readAccuracy(text));
const UNEVEN = { team1: { A: 0.6, B: 0.2 }, team2: 0.4 };

test.each([
  [0, {}, 1, 0],
  [1, {}, 3 / 4, 1],
  [2, {}, 39 / 64, 2.0625],
  [3, { accuracy: 0 }, 0, 5],
  [10, { accuracy: '10%' }, 0.435476, 16.822],
  [10, {}, 0.537687, 12.0693],
  [10, { accuracy: 0.9, rules: 'party-pong-overkill' }, 0.776465, 7.3371],
  [6, UNEVEN, 0.544744, 7.8085],
  [2, { opening: '1:X' }, ((1 / 4) * 3) / 4, 2.25],
  [2, { opening: '1:A 2:AB+' }, 0, 2],
])('with %i cups and %j Team 1 wins %f, in %f turns', (cups, options, team1, meanTurns) => {
  const odds = oddsOf(cups, options);
  expect(odds).toMatchObject({
    team1: expect.closeTo(team1, 6),
    team2: expect.closeTo(1 - team1, 6),
    meanTurns: expect.closeTo(meanTurns, 4),
  });
  expect(Object.values(odds.byLength).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

test('the first throw is worth the chance with it, less the chance without', () => {
  const second = oddsOf(6, { team1: UNEVEN.team2, team2: UNEVEN.team1 }).team2;
  expect(oddsOf(6, UNEVEN).firstThrow).toBeCloseTo(0.544744 - second, 6);
});

test('a tiny chance is not rounded to none', () => {
  const { team2 } = oddsOf(200, { team1: 0.9, team2: 0.1 });
  expect([team2 > 0, team2 < 1e-30]).toEqual([true, true]);
});

const random = seededRandom(1);
const odds = new Odds(partyPong, { 1: accuracy('A=60%,B=20%'), 2: accuracy('40') });

function throwingEachShot() {
  const cups = [6, 6];
  for (let turn = 0; ; turn++) {
    const team = turn % 2;
    const [a, b, bonus] = (team ? [0.4, 0.4, 0.4] : [0.6, 0.2, 0.4]).map(
      (p) => random.fraction() < p,
    );
    if (a || b) cups[1 - team] -= a + b + (a && b && bonus);
    else cups[team]--;
    if (Math.min(...cups) <= 0) return { winner: cups[0] > 0 ? 1 : 2, turns: turn + 1 };
  }
}

function lettingChanceThrow() {
  let score = new Scorekeeper(partyPong, 6);
  while (!score.winner) score = score.play(odds.randomPlay(score.thrower, random));
  return { winner: score.winner, turns: score.turns.length };
}

test.each([throwingEachShot, lettingChanceThrow])('the odds are those of %o', (playGame) => {
  const games = Array.from({ length: 20_000 }, playGame);
  const share = (counts) => games.filter(counts).length / games.length;
  const { team1, byLength } = oddsOf(6, UNEVEN);
  // Three standard errors.
  expect(Math.abs(share(({ winner }) => winner === 1) - team1)).toBeLessThan(0.011);
  for (const [length, chance] of Object.entries(byLength)) {
    expect(Math.abs(share(({ turns }) => turns === Number(length)) - chance)).toBeLessThan(0.009);
  }
});

test('a scorekeeper ends on an overshoot, takes no turn after that, and can undo', () => {
  const [a, , , bonus] = partyPong.plays;
  const over = new Scorekeeper(partyPong, 2).play(a).play(bonus).play(a);
  expect([over.line, writeScore(over.position)]).toEqual(['Team 2 Wins: 1:A 2:AB+ ', '0 v 1']);
  expect(over.undo()).toMatchObject({ line: '1:A ', winner: undefined, thrower: 2 });
  expect(over.undo().undo().undo().line).toBe('');
});

test.each([
  ['0.4', [0.4, 0.4, 0.4]],
  ['40', [0.4, 0.4, 0.4]],
  ['1', [1, 1, 1]],
  ['1%', [0.01, 0.01, 0.01]],
  ['a=75%, BONUS = .25', [0.75, 0.5, 0.25]],
])('the accuracy %j is %j', (text, chances) => {
  expect([...accuracy(text).values()]).toEqual(chances);
});

test.each([
  ['-0.1', 'from 0 to 100%'],
  ['100.5', 'from 0 to 100%'],
  ['1.5', 'from 0 to 100%'],
  ['', 'from 0 to 100%'],
  ['A=1,40', 'look like A=60%,B=20%'],
  ['A=1,a=0', 'two accuracies'],
  [40, 'from 0 to 1'],
  [{ C: 0.5 }, 'no shot "C"'],
])('the accuracy %j is refused', (team1, message) => {
  expect(() => oddsOf(2, { team1 })).toThrow(RangeError);
  expect(() => oddsOf(2, { team1 })).toThrow(message);
});

describe('the shots of house rules', () => {
  const rulesWith = (hit, air) => {
    const plays = [
      { code: 'Hit', opponentLoses: 1, ...hit },
      { code: 'Air', throwerLoses: 1, ...air },
    ];
    return parseRules(JSON.stringify({ kind: 'pong', name: 'Solo', plays }));
  };

  test('give the odds', () => {
    const rules = rulesWith({ made: ['ball'] }, { missed: ['ball'] });
    expect(oddsOf(1, { rules, accuracy: 'ball=25%' }).team1).toBe(0.25);
  });

  test('keep apart two plays that cost the throwers different amounts', () => {
    const plays = [
      { code: 'Rim', throwerLoses: 1, made: ['rim'] },
      { code: 'Air', throwerLoses: 2, missed: ['rim'] },
    ];
    const rules = parseRules(JSON.stringify({ kind: 'pong', name: 'Misses', plays }));
    // Air ends the game at once. After Rim and Rim, either play does.
    expect(oddsOf(2, { rules }).byLength).toEqual({ 1: 0.5, 2: 0.25, 3: 0.25 });
  });

  test('are needed for the odds alone', () => {
    const rules = rulesWith();
    expect(() => oddsOf(1, { rules })).toThrow('says which shots make it, as in "made"');
  });

  test.each([
    [{ made: ['A', 'B'] }, { missed: ['A'] }, 'When A is made and B is missed, no play matches'],
    [{ made: ['A'] }, { made: ['A'] }, 'When A is missed, no play matches'],
    [{ missed: ['A'] }, { missed: ['A'] }, 'the plays "Hit" and "Air" match'],
    [{ made: ['A'], missed: ['A'] }, { missed: ['A'] }, 'names the shot "A" twice'],
    [{ made: ['A'] }, {}, 'Play "Air" needs "made" or "missed"'],
    [{ made: 'A' }, { missed: ['A'] }, '"made" must be a list of shots'],
    [{ made: [...'ABCDEFGHIJK'] }, { missed: ['A'] }, 'at most 10'],
  ])('%j and %j are refused', (hit, air, message) => {
    expect(() => rulesWith(hit, air)).toThrow(message);
  });
});
