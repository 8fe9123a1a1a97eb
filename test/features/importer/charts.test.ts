// Spreadsheets and sparse charts, as designers keep them.
import { describe, expect, test } from 'vitest';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { importSample, lines, points, problemsIn, read, readingOf, wins } from './support.js';

const chart = (name) => importSample(`charts/${name}`);
const table = (...rows) =>
  lines(
    ',a,b,c',
    rows.map((row, at) => `${'abc'[at]},${row}`),
  );

test.each([
  ['no-heading.csv', ['boxer>monk 2', 'monk>thief 1', 'thief>boxer 3'], /has no heading/],
  ['short-headings.csv', ['boxer>monk 2', 'monk>thief 1', 'thief>boxer 3'], /"BO" is "Boxer"/],
  ['six-four.csv', ['boxer>monk 1', 'monk>thief 1', 'thief>boxer 2'], /^$/],
  ['decimals.csv', ['flint>gale 3', 'gale>moss 2', 'moss>flint 1'], /^$/],
  ['uneven-rates.csv', ['aggro>combo 21', 'combo>control 14', 'control>aggro 16'], /61 against 40/],
  ['total-row.csv', ['bear>ninja 2', 'hunter>bear 3', 'ninja>hunter 1'], /^$/],
])('%s', (name, expected, note) => {
  const { result, notes, unread } = readingOf(chart(name));
  expect([points(result), unread]).toEqual([expected, []]);
  expect(notes.join()).toMatch(note);
});

test.each([
  table('0,1/6,-1/3', '-1/6,0,1/2', '1/3,-1/2,0'),
  table('0,½,-1', '-½,0,1½', '1,-1½,0'),
  table(',55%,40%', '45%,,65%', '60%,35%,'),
  table('0-0,11-9,8-12', '9-11,0-0,13-7', '12-8,7-13,0-0'),
  table('5:5,5.5:4.5,4:6', '4.5:5.5,5:5,6.5:3.5', '6:4,3.5:6.5,5:5'),
  lines(';a;b;c', 'a;0;0,1;-0,2', 'b;-0,1;0;0,3', 'c;0,2;-0,3;0'),
])('%j is scaled to whole points', (file) => {
  expect(points(read(file))).toEqual(['a>b 1', 'b>c 3', 'c>a 2']);
});

test('numbers that cannot be scaled are rounded, and the loss is said', () => {
  const { result, notes } = readingOf(table(',1,', ',,0.123456', '0.654321,,'));
  expect(points(result)).toEqual(['a>b 10000', 'b>c 1235', 'c>a 6543']);
  expect(notes.join()).toMatch(/rounded to fit whole points up to 10,000.* by up to 0\.036%/);
});

test('a pair of rates that is far out is a problem', () => {
  expect(problemsIn(table('50,61,42', '60,50,57', '58,43,50'))).toEqual([
    expect.stringMatching(/^2: "a" against "b" has 61 against 60, but .* add up to 100/),
  ]);
});

test.each([
  lines('Fighter,BO,MO,TH,Remarks', 'Boxer,,6,3,new', 'Monk,4,,6,', 'Thief,7,4,,weak'),
  lines('Char,vs Boxer,vs Monk,vs Thief', 'Boxer,5,6,3', 'Monk,4,5,6', 'Thief,7,4,5'),
  lines('Box,BO,MO,TH', 'Boxer,5,6,3', 'Monk,4,5,6', 'Thief,7,4,5'),
  lines('Boxer,5,6,3,new', 'Monk,4,5,6,', 'Thief,7,4,5,weak'),
  lines('Boxer,Monk,Thief', '0.5,0.6,0.3', '0.4,0.5,0.6', '0.7,0.4,0.5'),
])('the order of the names in %j is said to be a guess', (file) => {
  const { result, notes } = readingOf(file);
  expect(points(result)).toEqual(['boxer>monk 1', 'monk>thief 1', 'thief>boxer 2']);
  expect(notes).toEqual([expect.stringContaining('to follow the order')]);
});

test.each([
  [
    table('about 5,6,3', '4,5,6', '7,4,5'),
    /^2: "about 5", in row "a", column "a", is not a number/,
  ],
  [lines(',a,b,c', 'x,5-5,6-4,3-7', 'b,4-6,5-5,6-4', 'c,7-3,4-6,5-5'), /no gesture "x"/],
])('the fault in %j is named', (file, pattern) => expect(problemsIn(file)[0]).toMatch(pattern));

test('a total is passed over, whatever the order of the columns', () => {
  const file = lines('points,winner,loser,notes', '2,a,b,', '2,,Total,checked');
  expect(points(read(file))).toEqual(['a>b 2']);
});

test.each([';', '\t', '|'])('our own sheet is read when it is saved again with %j', (separator) => {
  const file = lines('Points for the row,a,b', 'a,0,2', 'b,-2,0').replaceAll(',', separator);
  expect(points(read(file))).toEqual(['a>b 2']);
});

