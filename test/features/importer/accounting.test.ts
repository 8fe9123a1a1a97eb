// A text is a game only on evidence, and what was not used is named.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { importSample, lines, points, problemsIn, read, readingOf, wins } from './support.js';

const doubtful = (name) => importSample(`doubtful/${name}`);
const unreadIn = (file, options) => readingOf(file, options).unread.map(({ name }) => name);

describe('a failed guess is one sentence', () => {
  test.each([
    ['manifest.json', 'JSON'],
    ['verb-is-a-name.json', 'JSON'],
    ['one-sentence.md', 'plain text or Markdown'],
    ['mermaid.md', 'plain text or Markdown'],
    ['wiki-headings.md', 'a table'],
  ])('%s seems to be %s', (file, what) => {
    expect(problemsIn(doubtful(file), { file })).toEqual([
      expect.stringContaining(`No rules were found in what seems to be ${what}; throwdown reads`),
    ]);
  });

  test('no manifest or README of an installed package is a game', () => {
    const folder = join(import.meta.dirname, '../../../node_modules');
    const files = readdirSync(folder, { recursive: true }).filter((path) =>
      /^(package\.json|readme(\.\w+)?)$/i.test(basename(path)),
    );
    const isRefusedBriefly = (file) => {
      try {
        read(readFileSync(join(folder, file), 'utf8'), { file });
        return false;
      } catch (error) {
        return error instanceof InputError && (error.problems?.length ?? 1) === 1;
      }
    };
    expect(files.length).toBeGreaterThan(300);
    expect(files.filter((file) => !isRefusedBriefly(file))).toEqual([]);
  }, 600_000);

  test('a shape that is beyond doubt has its problems listed', () => {
    expect(problemsIn(doubtful('short-names.txt'))).toContainEqual(
      expect.stringContaining('"a" and "b" each beat the other: see line 1 and line 4'),
    );
  });
});

test.each([
  ['a word for winning', 'a beats b', 'a helps b'],
  ['a field for winning', { a: { beats: 'b' }, b: {} }, { a: { helps: 'b' }, b: {} }],
  ['a table', lines(',a,b', 'a,0,1', 'b,-1,0'), 'a,b'],
  ['a third gesture', { a: ['b', 'c'], b: ['c'] }, { a: ['b'] }],
])('%s is evidence', (_, evident, doubted) => {
  expect(wins(read(evident))).toContain('a>b');
  expect(problemsIn(doubted)).toEqual([expect.stringContaining('No rules were found')]);
});

describe('what names gestures and was not used is named', () => {
  const RULES = ['moss beats gale', 'gale beats flint', 'flint beats moss'];
  const BEATS = { moss: 'gale', gale: 'flint', flint: 'moss' };

  test.each([
    [doubtful('resistances.json'), ['resistances']],
    [doubtful('dropped-gesture.md'), ['crowds Moss', 'hides Moss', 'covers Moss']],
    [{ beats: BEATS, feeds: { moss: 'flint', gale: 'moss', flint: 'gale' } }, ['feeds']],
    [{ beats: BEATS, rare: ['gale'] }, ['rare']],
    [{ beats: BEATS, order: ['moss', 'gale', 'flint', 'dusk'] }, ['dusk']],
    [lines('type,beats,fears', 'moss,gale,flint', 'gale,flint,moss', 'flint,moss,gale'), ['fears']],
    [{ moss: ['gale'], gale: ['flint'], flint: ['moss'], sound: ['moss', 'gale'] }, ['sound']],
    [
      {
        moss: { beats: [{ name: 'gale', unless: 'flint' }] },
        gale: { beats: 'flint' },
        flint: { beats: 'moss' },
      },
      ['unless'],
    ],
    [lines('winner,loser,score', 'moss,gale,3', 'gale,flint,1', 'flint,moss,7'), ['score']],
    [lines('- Moss', '- Gale', '- Flint', '- Dusk', '', RULES), ['Dusk']],
    [lines(RULES, '', 'At night moss is stronger.'), ['At night moss is stronger.']],
    [lines(RULES, 'moss beats gale but not flint'), ['not flint']],
    [lines(',moss,gale', 'moss,0,1', 'gale,-1,0', 'dusk,,'), ['dusk']],
    [lines(',moss,gale,Notes', 'moss,0,1,fears gale at night', 'gale,-1,0,'), ['Notes']],
    [lines(',moss,gale', 'moss,0,2', 'gale,-2,0', 'demi-fée,3,3'), ['demi-fée']],
    [lines(RULES, '', 'Rare types', 'come later', 'light beats dark'), ['light beats dark']],
  ])('%j', (file, names) => expect(unreadIn(file)).toEqual(names));

  test.each([
    [{ beats: BEATS, order: ['moss', 'gale', 'flint'], rounds: 3 }],
    [lines(',moss,gale,Notes', 'moss,0,1,rare', 'gale,-1,0,')],
    [lines('- Moss', '- Gale', '- Flint', '', RULES, '', '- Sound', '- Menus')],
    [
      {
        moss: { beats: 'gale' },
        gale: { beats: 'flint' },
        flint: { beats: 'moss' },
        label: { moss: 'Moss' },
      },
    ],
    [lines('Moss, Gale, Flint', RULES, '# gale is rare', 'Have fun!')],
  ])('%j has nothing to name', (file) => expect(unreadIn(file)).toEqual([]));

  test('a heading that was not understood is quoted', () => {
    expect(readingOf(doubtful('damage-from.md')).assumption.field).toBe('Takes double damage from');
  });
});

