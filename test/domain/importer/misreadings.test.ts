import { describe, expect, test } from 'vitest';
import { OFFICE_WINS, problemsIn, read, wins } from './support.js';

const lines = (...rows) => rows.flat().join('\n');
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
      [lines(TABLE, 'cook poisons bear'), /^5: "cook poisons bear" reads like a rule/],
      [lines(TABLE, 'bear loses to old cook'), /^5: .*reads like a rule/],
      [lines('Dynamite beats everything', TABLE), /^1: .*reads like a rule/],
      [lines('cook beats bear', 'winner,loser', 'bear,ninja'), /^1: .*reads like a rule/],
      [lines('Dynamite blows up everything', SENTENCES), /^1: It is not clear/],
    ],
    'labels that turn a table round': [
      [lines(cornered('Opponent \\ You')), /^1: .*the column wins/],
      [lines(cornered('defender/attacker')), /^1: .*the column wins/],
      [lines(cornered('You → / Opponent ↓')), /^1: .*the column wins/],
      [captioned('Winner', ''), /^1: .*the column wins/],
      [captioned('', 'Loser'), /^3: .*the column wins/],
      [lines('Results for the player along the top', TABLE), /^1: .*the column wins/],
      [lines('Each cell names the loser', TABLE[0], WINNERS), /^1: .*name the loser/],
    ],
    'verbs that take no side, or the other': [
      [lines('bear befriends ninja', SENTENCES.slice(1)), /"befriends".*does not say who wins/],
      [lines('bear obeys ninja', SENTENCES.slice(1)), /"obeys".*does not say who wins/],
      [{ bear: { ninja: 'counter' } }, /"counter".*does not say who wins/],
      [lines(SENTENCES, 'bear beats ninja but not hunter'), /^4: .*"not hunter"/],
    ],
    'the cause, and not its echoes': [
      [lines(TABLE[0], 'bear,-,1,0', 'ninja,0,-,1', 'hunter,1,0,-'), /1 and 0 but no -1/],
      [lines(',B,N,H', ROWS), /^1: The columns are called "B", "N" and "H", but the rows "bear"/],
      [lines('P1/P2,a,b', 'a,tie,P1', 'b,,tie'), /^2: "P1", in row "a", column "b"/],
      [
        [
          { id: 1, title: 'bear', compares: [2] },
          { id: 2, title: 'ninja' },
        ],
        /no field "compares"/,
      ],
      [
        JSON.stringify(
          each((beats) => ({ beats, points: 1 })),
          null,
          1,
        ),
        /^4: There is no field "points".* also on lines 8 and 12\.$/,
      ],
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
