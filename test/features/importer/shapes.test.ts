import { describe, expect, test } from 'vitest';
import { lines, OFFICE_WINS, read, sample, wins } from './support.js';

const gestures = ['bear', 'ninja', 'hunter'];
const WINS = [
  ['bear', 'ninja'],
  ['ninja', 'hunter'],
  ['hunter', 'bear'],
];
const MATRIX = [
  [0, 1, -1],
  [-1, 0, 1],
  [1, -1, 0],
];
const list = (write) => WINS.map(([winner, loser]) => write(winner, loser));
const map = (write) => Object.fromEntries(list((winner, loser) => [winner, write(loser, winner)]));
const reversed = (write) => Object.fromEntries(list((winner, loser) => [loser, write(winner)]));
const nested = (cell) =>
  Object.fromEntries(
    gestures.map((row, a) => [
      row,
      Object.fromEntries(gestures.map((column, b) => [column, cell(MATRIX[a][b], row, column)])),
    ]),
  );

const JSON_SHAPES = {
  'a map to one loser': map((loser) => loser),
  'a map among fields': { title: 'Office', author: 'us', ...map((loser) => [loser]) },
  'a map under "winsAgainst"': { winsAgainst: map((loser) => [loser]) },
  'a map under "Defeated By"': { 'Defeated By': reversed((winner) => [winner]) },
  'a map under "rules"': { choices: gestures, rules: map((loser) => loser) },
  'a wrapped file': { game: { gestures, cycle: 'Next' } },
  'a cycle that runs backwards': { gestures: gestures.toReversed(), cycle: 'previous' },
  'fields for each gesture': map((loser) => ({ win: loser, emoji: '?' })),
  'only the reverse direction': reversed((winner) => ({ loses_to: [winner] })),
  'a map of gestures with fields': { weapons: map((loser) => ({ strongAgainst: [loser] })) },
  'records under short keys': Object.fromEntries(
    list((name, loser) => [name[0], { name, beats: loser[0] }]),
  ),
  'passive verbs': reversed((winner) => ({ [winner]: 'is crushed by' })),
  'nested words': nested((cell) => ['Lose', 'Draw', 'Win'][cell + 1]),
  'nested numbers': { outcomes: nested((cell) => cell) },
  'nested booleans': nested((cell) => cell === 1),
  'nested winners': nested((cell, row, column) => [column, 'tie', row][cell + 1]),
  'a matrix': { moves: gestures, payoff: MATRIX },
  'a matrix with headings': [['', ...gestures], ...MATRIX.map((row, a) => [gestures[a], ...row])],
  'rows as objects': gestures.map((name) => ({ name, ...nested((cell) => cell)[name] })),
  'records of gestures': list((name, loser) => ({ name, beats: loser })),
  'records that refer to ids': gestures.map((name, id) => ({ id, name, beats: [(id + 1) % 3] })),
  'records of pairs': { rules: list((winner, loser) => ({ winner, loser })) },
  'records with results': list((a, b) => ({ player1: b, player2: a, result: 'lose' })),
  'records that name the side': list((a, b) => ({ player1: b, player2: a, winner: 'player2' })),
  'pairs under "beats"': { beats: WINS },
  'triples that lose': list((winner, loser) => [loser, 'loses to', winner]),
  'triples that end in a result': list((winner, loser) => [loser, winner, -1]),
  'sentences in a list': { rules: list((winner, loser) => `${winner} beats ${loser}`) },
  'a hash comment and a fence': lines(
    '```json',
    '# ours',
    JSON.stringify(map((loser) => [loser])),
    '```',
  ),
};