describe('numbers beside the rules', () => {
  const RULES = ['Moss beats gale', 'Gale beats flint', 'Flint beats moss'];
  const league = [
    '| | Ann | Bob | Cid |',
    '|-|-|-|-|',
    '| Ann | - | 2-1 | 0-2 |',
    '| Bob | 1-2 | - | 2-1 |',
    '| Cid | 2-0 | 1-2 | - |',
  ];

  test.each([
    [league, 'Ann, Bob, Cid'],
    [['Scores', 'Ann 10 4 2', 'Bob 7 7 2', 'Cid 3 9 4'], 'Ann, Bob, Cid'],
    [['HP ATK SPD', '10 3 4', '12 5 2'], 'HP, ATK, SPD'],
  ])('%j are named, and do not take the place of the game', (numbers, names) => {
    const file = lines(RULES, '', numbers);
    expect(wins(read(file))).toEqual(['flint>moss', 'gale>flint', 'moss>gale']);
    expect(unreadIn(file)).toEqual([names]);
  });

  test('do not make a table of rules that look like its rows', () => {
    const rules = ['moss > gale (3)', 'gale > flint for 3 points', 'flint > moss for 9 points'];
    const tally = ['| Player | Wins | Losses |', '|-|-|-|', '| Ann | 3 | 2 |', '| Bob | 2 | 3 |'];
    expect(points(read(lines(rules, '', tally)))).toContain('flint>moss 9');
  });

  test('are the game if they extend the rules', () => {
    const chart = [
      '| | moss | gale | flint | dusk |',
      '|-|-|-|-|-|',
      '| moss | | 6-4 | 4-6 | 5-5 |',
      '| gale | | | 6-4 | 5-5 |',
      '| flint | | | | 7-3 |',
      '| dusk | | | | |',
    ];
    expect(points(read(lines(RULES, '', chart)))).toContain('flint>dusk 2');
  });
});

test('with ties for missing pairs, a few words of prose do not displace a faulty table', () => {
  const file = lines(
    'Each deals double to the one it beats and half to the one that beats it, so speed beats power.',
    '',
    [
      '| Type | Strong against |',
      '|-|-|',
      '| moss | gale |',
      '| gale | flint |',
      '| flint | moss, gale |',
    ],
  );
  expect(problemsIn(file, { unlisted: 'tie' })).toEqual([
    expect.stringContaining('each beat the other'),
  ]);
});

test('"(none)" is no gesture', () => {
  const table = [
    '| Type | Beats |',
    '|-|-|',
    '| 🌿 moss | gale |',
    '| 💨 gale | flint |',
    '| 🔥 flint | moss |',
    '| 🌙 dusk | *(none)* |',
  ];
  expect(read(lines(table), { unlisted: 'tie' }).gestures).toEqual([
    'moss',
    'gale',
    'flint',
    'dusk',
  ]);
});

