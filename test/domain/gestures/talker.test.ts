import { expect, test } from 'vitest';
import {
  completions,
  explainRules,
  notUnderstood,
  tellThrow,
  understand,
} from '../../../source/domain/gestures/talker.js';
import { gameCalled, setupOf } from '../../support/matches.js';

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
  expect(tellThrow({ ...setup, game }, [2, 1])).toBe('I win! My scissors beat your paper!');
  expect(tellThrow({ ...setup, game }, [2, 0])).toBe('You win! Your rock beats my scissors!');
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
