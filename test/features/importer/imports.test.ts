import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reversed } from '#domain/keeper/reverse.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { directionDoubts } from '#features/games/doubts.js';
import { fixture } from '../../support/command.js';
import { importSample, lines, points, problemsIn, read, readingOf, wins } from './support.js';

const keeper = builtInKeeper();

function imported(path) {
  const game = read(importSample(path), { file: path });
  return { game, assumption: readingOf(importSample(path), { file: path }).assumption };
}

const POND = ['heron>pike', 'otter>heron', 'pike>otter'];
const GAMES = {
  pond: POND,
  rps: wins(keeper.get('rps')),
  rpsls: wins(keeper.get('rpskl')),
  rps7: wins(keeper.get('rps7')),
};

// Each file is named after the game that it holds.
describe('files as projects have them', () => {
  const files = readdirSync(fixture('imports/projects')).filter((it) => !/^(bad|asks)-/.test(it));

  test.each(files)('%s', (name) => {
    const path = `projects/${name}`;
    expect(wins(imported(path).game)).toEqual(GAMES[name.split('-')[0]]);
    // The library is given no file name to go by.
    expect(wins(read(importSample(path)))).toEqual(GAMES[name.split('-')[0]]);
  });

  test.each([
    ['rps-enum.py', undefined],
    ['rps-loser-to-winner.py', undefined],
    ['rps-tuples.py', 'each name beats what follows it'],
    ['rps-matrix.py', 'the row wins'],
    ['rpsls-readme.md', '"cuts" is a win'],
  ])('%s assumes %s', (name, that) => {
    expect(imported(`projects/${name}`).assumption?.that).toBe(that);
  });

  test('of two fields that give no hint, the user names the one that wins', () => {
    const text = importSample('projects/asks-single-quotes.json');
    expect(problemsIn(text)).toEqual([expect.stringMatching(/"prey" and "predator" .* --wins/)]);
    expect(wins(read(text, { wins: 'prey' }))).toEqual(GAMES.rps);
  });

  test('verbs and emoji are kept', () => {
    expect(imported('projects/rpsls-readme.md').game.verbs[0]).toContain('decapitates');
    expect(imported('projects/rps-selections.js').game.emoji).toEqual(['✊', '✋', '✌']);
  });
});

test.each([
  ...['harmless-field.json', 'victory.json', 'passive-verb.json', 'no-outer-braces.json'],
  ...['literal.js', 'badge.md', 'parentheses.md', 'payoff-pairs.md'],
])('%s is Pond', (name) => {
  const { game } = imported(`samples/${name}`);
  expect(wins(game)).toEqual(POND);
  expect(game.payoffs).toBeUndefined();
});

test.each(['user-over-columns.txt', 'unknown-verb.txt'])(
  '%s is said to be a guess, and reversed is Pond',
  (name) => {
    const { game, assumption } = imported(`samples/${name}`);
    expect(assumption).toMatchObject({ winner: 'heron', loser: 'otter' });
    expect(wins(reversed(game))).toEqual(POND);
    expect(reversed(game).verbs.flat().filter(Boolean)).toEqual([]);
  },
);