const TEXT_SHAPES = {
  tabs: lines('\tbear\tninja\thunter', 'bear\tT\tW\tL', 'ninja\tL\tT\tW', 'hunter\tW\tL\tT'),
  'no corner cell': lines(
    '"bear","ninja","hunter"',
    '"bear",0,1,-1',
    '"ninja",-1,0,1',
    '"hunter",1,-1,0',
  ),
  'a title that lists the gestures': lines(
    'Bear,Ninja,Hunter',
    ',bear,ninja,hunter',
    'bear,0,1,-1',
    'ninja,-1,0,1',
    'hunter,1,-1,0',
  ),
  'a title in brackets': lines(
    '[Office rules]',
    ',bear,ninja,hunter',
    'bear,0,1,-1',
    'ninja,-1,0,1',
    'hunter,1,-1,0',
  ),
  'a margin, captions and a footnote': lines(
    ',,Friend,,',
    ',,bear,ninja,hunter',
    'Computer,bear,0,1,-1',
    ',ninja,-1,0,1',
    ',hunter,1,-1,0',
    '',
    'The row wins.',
  ),
  'labels in the middle': lines(
    'ninja,Thrower,hunter,bear',
    '1,bear,-1,0',
    '0,ninja,1,-1',
    '-1,hunter,0,1',
  ),
  'full-width letters and digits': lines(
    ',bear,ninja,hunter',
    'ｂｅａｒ,０,１,－１',
    'ninja,-1,0,1',
    'hunter,1,-1,0',
  ),
  'no labels': lines('bear,ninja,hunter', '0,1,-1', '-1,0,1', '1,-1,0'),
  'a legend': lines(
    ',bear,ninja,hunter',
    'bear,0,1,-1',
    'ninja,-1,0,1',
    'hunter,1,-1,0',
    '-1 means that the column wins',
  ),
  'lists after colons': lines('bear: [ninja]', 'ninja: ["hunter"]', 'hunter: [bear]'),
  totals: lines(
    ',bear,ninja,hunter,Total',
    'bear,0,1,-1,0',
    'ninja,-1,0,1,0',
    'hunter,1,-1,0,0',
    'Total,0,0,0,0',
  ),
  'decimal commas': lines(
    'sep=;',
    ';bear;ninja;hunter',
    'bear;0,0;1,0;-1,0',
    'ninja;-1,0;0,0;1,0',
    'hunter;1,0;-1,0;0,0',
  ),
  'half a table': lines(',bear,ninja,hunter', 'bear,x,win,lose', 'ninja,,x,win', 'hunter,,,x'),
  'winners in the cells': lines(
    'vs,bear,ninja,hunter',
    'bear,tie,bear,hunter',
    'ninja,bear,tie,ninja',
    'hunter,hunter,ninja,tie',
  ),
  Markdown: lines(
    '# Office',
    '',
    '| | bear | ninja | hunter |',
    '|:--|:-:|:-:|:-:|',
    '| **bear** | - | win | lose |',
    '| **ninja** | lose | - | win |',
    '| **hunter** | win | lose | - |',
  ),
  'a drawn box': lines(
    '┌──────┬────┬─────┬──────┐',
    '│      │bear│ninja│hunter│',
    '├──────┼────┼─────┼──────┤',
    '│bear  │ 0  │  +  │  -   │',
    '│ninja │ -  │  0  │  +   │',
    '│hunter│ +  │  -  │  0   │',
  ),
  'a typed table with a corner': lines(
    'vs bear ninja hunter',
    'bear 0 1 -1',
    'ninja -1 0 1',
    'hunter 1 -1 0',
  ),
  'a typed table with no diagonal': lines(
    '        bear  ninja  hunter',
    'bear          win    lose',
    'ninja   lose         win',
    'hunter  win   lose',
  ),
  'records of pairs': lines(
    'Office rules',
    'Loser,Winner',
    'ninja,bear',
    'hunter,ninja',
    'bear,hunter',
  ),
  'records of gestures': lines(
    'Move;Beats;Loses to',
    'bear;ninja;hunter',
    'ninja;hunter;bear',
    'hunter;bear;ninja',
  ),
  'records with results': lines(
    'Player 1,Player 2,Result',
    'bear,ninja,win',
    'hunter,ninja,lose',
    'bear,hunter,lose',
  ),
  sentences: lines(
    'My office rules',
    '1. Bear beats ninja.',
    '2. Hunter loses to ninja.',
    '3. Bear is trapped by hunter.',
  ),
  'one long sentence': 'Bear mauls ninja, ninja disarms hunter, and hunter traps bear.',
  arrows: lines('Bear, Ninja, Hunter', 'bear > ninja', 'ninja->hunter', 'bear < hunter'),
  colons: lines('bear: ninja', 'ninja: hunter', 'hunter: bear'),
};

