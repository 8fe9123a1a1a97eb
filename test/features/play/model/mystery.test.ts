// The habit is read from its sentence, so these also show that the sentence is true.
import { describe, expect, test } from 'vitest';
import { Match } from '#domain/gestures/match.js';
import { playMatch, thinkerFor } from '#domain/gestures/players.js';
import { payoffsOf } from '#domain/gestures/game.js';
import { mysteryRung, seedOfDay } from '#features/play/model/daily.js';
import { setupOfRung } from '#features/play/model/ladder.js';
import { gameCalled, MAIN_GAMES } from '../../../support/matches.js';

const DAYS = Array.from({ length: 400 }, (_, day) =>
  seedOfDay(new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10)),
);

const SENTENCE =
  /^Mystery throws (.+?)(?:, but after (it wins|it loses|a tie) it throws (.+?))?(?: \(of several.*\))?\.$/;
const RULE =
  /^(the same as|what beats|what loses to) (its own|your) (last throw|throw before last)$/;

function against(game, gesture, extreme) {
  const gains = payoffsOf(game).map((row) => row[gesture]);
  return gains.indexOf(extreme(...gains));
}

/** What a reader of the sentence expects after these throws, if anything. */
function expected(sentence, game, log) {
  const [, usual, result, exception] = SENTENCE.exec(sentence);
  const last = log.at(-1);
  const rule =
    last && ['it loses', 'a tie', 'it wins'][game.matrix[last[0]][last[1]] + 1] === result
      ? exception
      : usual;
  if (game.gestures.includes(rule)) return game.gestures.indexOf(rule);
  const [, move, whose, when] = RULE.exec(rule);
  const seen = log.at(when === 'last throw' ? -1 : -2)?.[whose === 'your' ? 1 : 0];
  if (seen === undefined || move === 'the same as') return seen;
  return against(game, seen, move === 'what beats' ? Math.max : Math.min);
}

async function shareCleared(game, knowsTheHabit) {
  let cleared = 0;
  for (const seed of DAYS) {
    const rung = mysteryRung({ game, seed });
    const setup = setupOfRung(rung, game, seed);
    const match = new Match(game, setup.length);
    const bestMix = thinkerFor('equilibrium', setup, 1);
    function choose() {
      const coming = knowsTheHabit ? expected(rung.habit, game, match.log) : undefined;
      return coming === undefined ? bestMix.choose() : against(game, coming, Math.max);
    }
    await playMatch(match, [thinkerFor('mystery', setup, 0), { choose, observe() {} }]);
    if (setup.length.winnerOf(match.score) === 1) cleared++;
  }
  return cleared / DAYS.length;
}

describe.each([...MAIN_GAMES, 'glico', 'undercut', 'rps15'])('on 400 days of %s', (id) => {
  test('the right counter clears it nine times in ten', async () => {
    expect(await shareCleared(gameCalled(id), true)).toBeGreaterThanOrEqual(0.9);
  });

  test('the best mix seldom does', async () => {
    expect(await shareCleared(gameCalled(id), false)).toBeLessThanOrEqual(0.1);
  });
});

test('even with three gestures, over a hundred habits play differently', () => {
  const game = gameCalled('rps');
  const pairs = [0, 1, 2].flatMap((its) => [0, 1, 2].map((yours) => [its, yours]));
  const histories = pairs.flatMap((earlier) => pairs.map((last) => [earlier, last]));
  const answersOf = (seed) =>
    histories.map((log) => {
      const thinker = thinkerFor('mystery', { game, seed }, 0);
      for (const thrown of log) thinker.observe(...thrown);
      return thinker.planned();
    });
  const habits = new Set(Array.from({ length: 800 }, (_, seed) => answersOf(seed).join('')));
  expect(habits.size).toBeGreaterThan(100);
});

test("a day's habit in one game seldom gives away another's", () => {
  const habitIn = (id, seed) => mysteryRung({ game: gameCalled(id), seed }).habit;
  const same = DAYS.filter((seed) => habitIn('rpsfw', seed) === habitIn('rpmfw', seed));
  expect(same.length).toBeLessThan(DAYS.length / 20);
});

test.each(['rps', 'rpsfw'])('in %s, each hint is true of the habit', (id) => {
  for (const seed of DAYS) {
    const { habit, hints } = mysteryRung({ game: gameCalled(id), seed });
    const [, usual, result] = SENTENCE.exec(habit);
    expect(hints[0]).toContain(result ? `after ${result}` : 'a single rule');
    expect(hints[1]).toContain(RULE.exec(usual)?.slice(2).join(' ') ?? 'favourite');
    expect(hints[2]).toContain(usual);
  }
});
