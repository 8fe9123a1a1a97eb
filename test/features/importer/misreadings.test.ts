import { describe, expect, test } from 'vitest';
import { assumedIn, lines, OFFICE_WINS, problemsIn, read, wins } from './support.js';

const ROWS = ['bear,T,W,L', 'ninja,L,T,W', 'hunter,W,L,T'];
const cornered = (corner) => [`${corner},bear,ninja,hunter`, ...ROWS];
const TABLE = cornered('');
const WINNERS = ['bear,tie,bear,hunter', 'ninja,bear,tie,ninja', 'hunter,hunter,ninja,tie'];
const SENTENCES = ['bear beats ninja', 'ninja beats hunter', 'hunter beats bear'];
const captioned = (top, side) =>
  lines(
    `,,${top}`,
    `,${TABLE[0]}`,
    ROWS.map((row, at) => `${at ? '' : side},${row}`),
  );
const each = (entry) => ({ bear: entry('ninja'), ninja: entry('hunter'), hunter: entry('bear') });

describe.each(
  Object.entries({
    'two tables': [
      [lines(TABLE, '', TABLE), /two tables, on line 1 and line 6/],
      [lines(',a,b', 'a,0,1', 'b,-1,0', 'New', TABLE), /on line 1 and line 5/],
      [lines(TABLE, '  a  b', 'a  0  1', 'b  -1  0'), /on line 1 and line 5/],
      [lines(TABLE, 'winner,loser', 'cook,bear'), /on line 1 and line 5/],
    ],
    'rules among titles and footnotes': [
      [lines(TABLE, 'ninja beats bear'), /^5: .*each beat the other/],
      [lines('Note: bear mauls ninja and hunter', TABLE), /each beat the other/],
      [lines(TABLE, 'cook poisons bear'), /^5: There is no gesture "cook"/],
      [lines(TABLE, 'bear loses to old cook'), /^5: There is no gesture "old cook"/],
      [lines('Dynamite beats everything', TABLE), /^1: It is not clear/],
      [
        lines('cook beats bear', 'winner,loser', 'bear,ninja'),
        /"cook" against "ninja" has no outcome/,
      ],
      [lines('Dynamite blows up everything', SENTENCES), /^1: It is not clear/],
    ],
    'verbs that cannot be a win': [
      [lines('bear obeys ninja', SENTENCES.slice(1)), /"obeys".*does not say who wins/],
    ],
    'the cause, and not its echoes': [
      [lines(TABLE[0], 'bear,-,1,0', 'ninja,0,-,1', 'hunter,1,0,-'), /1 and 0 but no -1/],
      [lines(',X,Y,Z', ROWS), /columns \("X", "Y" and "Z"\) and rows \("bear", .* different moves/],
      [
        lines('player1,player2,result', 'bear,ninja,maybe', 'ninja,hunter,win', 'hunter,bear,win'),
        /^2: "maybe" is not an outcome/,
      ],
      [lines('P1/P2,a,b', 'a,tie,P3', 'b,,tie'), /^2: "P3", in row "a", column "b"/],
    ],
  }),
)('refused: %s', (_, cases) => {
  test.each(cases)('%j', (file, pattern) => {
    expect(problemsIn(file)).toEqual([expect.stringMatching(pattern)]);
  });
});

test.each([
  'Bear Ninja Hunter',
  'Bear vs Ninja',
  'Row beats column',
  'What beats bear?',
  'Rules for bear',
  'Bear ties with itself',
  'Fun for everyone',
  'Example: bear beats ninja',
  'W means that bear beats ninja',
  'Winners',
  '# ninja beats bear',
])('%j above or below a table changes nothing', (aside) => {
  expect(read(lines(aside, TABLE))).toEqual(read(lines(TABLE)));
  expect(read(lines(TABLE, aside))).toEqual(read(lines(TABLE)));
});

test.each([
  lines(cornered('You \\ Opponent')),
  captioned('Loser', 'Winner'),
  lines(',,Winner', TABLE[0], WINNERS),
  lines(TABLE.slice(0, 2), TABLE[0], TABLE.slice(2)),
  lines('Bear Ninja Hunter', SENTENCES),
  lines(SENTENCES, 'bear ties bear', 'hunter ties hunter', 'ninja ties ninja'),
  lines('- **Bear** beats *ninja*', '- `Ninja` beats **hunter**', '- **Hunter** beats **bear**'),
  lines('Bear wins against ninja, but loses to hunter.', 'Ninja beats hunter.'),
  lines('Our game', 'bear > ninja > hunter > bear'),
  lines('bear,bear,0', 'bear,ninja,1', 'bear,hunter,-1', 'ninja,hunter,1', 'hunter,ninja,-1'),
  each((loser) => ({ [loser]: { result: 'win', message: 'Well done' } })),
  lines(TABLE[0], 'bear,,mauls,', 'ninja,,,ambushes', 'hunter,shoots,,'),
  lines('Bear: beats ninja', 'Ninja: beats hunter', 'Bear loses to: hunter'),
  lines('Rules', '```', JSON.stringify(each((loser) => [loser])), '```'),
  lines('Bear', '- beats:', '  - ninja', '- loses to:', '  - hunter', '', 'Ninja beats hunter'),
  each((loser) => ({ beats: `mauls ${loser}` })),
  { beats: each((loser) => ({ bear: false, ninja: false, hunter: false, [loser]: true })) },
  'const beats = { "be\\u0061r": "ninja", ninja: "hunter", hunter: "bear" };',
  each((beats) => ({ beats, sound: 'a.mp3', className: 'big' })),
  { beats: each((loser) => ({ [loser]: 'befriends' })) },
])('%j is the office game', (file) => {
  expect(wins(read(file))).toEqual(OFFICE_WINS);
});

test.each([
  lines('bear beats ninja and cook', 'ninja beats cook', 'cook beats nothing'),
  lines('BEAR MAULS NINJA, SITS ON COOK.', 'NINJA SCARES COOK.'),
  lines('bear mauls ninja, eats cook', 'ninja scares cook'),
  lines('Gesture,Beats 1,Beats 2', 'bear,ninja,cook', 'ninja,cook,', 'cook,,'),
])('%j has three gestures in a line', (file) => {
  expect(wins(read(file))).toEqual(['bear>cook', 'bear>ninja', 'ninja>cook']);
});

test('a bare map may list losers in one text', () => {
  const lists = { a: ['b', 'c'], b: ['c', 'd'], c: ['d', 'e'], d: ['e', 'a'], e: ['a', 'b'] };
  const texts = Object.entries(lists).map(([name, losers]) => [name, losers.join(', ')]);
  expect(read(Object.fromEntries(texts))).toEqual(read(lists));
});

test('"nothing" is a gesture where it cannot mean none', () => {
  const game = read(lines('bear beats ninja and nothing', 'ninja beats nothing'));
  expect(game.gestures).toEqual(['bear', 'ninja', 'nothing']);
});

describe('a direction is stated, or its assumption comes with the game', () => {
  const BACKWARDS = ['bear>hunter', 'hunter>ninja', 'ninja>bear'];
  const listed = each((loser) => [loser]);

  test.each([
    [lines(SENTENCES)],
    [{ beats: listed }],
    [{ gestures: ['bear', 'ninja', 'hunter'], cycle: 'next' }],
    [each((beats) => ({ beats, rounds: 3, next: 'bear' }))],
    [lines(TABLE[0], WINNERS)],
    [lines(TABLE, 'Example: bear beats ninja')],
    [lines('winner,loser', 'bear,ninja', 'ninja,hunter', 'hunter,bear')],
  ])('%j states it', (file) => {
    expect(wins(read(file))).toEqual(OFFICE_WINS);
    expect(assumedIn(file)).toBeUndefined();
  });

  test.each([
    [listed, 'each name beats what follows it', OFFICE_WINS],
    [Object.entries(each((loser) => loser)), 'each name beats what follows it', OFFICE_WINS],
    [each((prey) => ({ prey, size: 3 })), 'each name beats what follows it', OFFICE_WINS],
    [each((weak) => ({ weak })), 'each name loses to what follows it', BACKWARDS],
    [
      lines('Loses to', 'bear: ninja', 'ninja: hunter', 'hunter: bear'),
      'each name loses to what follows it',
      BACKWARDS,
    ],
    [
      each((loser) => ({ [loser]: 'win' })),
      'each result is that of the first of its pair',
      OFFICE_WINS,
    ],
    [lines('bear befriends ninja', SENTENCES.slice(1)), '"befriends" is a win', OFFICE_WINS],
    [lines(TABLE), 'the row wins', OFFICE_WINS],
    [lines(cornered('Opponent \\ You')), 'the column wins', BACKWARDS],
    [lines(cornered('defender/attacker')), 'the column wins', BACKWARDS],
    [lines(cornered('loser \\ winner')), 'the column wins', BACKWARDS],
    [lines(cornered('You → / Opponent ↓')), 'the column wins', BACKWARDS],
    [captioned('Winner', ''), 'the column wins', BACKWARDS],
    [captioned('', 'Loser'), 'the column wins', BACKWARDS],
    [lines('The column wins', TABLE), 'the column wins', BACKWARDS],
    [lines('Results for the player along the top', TABLE), 'the column wins', BACKWARDS],
    [lines('Each cell names the loser', TABLE[0], WINNERS), 'each cell names the loser', BACKWARDS],
  ])('%j: %s', (file, that, expected) => {
    expect(wins(read(file))).toEqual(expected);
    const assumption = assumedIn(file);
    expect(assumption.that).toBe(that);
    expect(expected).toContain(`${assumption.winner}>${assumption.loser}`);
  });
});