test.each([
  lines('Item,Q1,Q2,Q3', 'Pens,5,5,4', 'Ink,5,5,6', 'Pads,6,4,5'),
  lines('Item,Q1,Q2,Q3', 'Pens,,6,4', 'Ink,4,,7', 'Pads,6,3,'),
  lines(',DR,DA,IC', 'Dark,0,1,-1', 'Dragon,-1,0,1', 'Ice,1,-1,0'),
])('the rows and columns of %j do not match', (file) => {
  expect(problemsIn(file)).toEqual([expect.stringContaining('name different moves')]);
});

test('a column of words beside amounts is noted', () => {
  const { result, unread } = readingOf(
    lines(',a,b,c,Tier', 'a,±0,1,-2,S', 'b,-1,0,3,A', 'c,2,-3,0,A'),
  );
  expect([points(result), unread]).toMatchObject([['a>b 1', 'b>c 3', 'c>a 2'], [{ name: 'Tier' }]]);
});

test.each([
  [lines(';a;b', 'a;5;6,250', 'b;3,750;5'), ['a>b 1'], 'decimals'],
  [
    lines(';a;b;c', 'a;0;1,500;-500', 'b;;0;1', 'c;;;0'),
    ['a>b 1500', 'b>c 1', 'c>a 500'],
    'thousands',
  ],
])('the comma in %j is said to be a guess', (file, expected, meaning) => {
  const { result, notes } = readingOf(file);
  expect([points(result), notes]).toEqual([expected, [expect.stringContaining(meaning)]]);
});

test('a table of nothing but wins may give them 1 and 2 points', () => {
  expect(points(read(table(',2,', ',,1', '1,,')))).toEqual(['a>b 2', 'b>c 1', 'c>a 1']);
});

test.each([
  [table(',+20%,-10%', ',,+5%', ',,'), ['a>b 20', 'b>c 5', 'c>a 10']],
  [table(',3/4,', ',,3/4', '3/4,,'), ['a>b 1', 'b>c 1', 'c>a 1']],
  [table('0,spears,-1', '-1,0,1', '1,-1,0'), ['a>b 1', 'b>c 1', 'c>a 1']],
])('the wins in %j are those of the rows', (file, expected) => {
  expect(points(read(file))).toEqual(expected);
});

test.each([
  lines(',3-0,2-1,1-2,Notes', '3-0,0,1,-1,all in', '2-1,-1,0,1,', '1-2,1,-1,0,'),
  '[["3-0", "2-1"], ["2-1", "1-2"], ["1-2", "3-0"]]',
])('the names in %j are not scores', (file) => {
  expect(wins(read(file))).toEqual(['1-2>3-0', '2-1>1-2', '3-0>2-1']);
});

test('half a table of numbers between 0 and 1 is said to be taken for win rates', () => {
  const { result, notes } = readingOf(table(',0.6,0.3', ',,0.6', ',,'));
  expect(points(result)).toEqual(['a>b 1', 'b>c 1', 'c>a 2']);
  expect(notes).toEqual(['The numbers are taken for win rates.']);
});

test.each([
  ['-,55%,45%,0', '45%,-,55%,0', '55%,45%,-,0'],
  [',1/-1,-1/1,0', '-1/1,,1/-1,0', '1/-1,-1/1,,0'],
])('a total of 0 is passed over where a spreadsheet could not add up %j', (...rows) => {
  const file = lines(table(...rows).replace('c', 'c,Total'), 'Total,0,0,0');
  expect(wins(read(file))).toEqual(['a>b', 'b>c', 'c>a']);
  expect(read(file).gestures).toEqual(['a', 'b', 'c']);
});

test.each([
  lines('name;prey;loses_to', '1;2;3', '2;3;1', '3;1;2'),
  lines('# Our game', '1 beats 2.', '2 beats 3.', '3 beats 1.'),
])('the gestures of %j are not taken for cells without names', (file) => {
  expect(wins(read(file))).toEqual(['1>2', '2>3', '3>1']);
});

test.each([
  lines('by Ann, 2024', ',a,b,c,Total', 'a,0,1,-2,-1', 'b,-1,0,3,2', 'c,2,-3,0,-1'),
  lines(',a,b,c,Notes', 'a,0,1,-2,new', 'b,-1,0,3,', 'c,2,-3,0,', 'Note: ties replay.'),
])('the heading of %j is not replaced by a guess', (file) => {
  const { result, notes } = readingOf(file);
  expect([points(result), notes]).toEqual([['a>b 1', 'b>c 3', 'c>a 2'], []]);
});

test('a gesture may be called "mean"', () => {
  const file = lines(',nice,kind,mean', 'nice,0,1,1', 'kind,-1,0,-1', 'mean,-1,1,0');
  const records = lines('id,name,beats', '1,nice,2', '2,kind,3', '3,mean,1');
  for (const text of [file, records]) expect(read(text).gestures).toEqual(['nice', 'kind', 'mean']);
});