const VERB_SHAPES = {
  'verbs over a cycle': {
    gestures,
    cycle: 'next',
    beats: map((loser) => ({ [loser]: 'puts out' })),
  },
  'objects in a list': map((loser) => [{ target: loser, verb: 'puts out' }]),
  'whole sentences': nested(
    (cell, row, column) =>
      [`${column} puts out ${row}`, 'tie', `${row} puts out ${column}!`][cell + 1],
  ),
  'verb and loser': map((loser) => ({ 'winning outcomes': [['puts out', loser]] })),
  'a verb for each gesture': list((name, beats) => ({ name, beats, verb: 'puts out' })),
  'the reverse direction': reversed((winner) => ({ beaten_by: { [winner]: 'puts out' } })),
  records: list((winner, loser) => ({ winner, action: 'puts out', loser })),
  triples: list((winner, loser) => [winner, 'puts out', loser]),
  'triples that end in the verb': list((winner, loser) => [winner, loser, 'puts out']),
  'triples in CSV': lines(...list((winner, loser) => `${winner},puts out,${loser}`)),
  'a sentence among plainer ones': lines(
    'bear puts out ninja',
    'ninja disarms hunter',
    'hunter traps bear',
  ),
};

describe('one game in many shapes', () => {
  test.each([
    'beats-lists.json',
    'beats-verbs-notepad.json',
    'both-directions.json',
    'records.json',
    'cycle.json',
    'words-old-mac.csv',
    'spreadsheet.csv',
  ])('%s', (name) => {
    const game = read(sample(name));
    expect(game.gestures.map((gesture) => gesture.toLowerCase())).toEqual(gestures);
    expect(game.matrix).toEqual(MATRIX);
  });

  test('typed-table.txt', () => {
    expect(read(sample('typed-table.txt'))).toMatchObject({
      gestures: ['B', 'N', 'H'],
      matrix: MATRIX,
    });
  });

  describe.each([
    ['JSON', JSON_SHAPES],
    ['text', TEXT_SHAPES],
  ])('as %s', (_, shapes) => {
    test.each(Object.entries(shapes))('%s', (_, file) => {
      const game = read(file);
      expect(wins(game)).toEqual(OFFICE_WINS);
      expect(game.gestures).toHaveLength(3);
    });
  });

  test.each(Object.entries(VERB_SHAPES))('with verbs: %s', (_, file) => {
    const game = read(file);
    expect(wins(game)).toEqual(OFFICE_WINS);
    expect(game.verbs[game.gestures.indexOf('bear')][game.gestures.indexOf('ninja')]).toBe(
      'puts out',
    );
  });
});