describe('points', () => {
  const table = (...rows) =>
    lines(
      ',heron,otter,pike',
      ...['heron', 'otter', 'pike'].map((name, at) => `${name},${rows[at]}`),
    );
  const win = (winner, loser, points) => ({ winner, loser, points });

  test.each([
    ...['points.md', 'points.txt', 'win-rates.csv'].map((name) => importSample(`samples/${name}`)),
    lines(
      'deck,heron,otter,pike,notes',
      'heron,50%,30%,60%,new',
      'otter,70%,50%,45%,',
      'pike,40%,55%,50%,',
    ),
    {
      version: 2,
      gestures: [
        { name: 'heron', beats: 'pike', points: 2 },
        { name: 'pike', beats: 'otter' },
        { name: 'otter', beats: 'heron', points: 4 },
      ],
    },
    table('0,-4,2', '4,0,-1', '-2,1,0'),
    table(',,2', '4,,', ',1,'),
    table('0.5,0.3,0.6', '0.7,0.5,0.45', '0.4,0.55,0.5'),
    table('-,30%,60%', ',-,45%', ',,-'),
    table('"0, 0","-4, 4","2, -2"', '"4, -4","0, 0","-1, 1"', '"-2, 2","1, -1","0, 0"'),
    table('tie,lose (4),win', 'win,tie,lose', 'lose by 2,win,tie'),
    lines('- Heron beats Pike (2 points)', '- Otter loses to Pike', '- Otter beats Heron: +4'),
    { heron: { pike: 2 }, pike: { otter: 1 }, otter: { heron: 4 } },
    {
      beats: {
        heron: { pike: 2 },
        pike: ['otter'],
        otter: { heron: { verb: 'trips', points: 4 } },
      },
    },
    { heron: ['pike'], pike: ['otter'], otter: ['heron'], points: { heron: 2, otter: 4 } },
    lines('heron beats pike (2)', 'pike beats otter', 'otter beats heron (4)'),
    lines(
      'const beats = { heron: "pike", pike: "otter", otter: "heron" };',
      'const points = { heron: 2, pike: 1, otter: 4 };',
    ),
    [win('heron', 'pike', 2), win('pike', 'otter'), win('otter', 'heron', '4')],
  ])('%j', (file) => {
    expect(points(read(file))).toEqual(['heron>pike 2', 'otter>heron 4', 'pike>otter 1']);
  });

  const RULES = ['- Heron beats pike', '- Pike beats otter', '- Otter beats heron'];
  const MAP = 'beats = {"heron": "pike", "pike": "otter", "otter": "heron"}';
  const records = (field, ...numbers) =>
    JSON.stringify(POND.map((pair, at) => ({ ...win(...pair.split('>')), [field]: numbers[at] })));

  test.each([
    [lines(...RULES, '', 'A win with otter is worth 4 points.'), 5],
    [lines(...RULES, "Heron's wins count double."), 4],
    [lines(...RULES.slice(1), '- Heron beats pike: 2 steps'), 3],
    [lines(...RULES, '', '| Move | Steps |', '|---|---|', '| heron | 2 |', '| otter | 4 |'), 7],
    [records('steps', 2, 4, 1), 1],
    [records('steps', undefined, 4), 1],
    [lines(MAP, 'STEPS = {"heron": 2, "pike": 1, "otter": 4}'), 2],
    // None of these is an amount.
    [records('number', 1, 2, 3), undefined],
    [records('width', 80, 80, 80), undefined],
    [lines(MAP, 'points = {"you": 0, "me": 0}'), undefined],
    [
      lines('First to 5 wins.', ...RULES.map((rule, at) => rule.replace('-', `${at + 4}.`))),
      undefined,
    ],
  ])('that may be meant in %j are passed over on line %s', (text, line) => {
    const { result: game, unread } = readingOf(text);
    expect([wins(game), game.payoffs, unread[0]?.line]).toEqual([POND, undefined, line]);
  });

  test('at the end of a list of losers are for all of them', () => {
    expect(points(read('a beats b and c for 3\nb beats c'))).toEqual(['a>b 3', 'a>c 3', 'b>c 1']);
  });

  test.each([
    ['a beats b for 2.5 points', /^1: .*"a" against "b".*whole number.*not 2.5/],
    [
      'a beats b\nb beats c\nc ties with a for 2 points',
      /^3: "c" ties with "a", so it can have no points/,
    ],
    [
      table('tie,lose (4),win', 'win (3),tie,lose', 'lose,win,tie'),
      /^3: .*must be 4, as said before, not 3/,
    ],
    [table('-,2,1', '1,-,2', '2,1,-'), /may be codes/],
  ])('%j is refused', (file, pattern) => expect(problemsIn(file)[0]).toMatch(pattern));
});

test.each([
  ['samples/bad-codes.csv', /mirror cells has one sum.*may be codes/],
  ['samples/bad-two-sided.md', /name different moves/],
  ['samples/bad-gambit.nfg', /a Gambit file/],
  ['projects/bad-dilemma.csv', /mirror cells has one sum/],
  ['projects/bad-if-chain.py', /seems to be Python, which is never run/],
  ['projects/bad-no-rules.md', /No rules were found/],
  ['projects/bad-scripts.json', /No rules were found in what seems to be JSON/],
  ['projects/bad-package.json', /No rules were found in what seems to be JSON/],
  ['projects/bad-settings.yaml', /seems to be YAML/],
  ['projects/bad-two-games.js', /two games, on line 1 and line 2/],
])('%s gets one message', (path, pattern) => {
  expect(() => imported(path)).toThrow(/has 1 problem/);
  expect(() => imported(path)).toThrow(pattern);
});