test('a rule beside a table ends with its sentence', () => {
  const file = lines('Moss beats gale. Agreed!', '', ',moss,gale', 'moss,0,1', 'gale,-1,0');
  expect(wins(read(file))).toEqual(['moss>gale']);
});

describe('two relations', () => {
  const file = doubtful('two-relations.json');

  test('are both named, and neither is guessed', () => {
    expect(problemsIn(file)).toEqual([
      expect.stringMatching(/"nourishes" and "destructive".*--wins/),
    ]);
  });

  test('the one that the user names wins, and the other is noted', () => {
    const answer = { wins: 'Destructive' };
    expect(wins(read(file, answer))).toEqual(['flint>moss', 'gale>flint', 'moss>gale']);
    expect(readingOf(file, answer).assumption).toBeUndefined();
    expect(unreadIn(file, answer)).toEqual(['nourishes']);
  });

  test('may be columns', () => {
    const sheet = lines(
      'type,feeds,hurts',
      'moss,flint,gale',
      'gale,moss,flint',
      'flint,gale,moss',
    );
    expect(problemsIn(sheet)).toEqual([expect.stringMatching(/"feeds" and "hurts".*--wins/)]);
    expect(wins(read(sheet, { wins: 'hurts' }))).toContain('moss>gale');
  });

  test('may have a name that looks like a slip for one of ours', () => {
    const maps = { eats: { a: 'b', b: 'c', c: 'a' }, feeds: { a: 'c', b: 'a', c: 'b' } };
    expect(wins(read(maps, { wins: 'eats' }))).toContain('a>b');
    expect(wins(read(maps, { wins: 'feeds' }))).toContain('a>c');
  });

  test('of a chart whose types are weak or strong against themselves are asked about', () => {
    const chart = [
      { name: 'fire', weaknesses: ['fire', 'water'], strengths: ['ghost'] },
      { name: 'water', weaknesses: ['water'], strengths: ['fire'] },
      { name: 'ghost', weaknesses: ['fire'], strengths: ['ghost', 'water'] },
    ];
    expect(problemsIn(chart)).toEqual([
      expect.stringMatching(/"weaknesses" and "strengths".*--wins/),
    ]);
    const answer = { wins: 'strengths' };
    expect(wins(read(chart, answer))).toEqual(['fire>ghost', 'ghost>water', 'water>fire']);
    expect(unreadIn(chart, answer)).toEqual(['ghost against itself', 'weaknesses']);
  });

  test('a field that is not there is not replaced by another', () => {
    expect(problemsIn(file, { wins: 'prey' })[0]).toContain('No wins under "prey" were found');
  });
});

test('a list of gestures is not refused before the matrix beside it has been tried', () => {
  const grid = [
    [0, 1, -1],
    [-1, 0, 1],
    [1, -1, 0],
  ];
  expect(wins(read({ gestures: ['a', 'b', 'c'], grid }))).toEqual(['a>b', 'b>c', 'c>a']);
});

test('a record is about its first single word, wherever that stands', () => {
  const record = (type, loser) => ({ resists: [loser], beats: [loser], type });
  const file = [record('moss', 'gale'), record('gale', 'flint'), record('flint', 'moss')];
  expect(wins(read(file))).toEqual(['flint>moss', 'gale>flint', 'moss>gale']);
});

test('articles and emphasis are no part of a name or a verb', () => {
  expect(read(doubtful('articles.txt')).gestures).toEqual(['rock', 'scissors', 'paper']);
  expect(read(doubtful('bold-italic.md')).verbs[0]).toContain('covers');
});

test('"A" is no article beside "B"', () => {
  const file = lines('A wing beats B wing', 'B wing beats X wing', 'X wing beats A wing');
  expect(read(file).gestures).toEqual(['A wing', 'B wing', 'X wing']);
});

test('a rule in the prose is read with the table', () => {
  const table = ['| Winner | Loser |', '|-|-|', '| moss | gale |', '| gale | flint |'];
  const game = read(lines('# Rules', table, '', 'Flint beats moss for 2 points.'));
  expect(points(game)).toEqual(['flint>moss 2', 'gale>flint 1', 'moss>gale 1']);
});