test('the cells of a table without row names do not become the gestures', () => {
  const rows = ['a\tb\tc', 'tie\twin\tlose', 'lose\ttie\twin', 'win\tlose\ttie'];
  expect(wins(read(lines(rows, '', '## License', '', 'MIT')))).toEqual(['a>b', 'b>c', 'c>a']);
});

test('a heading in another order is not taken to follow the rows', () => {
  const file = lines(',MO,BO,TH', 'Boxer,1,0,-1', 'Monk,0,-1,1', 'Thief,-1,1,0');
  expect(problemsIn(file)).toEqual([expect.stringContaining('name different moves')]);
});

describe('multipliers', () => {
  const MULTIPLIERS = { multipliers: true };

  test('are never guessed', () => {
    expect(problemsIn(chart('multipliers.csv'))).toEqual([
      expect.stringContaining('--multipliers'),
    ]);
    const game = read(chart('multipliers.csv'), MULTIPLIERS);
    expect(analysisOf(game).probabilities).toEqual(['1/3', '1/6', '0', '0', '1/2']);
  });

  test.each([
    table('1,2,0', '0.5,1,2', '1,1,1'),
    table('1×,2×,0×', '½×,1×,2×', '1×,1×,1×'),
    table('x1,x2,x0', 'x1/2,x1,x2', 'x1,x1,x1'),
    table('100%,200%,0%', '50%,100%,200%', '100%,100%,100%'),
    table('1,200%,0', '50%,1,2', '1,1,1'),
    table(',2,0', '½,,2', ',,'),
    table(',200,0', '50,,200', ',,'),
    { a: { b: 2, c: 0 }, b: { a: 0.5, c: 2 }, c: {} },
  ])('%j: a pair is worth what is dealt less what is taken', (file) => {
    expect(points(read(file, MULTIPLIERS))).toEqual(['a>b 3', 'b>c 2', 'c>a 2']);
  });

  test('an empty cell is said to be normal damage', () => {
    expect(readingOf(table(',2,0', '½,,2', ',,'), MULTIPLIERS).notes).toEqual([
      'Each empty cell is taken for 1, normal damage.',
    ]);
  });

  test.each([
    [{ a: { b: 2, c: 0.5 }, b: { c: 2 }, c: {} }, {}, '--multipliers'],
    [
      table('1,2,0', 'tie,1,2', '1,1,1'),
      MULTIPLIERS,
      '"tie", in row "b", column "a", is not a number',
    ],
    [{ a: { b: 2, c: 0.5 }, b: { a: 0.5 } }, MULTIPLIERS, '"c" has no entry of its own'],
  ])('%j with %j is refused', (file, options, cause) => {
    expect(problemsIn(file, options)).toEqual([expect.stringContaining(cause)]);
  });

  test('may be those that the rows take, and then a note says so', () => {
    const { notes } = readingOf(`Defender${table('1,2,0', '½,1,2', '1,1,1')}`, MULTIPLIERS);
    expect(notes).toEqual([expect.stringMatching(/"Defender".*--reverse/)]);
  });

  test('are refused with the guess that led to them, and the way to reverse them', () => {
    const { result, notes } = readingOf(lines('a,1,2,0', 'b,0.5,1,2', 'c,1,1,1'));
    expect(result.message).toMatch(/--multipliers; if they take it, add --reverse/);
    expect(notes).toEqual([expect.stringContaining('has no heading')]);
  });

  test('may be ruled out in so many words', () => {
    const game = read(table(',mauls,', ',,stabs', 'shoots,,'), { multipliers: false });
    expect(wins(game)).toEqual(['a>b', 'b>c', 'c>a']);
  });

  test('are not looked for in words', () => {
    expect(problemsIn('a beats b', MULTIPLIERS)[0]).toContain('No multipliers were found');
    expect(problemsIn('a beats b', MULTIPLIERS)[0]).toContain('from a table of numbers');
  });
});

describe('pairs that are left out', () => {
  test.each([
    ['neutral-pairs.txt', 4],
    ['three-triangles.ts', 9],
  ])('of %s are ties if the user says so', (file, size) => {
    expect(problemsIn(chart(file), { file })[0]).toContain('--unlisted tie');
    const game = read(chart(file), { file, unlisted: 'tie' });
    expect([game.gestures.length, wins(game).length]).toEqual([size, size]);
  });

  test('leave room for a name that is in one pair only', () => {
    const file = lines(
      'cat beats bird',
      'dog beats cat',
      'bird beats rat',
      'Rare:',
      'sun beats moon',
    );
    expect(wins(read(file, { unlisted: 'tie' }))).toEqual([
      'bird>rat',
      'cat>bird',
      'dog>cat',
      'sun>moon',
    ]);
  });

  test('do not excuse a contradiction', () => {
    expect(
      problemsIn(`${chart('neutral-pairs.txt')}\nHorse beats Pike`, { unlisted: 'tie' }),
    ).toEqual([expect.stringContaining('each beat the other')]);
  });
});