describe('what a file leaves unsaid', () => {
  test('takes its defaults', () => {
    expect(read(sample('cycle.json'))).toMatchObject({
      id: 'custom',
      name: 'custom',
      kind: 'gestures',
      description: '',
      keys: ['b', 'n', 'h'],
      plural: [false, false, false],
    });
  });

  test('a gesture that beats nothing needs no entry', () => {
    expect(wins(read({ rock: ['scissors'], well: ['rock', 'scissors'] }))).toEqual([
      'rock>scissors',
      'well>rock',
      'well>scissors',
    ]);
  });

  test.each([{ unlisted: 'tie' }, { ties: { bear: ['hunter'] } }, { draws: [['hunter', 'bear']] }])(
    '%j makes a tie',
    (mend) => {
      expect(read({ bear: ['ninja'], ninja: ['hunter'], hunter: [], ...mend }).matrix[0]).toEqual([
        0, 1, 0,
      ]);
    },
  );

  test('a game may be nothing but ties', () => {
    expect(read({ gestures: ['a', 'b'], unlisted: 'tie' }).matrix).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  test.each([
    [
      ['rock', 'roll', { name: 'oar', key: 'R' }],
      ['o', 'l', 'r'],
    ],
    [
      ['狐', '庄屋', 'é'],
      ['1', '2', '3'],
    ],
    [
      ['2', '0', '1'],
      ['2', '0', '1'],
    ],
    ['abcdefghijk'.split(''), []],
  ])('the keys of %j are %j', (names, keys) => {
    expect(read({ gestures: names, cycle: 'next' }).keys).toEqual(keys);
  });
});

describe('names and verbs that look like something else', () => {
  test.each(['__proto__', 'constructor', '7', 'name', 'cycle', 'beats', 'source', 'plays'])(
    '%s as a key of a bare map',
    (name) => {
      const game = read(`{ "bear": ["${name}"], "${name}": ["hunter"], "hunter": ["bear"] }`);
      expect(game).toMatchObject({
        gestures: ['bear', name, 'hunter'],
        matrix: MATRIX,
        name: 'custom',
      });
    },
  );

  test('under "beats" a verb is used as written', () => {
    const game = read({ beats: { rope: { bear: 'ties', pen: 'draws' }, pen: { bear: 'pen' } } });
    expect(wins(game)).toEqual(['pen>bear', 'rope>bear', 'rope>pen']);
    expect(game.verbs[0]).toEqual([undefined, 'draws', 'ties']);
  });

  test('a gesture called sum, in half a table', () => {
    const game = read(lines(',sum,ninja,hunter', 'sum,,1,-1', 'ninja,,,1', 'hunter,,,'));
    expect(game).toMatchObject({ gestures: ['sum', 'ninja', 'hunter'], matrix: MATRIX });
  });

  test('an escaped no-break space is a space', () => {
    expect(read('{ "beats": { "tin\\u00a0can": ["rock"] } }').gestures).toEqual([
      'tin can',
      'rock',
    ]);
  });

  test('gestures W, L and T in a table of W, L and T', () => {
    expect(read(lines('  W L T', 'W T W L', 'L L T W', 'T W L T'))).toMatchObject({
      gestures: ['W', 'L', 'T'],
      matrix: MATRIX,
    });
  });

  test('names of several words, in a typed table and in sentences', () => {
    const expected = ['big rock>video game', 'tin can>big rock', 'video game>tin can'];
    const table = lines(
      '            big rock  video game  tin can',
      'big rock    0         1           -1',
      'video game  -1        0           1',
      'tin can     1         -1          0',
    );
    expect(wins(read(table))).toEqual(expected);
    expect(
      wins(
        read(
          lines(
            'big rock beats video game',
            'video game wins against tin can',
            'tin can rolls over big rock',
          ),
        ),
      ),
    ).toEqual(expected);
  });

  test('one sentence for several losers', () => {
    const game = read(
      lines(
        'well drowns rock and scissors',
        'rock beats scissors',
        'paper beats rock, well',
        'scissors cut paper',
      ),
    );
    expect(wins(game)).toEqual([
      'paper>rock',
      'paper>well',
      'rock>scissors',
      'scissors>paper',
      'well>rock',
      'well>scissors',
    ]);
  });
});

test('Pong house rules', () => {
  const plays = [
    { code: 'A+', opponent_loses: '2', says: 'a double' },
    { code: 'x', throwerLoses: 1 },
  ];
  expect(read({ kind: 'pong', overshoot: 'Win', plays })).toMatchObject({
    kind: 'pong',
    gestures: [],
    overshoot: 'win',
    plays: [
      { code: 'A+', opponentLoses: 2, throwerLoses: 0, says: 'a double' },
      { code: 'x', opponentLoses: 0, throwerLoses: 1 },
    ],
  });
});
