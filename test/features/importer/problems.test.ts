import { describe, expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { orRulesError } from '#domain/keeper/problems.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { lines, problemsIn, read, sample } from './support.js';

const gestures = ['bear', 'ninja', 'hunter'];
const cycle = { gestures, cycle: 'next' };
const office = { bear: ['ninja'], ninja: ['hunter'], hunter: ['bear'] };
const table = (...rows) => lines(',bear,ninja,hunter', ...rows);
const pong = (...plays) => ({ kind: 'pong', plays });
const many = (count) => Array.from({ length: count }, (_, index) => `g${index}`);

function expectProblems(file, patterns) {
  expect(problemsIn(file)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}

test.each([
  [
    'bad-both-win.csv',
    /"bear" and "hunter" each beat the other.*line 2 \(row "bear", column "hunter"\).*line 4 \(row "hunter", column "bear"\)/,
  ],
  ['bad-typo.json', /^3: There is no gesture "ninjas"; did you mean "ninja"\?/],
  ['bad-missing-pair.json', /"bear" against "hunter" has no outcome.*"unlisted": "tie"/],
  ['bad-bare-list.json', /does not say which way it runs.*"cycle": "next"/],
  [
    'bad-multipliers.csv',
    /^2: "2", in row "bear", column "ninja".*not a win, a loss or a tie\. .*--multipliers.*not points/,
  ],
  ['bad-repeated-key.json', /^5: "bear" is given twice, first on line 2/, /each beat the other/],
  ['bad-endless-pong.json', /Play "X" takes no cup, so a game might never end/],
])('%s', (name, ...patterns) => expectProblems(sample(name), patterns));

test('every problem is reported at once, in the order of the lines', () => {
  const file = lines(
    '{ "descripton": "Ours",',
    '  "gestures": ["bear", "ninja", "hunter", { "name": "cook", "plurl": true }]',
    '  "beats": { "bear": ["ninja", "hunter"],',
    '    "ninja": ["huntr", "cook"],',
    '    "hunter": ["bear", "cook"] } }',
  );
  expectProblems(file, [
    /^1: .*"description"/,
    /^2: .*"plural"/,
    /^2: "bear" against "cook"/,
    /^3: A comma is missing/,
    /^4: .*"hunter"\?/,
    /^5: .*each beat the other/,
  ]);
  expect(() => parseRules(file, { file: 'ours.json' })).toThrow(
    /^ours.json has 6 problems:(\n {2}Line \d: .*){6}$/,
  );
});

describe.each(
  Object.entries({
    fields: [
      [{ gestrues: gestures, cycle: 'next' }, /no field "gestrues"; did you mean "gestures"/],
      [{ gestures, baets: office }, /no field "baets"; did you mean "beats"/],
      [{ ...office, unlistd: 'tie' }, /did you mean "unlisted"/],
      [[{ name: 'bear', beats: 'ninja' }, { nmae: 'ninja' }], /did you mean "name"/],
      [{ ...cycle, version: 3 }, /"version" must be 1 or 2/],
      [{ ...cycle, id: '../up' }, /"id" must be .*hyphens/],
      [{ ...cycle, kind: 'chess' }, /"gestures" or "pong"/],
      [{ ...cycle, menu: { order: 'first' } }, /"order" must be a number/],
      [{ gestures, cycle: true }, /"next" or "previous", not true/],
      [{ gestures: 'bear' }, /Expected something like/],
    ],
    gestures: [
      [{ gestures: [] }, /at least 2 gestures/],
      [{ gestures }, /does not say which way/],
      [
        { gestures: [...gestures, 'cook'], cycle: 'next' },
        /odd number of gestures, and there are 4/,
      ],
      [{ ...cycle, gestures: [...gestures, ' BEAR'] }, /"BEAR" is given twice/],
      [{ ...cycle, gestures: ['a', 'b', ' '] }, /empty name/],
      [{ ...cycle, gestures: ['a', 'b', '\x1b[2J'] }, /"\\u001b\[2J" has a control character/],
      [{ ...cycle, gestures: ['a', 'b', 'c\u202ed'] }, /control character/],
      [{ ...cycle, name: 'a\x07b' }, /free of control characters/],
      [{ ...cycle, beats: { bear: { ninja: 'a\x07b' } } }, /verb .* control character/],
      [
        { ...cycle, gestures: [{ name: 'a', key: 'x' }, { name: 'b', key: 'X' }, 'c'] },
        /"a" and "b" both have the key "x"/,
      ],
      [{ ...cycle, gestures: [{ name: 'a', key: '?' }, 'b', 'c'] }, /one letter or digit/],
      [{ ...office, hunter: ['baer'] }, /did you mean "bear"/],
      [{ ...office, hunter: ['baer'], unlisted: 'tie' }, /did you mean "bear"/],
      [{ gestures, beats: { ...office, cook: [] } }, /no gesture "cook"/],
    ],
    contradictions: [
      [{ ...office, bear: ['ninja', 'bear'] }, /always ties with itself/],
      [{ ...office, ties: { ninja: ['bear'] } }, /"bear" both beats and ties with "ninja"/],
      [{ ...cycle, beats: { ninja: ['bear'] } }, /by "cycle" "ninja" loses to "bear"/],
      [{ beats: office, beaten_by: { bear: ['ninja'] } }, /each beat the other/],
      [{ beats: { ...office, bear: { ninja: 'loses to' } } }, /disagrees with the field/],
      [
        [
          ['a', 'hits', 'b'],
          ['a', 'bites', 'b'],
          ['b', 'hits', 'c'],
          ['c', 'hits', 'a'],
        ],
        /"bites" .* follows another, "hits"/,
      ],
    ],
    ambiguities: [
      [
        [
          [0, 1],
          [-1, 0],
        ],
        /needs its gestures in order/,
      ],
      [{ bear: { ninja: 'win', hunter: 'lsoe' }, ninja: { hunter: 'win' } }, /did you mean "lose"/],
      [{ ...office, bear: { ninja: 2 } }, /"2", .* does not say who wins/],
      [
        lines('bear beats ninja', 'ninja beats hunter', 'bear runs from hunter'),
        /^3: "runs from", .* does not say who wins/,
      ],
      [
        lines('bear beats ninja', 'ninja beats hunter', 'bear does not beat hunter'),
        /^3: "does not beat"/,
      ],
      [lines('old well drowns ninja', 'bear beats ninja'), /^1: It is not clear who beats whom/],
      [lines('0,1,-1', '-1,0,1', '1,-1,0'), /No rules were found/],
      [lines('rock = scissors', 'paper = rock', 'scissors = paper'), /No rules were found/],
      [{ beats: { bear: { ninja: 'Ninja hits bear' } } }, /each beat the other/],
      [lines('bear;ninja;hunter', '1;-1;', ';1;-1', '-1;;1'), /No rules were found/],
      ['rock paper scissors', /No rules were found/],
      ['rock -> scissors -> paper -> rock', /No rules were found/],
      ['Our rules\n{"a":["b"]}', /No rules were found/],
      [{ ...office, bear: { ninja: 'It is a tie!' } }, /does not say who wins/],
      [lines('bear', 'ninja', 'hunter'), /No rules were found/],
    ],
    tables: [
      [lines('move,beats,points', ',pike,2', ',otter,1'), /^2: A gesture has an empty name/],
      [table('bear,0,1,-1', 'ninja,-1,0,1'), /^1: The column "hunter" has no row/],
      [table('bear,0,1,-1', 'ninja,-1,0,1', 'huntr,1,-1,0'), /^4: .*did you mean "hunter"/],
      [
        table('bear,0,1,-1', 'ninja,-1,0,1', 'hunter,1,-1,0', 'cook,1,1,1'),
        /^5: There is no gesture "cook"/,
      ],
      [
        table('bear,0,1,-1', 'ninja,-1,0,1', 'hunter,1,-1,0', 'bear,0,1,-1'),
        /^5: The row "bear" is given twice/,
      ],
      [
        table('bear,0,1,-1,1', 'ninja,-1,0,1', 'hunter,1,-1,0'),
        /^2: The row "bear" has too many cells/,
      ],
      [
        table('bear,0,1,', 'ninja,-1,0,1', 'hunter,,-1,0'),
        /"bear" against "hunter" has no outcome/,
      ],
      [table('bear,1,1,-1', 'ninja,-1,0,1', 'hunter,1,-1,0'), /^2: .*always ties with itself/],
      [
        table('bear,tie,wni,lose', 'ninja,lose,tie,win', 'hunter,win,lose,tie'),
        /^2: "wni", in row "bear", column "ninja",/,
      ],
      [lines('  B N H', 'B 0 1 -1', 'N -1 1', 'H 1 -1 0'), /^3: The row "N" has too few cells/],
      [{ gestures, matrix: [[0, 1, -1]] }, /1 row for 3 gestures/],
    ],
    syntax: [
      ["{\n'bear': ['ninja'] }", /^2: .*double quotes/],
      ['{ "bear": ["ninja"]', /ends too soon/],
      ['{ "bear": ["ninja],\n"ninja": [] }', /^1: The closing quote/],
      ['{ "a": ["b"] }\n{ "c": ["d"] }', /^2: .*after the end/],
    ],
    pong: [
      [pong(), /needs a list of plays/],
      [pong({ code: 'A', opponentLoses: 1, throwerLoses: 1 }), /both sides/],
      [pong({ code: 'A', opponentLoses: 1.5 }), /whole number/],
      [pong({ code: 'A', throwerLoses: -1 }), /0 or more/],
      [pong({ code: 'A', oponentLoses: 1 }), /did you mean "opponentLoses"/],
      [pong({ code: 'A B', opponentLoses: 1 }), /1 to 8 of/],
      [pong({ code: '', opponentLoses: 1 }), /has no code/],
      [pong({ code: null, opponentLoses: 1 }), /has no code/],
      [pong({ opponentLoses: 1 }), /has no code/],
      [pong({ code: 'A', opponentLoses: 1 }, { code: 'A', throwerLoses: 1 }), /"A" is given twice/],
      [{ ...pong({ code: 'A', opponentLoses: 1 }), overshoot: 'lose' }, /"void" or "win"/],
    ],
  }),
)('one mistake gives one problem: %s', (_, cases) => {
  test.each(cases)('%j', (file, pattern) => expectProblems(file, [pattern]));
});

describe('limits', () => {
  const plays = (count) => pong(...many(count).map((code) => ({ code, opponentLoses: 1 })));

  test.each([
    ['gestures', 255, (count) => ({ gestures: many(count), unlisted: 'tie' })],
    ['characters', 40, (count) => ({ ...cycle, gestures: ['a', 'b', '🔫'.repeat(count)] })],
    ['plays', 32, plays],
  ])('%s: %d and no more', (_, most, fileWith) => {
    expectProblems(fileWith(most), []);
    expectProblems(fileWith(most + 1), [`at most ${most}`]);
  });

  test('a chain of too many gestures', () => {
    expectProblems(many(400_001).join(' > '), ['at most 255']);
  });

  test('gestures that only lists of losers name count too', () => {
    expectProblems({ top: many(1000) }, ['at most 255']);
  });

  test.each(['[', '{"a":'])('deep nesting with %s', (opening) => {
    expectProblems(opening.repeat(500_000), [/nested too deeply/]);
  });

  test('a flood of problems is cut short, and says so', () => {
    const problems = problemsIn({ gestures, beats: { bear: many(5000) } });
    expect(problems).toHaveLength(1001);
    expect(problems.at(-1)).toMatch(/stops here/);
  });

  test.each([
    [' \n', /is empty/],
    ['PK\x03\x04\0\0', /is not text.*CSV/],
    ['x'.repeat(4 * 2 ** 20 + 1), /at most 4 MB/],
  ])('unusable input %#', (text, pattern) => {
    expect(() => read(text)).toThrow(pattern);
    expect(() => read(text)).toThrow(InputError);
  });
});

test('a setting may be typed in full-width letters', () => {
  expectProblems({ gestures, cycle: 'ｎｅｘｔ' }, []);
});

describe('codes', () => {
  const codesIn = (text) => orRulesError(() => parseRules(text)).problems.map(({ code }) => code);

  test.each([
    ['unquoted', '{ bear: 1 }'],
    ['no-rules', 'Hello there'],
    ['limit', JSON.stringify({ gestures: many(256), unlisted: 'tie' })],
  ])('%s', (code, text) => expect(codesIn(text)).toEqual([code]));

  test("a user's words in a message do not change how the file is read", () => {
    expectProblems('{ "a": ["b"], "b": ["c"], "c": ["a"] } "double quotes"', [/after the end/]);
  });
});