test.each([
  ['bad-spread.js', /"lizard" against/],
  ['bad-expansion.json', /"expansion" and "beats"/],
  ['bad-dynamite.md', /Dynamite blows up/],
])('%s does not pass for the classic game inside it', (name, pattern) => {
  expect(() => imported(`projects/${name}`)).toThrow(pattern);
});

describe('prose whose words happen to come back', () => {
  const words = ['code', 'review', 'design', 'memory', 'speed', 'manual', 'release', 'user', 'bug'];
  const prose = (verb) =>
    words
      .slice(2)
      .flatMap((word, at) => [`${words[at]} ${verb} ${word}.`, `${word} ${verb} ${words[at + 1]}.`])
      .concat(words.slice(1).map((word, at) => `${word} ${verb} ${words[at]}.`))
      .map((line) => `${line}\npublic use of it is free for anybody as far as the law allows\n`)
      .join('');

  test('does not hide the rules beside it', () => {
    const rules = lines('- heron beats pike', '- pike beats otter', '- otter beats heron', '');
    expect(wins(read(rules + prose('before')))).toEqual(POND);
  });

  test('gets one message, however long it is', () => {
    const chain = Array.from({ length: 20 }, (_, at) => `${words[at % 9]} ${'abc'[at % 3]}${at}`);
    const sparse = chain
      .slice(2)
      .map((name, at) => `${chain[at]}: ${chain[at + 1]}, ${name}`)
      .join('\n');
    for (const text of [prose('before'), prose('helps').repeat(200)])
      expect(problemsIn(text)).toEqual([expect.stringMatching(/No rules were found|too long/)]);
    expect(problemsIn(sparse)).toEqual([expect.stringMatching(/seems to be a game of 19.*--unl/)]);
  });
});

test('a README is not taken for the program that it quotes', () => {
  const program = 'public class Main {\n}';
  expect(problemsIn(program)[0]).toMatch(/a program in a language/);
  expect(problemsIn(lines('# Usage', '```java', program, '```'))[0]).toMatch(/No rules were found/);
});

test('code is never run', () => {
  const game = read('const beats = { a: "b", b: "c", c: "a" };\nglobalThis.wasRun = true;');
  expect(wins(game)).toEqual(['a>b', 'b>c', 'c>a']);
  expect(globalThis.wasRun).toBeUndefined();
});

test.each([
  [{ beats: { rock: 'paper', paper: 'scissors', scissors: 'rock' } }, ['rock beats paper']],
  [{ beats: { R: 'P', P: 'S', S: 'R' } }, ['R beats P']],
  [{ beats: { rock: 'scissors', paper: 'rock', scissors: 'paper' } }, []],
  [{ beats: { rock: ['paper', 'scissors'], paper: 'scissors' } }, []],
])('%j is warned of as upside down: %j', (file, examples) => {
  expect(directionDoubts(read(file), {})).toEqual(
    examples.map((example) => expect.stringContaining(`Warning: ${example} here`)),
  );
});

test('a reversed win keeps its points', () => {
  expect(points(reversed(imported('samples/points.txt').game))).toEqual([
    'heron>otter 4',
    'otter>pike 1',
    'pike>heron 2',
  ]);
});

test.each([
  ['User \\ Computer', ['heron>otter']],
  ['Computer \\ User', ['otter>heron']],
])('under the corner %s, "User wins" is a win for that side', (corner, expected) => {
  const file = lines(`${corner},heron,otter`, 'heron,tie,User wins', 'otter,Computer wins,tie');
  expect(wins(read(file))).toEqual(expected);
});

test('a constant stands for its word', () => {
  const file = 'BIRD = "heron"\nbeats = {BIRD: "pike", "pike": "otter", "otter": "heron"}';
  expect(wins(read(file))).toEqual(POND);
});
