import { expect, test } from 'vitest';
import { Length } from '#domain/gestures/length.js';
import { Setup, twoPeople } from '#domain/gestures/setup.js';
import {
  completions,
  explainRules,
  lengthInWords,
  notUnderstood,
  pairNotUnderstood,
  tellDecidingThrow,
  tellMatchPoint,
  tellStreak,
  tellThrow,
  tellVerdict,
  understand,
  understandPair,
} from '#domain/gestures/talker.js';
import { gameCalled, played, setupOf, withPoints } from '../../support/matches.js';

test.each([
  ['rps', 'paper', 'rock', 'I win! My paper covers your rock!'],
  ['rps', 'scissors', 'rock', 'You win! Your rock crushes my scissors!'],
  ['rps', 'scissors', 'paper', 'I win! My scissors cut your paper!'],
  ['rps', 'rock', 'rock', 'A tie: we both threw rock. Throw again.'],
  ['rpmfw', 'monkey', 'fire', 'A tie: my monkey runs from your fire. Throw again.'],
  ['rpmfw', 'water', 'monkey', 'A tie: your monkey runs from my water. Throw again.'],
  ['rps7', 'scissors', 'sponge', 'I win! My scissors dice your sponge!'],
  ['rps7', 'scissors', 'fire', 'You win! Your fire makes a spoon of my scissors!'],
])('%s: %s against %s', (id, mine, yours, sentence) => {
  const game = gameCalled(id);
  const thrown = [understand(game, mine), understand(game, yours)];
  expect(tellThrow(setupOf(id), thrown)).toBe(sentence);
});

test('a win without a verb is told with "beats", or "beat" after a plural', () => {
  const setup = setupOf('rps');
  const game = { ...setup.game, verbs: setup.game.verbs.map(() => []) };
  expect(tellThrow(new Setup({ ...setup, game }), [2, 1])).toBe(
    'I win! My scissors beat your paper!',
  );
  expect(tellThrow(new Setup({ ...setup, game }), [2, 0])).toBe(
    'You win! Your rock beats my scissors!',
  );
});

test('the rules tell each win and each tie once', () => {
  expect(explainRules(gameCalled('rpmfw')).slice(2, 4)).toEqual([
    'monkey shreds paper; runs from fire and water (a tie).',
    'fire cracks rock and burns paper.',
  ]);
});

test('a large cycle takes one sentence', () => {
  expect(explainRules(gameCalled('rps101'))).toEqual([expect.stringContaining('the next 50')]);
});

test('a key or a name is understood in any case, and anything else gets help', () => {
  const game = gameCalled('rpskl');
  expect(['k', 'K', ' SPOCK ', 'sp', ''].map((text) => understand(game, text))).toEqual([
    3,
    3,
    3,
    undefined,
    undefined,
  ]);
  expect(notUnderstood(game, 'lizzard')).toContain('Did you mean lizard?');
  expect(notUnderstood(game, '\x1b[2J')).not.toContain('\x1b');
});

test('completions put the exact name first, then beginnings, then the rest', () => {
  const game = gameCalled('rps101');
  const names = (typed) => completions(game, typed).map((gesture) => game.gestures[gesture]);
  expect(names('AIR')).toEqual(['air', 'airplane']);
  expect(names('ch')).toEqual(['chain', 'chainsaw', 'church', 'school', 'cockroach']);
  expect(names('')).toEqual(game.gestures);
});

const players = twoPeople(['al', 'Bo']);
const game = withPoints(3, 6, 1);

test.each([
  ['pr', { players }, "al wins! al's paper covers Bo's rock!"],
  ['ps', { players: twoPeople() }, "Player 2 wins! Player 2's scissors cut Player 1's paper!"],
  ['rr', { players }, 'A tie: you both threw rock. Throw again.'],
  [
    'fm',
    { players, game: gameCalled('rpmfw') },
    "A tie: Bo's monkey runs from al's fire. Throw again.",
  ],
  ['rs', { game }, 'I win! My rock crushes your scissors for 3 points!'],
  ['ps', { game }, 'You win! Your scissors cut my paper for 1 point!'],
])('two people and points: %s, case %#', (pair, terms, sentence) => {
  const { setup, log } = played(pair, terms);
  expect(tellThrow(setup, log[0])).toBe(sentence);
});

test('the rules say what each win is worth', () => {
  expect(explainRules(game)[1]).toBe('paper covers rock for 6 points.');
});

test.each([
  ['rs rp rp', {}, 'You win, 2 to 1!', 'Your paper covers my rock!'],
  ['rs rs rp ss', {}, 'I win, 2 to 1.', 'The last round: Your paper covers my rock!'],
  ['', {}, 'A draw, 0 all.', undefined],
  ['rs', { players }, 'al wins, 1 to 0!', "al's rock crushes Bo's scissors!"],
  ['sp sp rp', { game }, 'You win, 6 points to 2!', 'Your paper covers my rock for 6 points!'],
  [
    'rp rp rs',
    { length: { race: [1, 3] } },
    'I win, 1 to 2: you needed 3.',
    'My rock crushes your scissors!',
  ],
  [
    'rp',
    { length: { race: [1, 3] } },
    'Stopped at 1 to 0, with no winner.',
    'The last round: Your paper covers my rock!',
  ],
])('the verdict on "%s", case %#', (throws, terms, verdict, deciding) => {
  const record = played(throws, terms);
  expect([tellVerdict(record), tellDecidingThrow(record)]).toEqual([verdict, deciding]);
});

test.each([
  ['rs rs', undefined, undefined],
  ['rs rs rs', "That's 3 in a row for me.", 'Match point for me.'],
  ['rp rp rp ss', undefined, 'Match point for you.'],
  ['rs rs rs rp rp rp', "That's 3 in a row for you.", 'Match point for both.'],
])('the calls after "%s"', (throws, streak, matchPoint) => {
  const record = played(throws, { length: { firstTo: 4 } });
  expect([tellStreak(record), tellMatchPoint(record)]).toEqual([streak, matchPoint]);
});

test.each([
  [{ rounds: 100 }, '100 rounds'],
  [{ firstTo: 2 }, 'Best of 3'],
  [{ bestOf: 7 }, 'Best of 7'],
  [{ firstTo: 10 }, 'First to 10'],
  [{ throws: 1000 }, '1,000 throws'],
  [{ race: [4, 10] }, '10 wins before 4 losses'],
])('%j is %s', (length, words) => {
  expect(lengthInWords(new Length(length))).toBe(words);
});

test.each([
  ['rps', ' R \t paper ', 'rock/paper'],
  ['rps', 's,r', 'scissors/rock'],
  ['rps101', 'video game, rock', 'video game/rock'],
  ['rps101', 'rock video game', 'rock/video game'],
])('in %s, "%s" is a pair', (id, line, names) => {
  const game = gameCalled(id);
  expect(
    understandPair(game, line)
      .map((gesture) => game.gestures[gesture])
      .join('/'),
  ).toBe(names);
});

test.each([
  ['r', `"r" is not a pair of throws. A line holds both throws, al's first: "r p".`],
  ['r p s', '"r p s" is not a pair of throws.'],
  ['r papr', '"papr" is not a gesture. Did you mean paper?'],
  ['a b c', 'can be read in two ways', { gestures: ['a', 'a b', 'b c', 'c'], keys: [] }],
])('"%s" is no pair', (line, complaint, names = {}) => {
  const setup = setupOf('rps', { game: { ...gameCalled('rps'), ...names }, players });
  expect(understandPair(setup.game, line)).toBeUndefined();
  expect(pairNotUnderstood(setup, line)).toContain(complaint);
});
