import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMAT_IDS } from '#report/formats.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { tablesAsJson } from '#features/grading/report/tables.js';
import { gamesIn, verifyText } from '#features/grading/tables.js';
import { writeFiles, zipped } from '../../support/class.js';
import { fixture, home, throwdown } from '../../support/command.js';
import { gameCalled } from '../../support/matches.js';

const GAMES = gamesIn(builtInKeeper());
const verify = (text, games = GAMES) => tablesAsJson(verifyText('text', text, games));
const sample = (name) => readFileSync(fixture(`tables/${name}.txt`), 'utf8');
const problemsOf = (text) =>
  verify(text).flatMap(({ problems }) => problems.map((problem) => problem.text));

const right = (game, computerWins, playsBestMix = true) => ({
  game,
  ok: true,
  rounds: 100,
  computerWins,
  friendWins: 100 - computerWins,
  playsBestMix,
});
const wrong = (kind, text) => ({ ok: false, problems: [{ kind, text }] });

test.each([
  ['as-pasted', [{ ...right('rps', 57), line: 3 }]],
  ['four-games', [right('rps', 48), right('rpskl', 52), right('rpsfw', 49), right('rpmfw', 50)]],
  ['wrong-total', [wrong('total', 'Row P adds up to 10, not 12.')]],
  [
    'signs-reversed',
    [
      wrong(
        'signs',
        "The signs are from the Friend's side: with the Computer in the rows, its wins should be positive.",
      ),
    ],
  ],
  ['monkey-beats-fire', [wrong('tie', 'Monkey against fire is a tie, but its cell is 4.')]],
  [
    'ties-as-rounds',
    [wrong('rounds', 'The cells hold 68 rounds, not 100; ties were probably counted as rounds.')],
  ],
  ['uniform-thinker', [right('rpsfw', 51, false)]],
])('%s.txt gets its verdict', (name, verdicts) => {
  expect(verify(sample(name))).toMatchObject(verdicts);
});

const TABLE = 'R P S Tot\nR 0 -15 19 4\nP 17 0 -13 4\nS -15 21 0 6\nTot 2 6 6 14/100\n';

test.each([
  ['on one line', TABLE.replaceAll('\n', ' ')],
  ['a cell a line', TABLE.replaceAll(' ', '\r')],
  ['without room for the signs', TABLE.replaceAll(' -', '-')],
  ['with signs apart', TABLE.replaceAll(' -', '  - ').replace('19', '+19')],
  [
    "with a word processor's dashes and spaces",
    TABLE.replaceAll('-', '–').replaceAll(' ', '\u00a0'),
  ],
  ['in colour', TABLE.replace(/-\d+/g, '\x1b[31m$&\x1b[0m')],
  ['in a comment', TABLE.replace(/^/gm, ' * ')],
  ['with line numbers', TABLE.replace(/^(?=.)/gm, '12: ')],
  ['with dashes for ties', TABLE.replaceAll(' 0', ' -')],
  ['with nothing for ties', TABLE.replaceAll(' 0', '  ')],
  ['with empty cells for ties', TABLE.replaceAll(' ', ';').replaceAll(';0', ';')],
  ['beneath a title of the same names', `Rock Paper Scissors\nFriend\n${TABLE}`],
  ['with other names for the totals', TABLE.replaceAll('Tot', 'Summe')],
  ['after a prompt', `Throw R, P or S: ${TABLE}`],
  ['beneath a title with more gestures', `Rock Paper Scissors Spock Lizard\n\n${TABLE}`],
  ['after a mention of another game', `I like Glico too.\n${TABLE}`],
  ['before other totals', `${TABLE}All 1, 2, 3 of 5 tests passed. Total 12 15 30 of 100 runs`],
  [
    'beside the counts of throws',
    `R P S Tot\nR 9 1 2 12\nP 1 9 2 12\nS 1 2 9 12\nTot 11 12 13 36\n${TABLE}`,
  ],
  ['with words for ties', TABLE.replace(' 0', ' N/A').replaceAll(' 0', ' tie')],
  ['with a dash after each label', TABLE.replace(/(?<=\n\w+) /g, ' - ')],
  [
    'with whose each heading is',
    TABLE.replace(/.+/, (row) => row.replace(/\b[RPS]/g, 'Friend $&')),
  ],
  ['with letters left out', TABLE.replace(/\bR\b/g, 'Rck').replace(/\bS\b/g, 'Sissors')],
  ['with its rounds in brackets', TABLE.replace('/100', ' (100 rounds)')],
  ['with losses in brackets', TABLE.replace(/-(\d+)/g, '($1)').replaceAll(' ', '\t')],
  ['with a minus after each loss', TABLE.replace(/-(\d+)/g, '$1-')],
  ['with a number in scientific notation', TABLE.replace('-13', '-1.3E+01')],
  ['with its corner beneath it', TABLE.replace(' 14/', '\nScore: 14/')],
  ['with none', TABLE.replaceAll('Tot', '')],
  ['with its rounds in words', TABLE.replace('/', ' out of ')],
  [
    'with long labels',
    TABLE.replace(/^R/gm, 'Rock (R)').replace(/\bP\b/g, '(P)aper').replace(/\bS\b/g, 'Scissor'),
  ],
  [
    'in another order',
    'S R P Total\nP -13 17 0 4\nR 19 0 -15 4\nS 0 -15 21 6\nTotal 6 2 6 14 / 100',
  ],
  [
    'with the sides changed',
    'Computer\nR P S Tot\nFriend R 0 17 -15 2\nP -15 0 21 6\nS 19 -13 0 6\nTot 4 4 6 14/100',
  ],
  ['after the rules', `R P S\nR 0 -1 +1\nP +1 0 -1\nS -1 +1 0\n\n${TABLE}`],
  [
    'after counts of throws',
    `Rock Paper Scissors\nRock: 30 (30%)\nPaper: 40 (40%)\nScissors: 30 (30%)\n${TABLE}`,
  ],
  [
    'as a web page',
    `<html><table>${TABLE.replace(/.+/g, (row) => `<tr><td>${row.replaceAll(' ', '</td>\n<td>')}</td></tr>`)}`,
  ],
  ['as a typed answer', `<p>${TABLE.replaceAll(' ', '&nbsp;').replaceAll('\n', '<br>')}</p>`],
])('a table is read %s', (_, text) => {
  expect(verify(text)).toMatchObject([right('rps', 57)]);
  expect(verify(text.replace('19', '18'))).toMatchObject([{ ok: false, line: expect.any(Number) }]);
});

test("a row's total in brackets is a loss, and not the rounds", () => {
  const text = 'R P S Tot\nR 0 (7) 6 (1)\nP 30 0 (20) 10\nS (17) 20 0 3\nTot 13 13 (14) 12/100';
  expect(verify(text)).toMatchObject([right('rps', 56)]);
});

test.each([
  [TABLE.replace('P 17 0 -13 4\n', ''), ['There is no row for paper.']],
  [TABLE.replace('-13 4', '-13'), ['Row P has 3 numbers, not 4.']],
  [TABLE.replace(/Tot 2.*/, ''), ['There is no row of totals.']],
  [
    TABLE.replace('14/', '57/'),
    ["The corner is the Computer's net score, and the cells add up to 14, not 57."],
  ],
  [TABLE.replace(' 14/100', ''), ['The row of totals has 3 numbers, not 4.']],
  [TABLE.replace('/100', '/400'), ['The cells hold 100 rounds, not 400.']],
  [TABLE.replace('/100', '/90'), ['The cells hold 100 rounds, not 90.']],
  [
    'R P S Tot\nR 0 15 19 34\nP 17 0 13 30\nS 15 21 0 36\nTot 32 36 32 100/100',
    ["The cells have no signs; the Computer's losses should be negative."],
  ],
  [
    'R P S Tot\nR 0 15 19 34\nP 17 0 -13 4\nS -15 21 0 6\nTot 2 36 6 44/100',
    ['Rock against paper is a loss for the Computer, but its cell is 15.'],
  ],
  [
    `Glico\n${TABLE.replace('/100', '/30')}`,
    expect.arrayContaining([
      'Rock against scissors is worth 3 points each time, but its cell is 19.',
    ]),
  ],
  [
    TABLE.replaceAll('S', 'Z') + TABLE,
    [
      'A table ends here, but its headings and rows could not be matched with the gestures of a game.',
    ],
  ],
  ['I played rock, paper, scissors 100 times.', ['No summary table was found.']],
  ['%PDF-1.7', ['It is not plain text. Hand the tables in as a text file.']],
])('%j is wrong', (text, problems) => {
  expect(problemsOf(text)).toEqual(problems);
});

test('what was not checked, and what was guessed, is said', () => {
  expect(verify(TABLE.replace('/100', ''))).toMatchObject([
    { ok: true, notes: [expect.stringContaining('how many rounds')] },
  ]);
  const glico = 'R P S Tot\nR 0 -6 3 -3\nP 6 0 0 6\nS 0 0 0 0\nTot 6 -6 3 3/3';
  expect(verify(glico)).toMatchObject([
    {
      game: 'rps',
      ok: false,
      notes: [expect.stringContaining('As a table of Glico it would be right')],
    },
  ]);
  expect(verify(glico, { ...GAMES, chosen: gameCalled('glico') })).toMatchObject([
    {
      game: 'glico',
      ok: true,
      playsBestMix: null,
      notes: ['It is a table of 3 rounds, not the usual 100.'],
    },
  ]);
});

const STYLES = [
  (row) => row.map((cell) => String(cell).padStart(9)).join(''),
  (row) => row.join(' '),
  (row) => row.join(','),
  (row) => row.join('\t'),
  (row) => `| ${row.join(' | ')} |\n+${'-----+'.repeat(row.length)}`,
];

/** A right table of a main game, as a grid of cells, and a way to write it. */
const anyTable = fc.constantFrom('rps', 'rpskl', 'rpsfw', 'rpmfw').chain((id) => {
  const { matrix, keys, gestures } = gameCalled(id);
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const counts = fc.array(fc.nat(20), { minLength: keys.length ** 2, maxLength: keys.length ** 2 });
  return fc
    .tuple(counts, fc.constantFrom(keys, gestures), fc.constantFrom(...STYLES))
    .map(([thrown, labels, style]) => {
      const cells = matrix.map((row, a) =>
        row.map((sign, b) => sign * thrown[a * keys.length + b] || 0),
      );
      const figures = [...cells, keys.map((_, b) => sum(cells.map((row) => row[b])))].map((row) => [
        ...row,
        sum(row),
      ]);
      const write = (values, rounds) => {
        const rows = values.map((row, at) => [labels[at] ?? 'Tot', ...row]);
        rows.at(-1).push(`${rows.at(-1).pop()}/${rounds}`);
        return [['', ...labels, 'Tot'], ...rows].map(style).join('\n');
      };
      return { id, figures, rounds: sum(cells.flat().map(Math.abs)), write };
    });
});

test('a right table is never failed, and one planted error is always found', () => {
  const change = fc.integer({ min: -30, max: 30 }).filter(Boolean);
  fc.assert(
    fc.property(
      anyTable,
      fc.nat(),
      fc.nat(),
      change,
      ({ id, figures, rounds, write }, a, b, by) => {
        expect(verify(write(figures, rounds))).toMatchObject([{ game: id, ok: true, rounds }]);

        const [row, column] = [a % figures.length, b % figures.length];
        const value = figures[row][column];
        const withCell = (cell) => figures.with(row, figures[row].with(column, cell));
        // A program adds up what it prints, so its wrong cell comes with totals that agree.
        const last = figures.length - 1;
        const addedUp = (step) =>
          figures.map((cells, r) =>
            cells.map((cell, c) =>
              [row, last].includes(r) && [column, last].includes(c) ? cell + step : cell,
            ),
          );
        const planted = [
          write(withCell(value + by), rounds),
          write(figures, rounds + Math.abs(by)),
          write(addedUp(by), rounds),
          ...(value === 0
            ? []
            : [write(withCell(-value), rounds), write(addedUp(-2 * value), rounds)]),
        ];
        for (const text of planted)
          expect(verify(text), text).toMatchObject([{ game: id, ok: false }]);
      },
    ),
    { numRuns: 300, seed: 19 },
  );
});

test.each(['rps', 'rpmfw', 'glico', 'undercut', 'rps9', 'rps101'])(
  'our own summary of %s is right in every format',
  (game) => {
    for (const rounds of game === 'rps101' ? [3, 60] : [100]) {
      const simulate = (format) =>
        throwdown(['simulate', game, '--seed', '2', '--rounds', `${rounds}`, '--format', format])
          .stdout;
      const json = simulate('json');
      const { computerWins } = JSON.parse(json);
      expect(verify(`Twice:\n${json}${json}`)).toMatchObject([{ line: 2, ok: true }, { ok: true }]);
      for (const format of FORMAT_IDS) {
        expect(verify(simulate(format)), format).toMatchObject([
          { game, ok: true, rounds, computerWins },
        ]);
      }
    }
  },
);

test('verify reads files and a pipe, and exits with 1 for a wrong table or none', () => {
  const [good, bad] = ['uniform-thinker', 'wrong-total'].map((name) =>
    fixture(`tables/${name}.txt`),
  );
  expect(throwdown(['verify', good])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(
      "did not play the best mix, 1:1:1:3:3 (Pearson's statistic is 27.6)",
    ),
  });
  expect(throwdown(['verify', good, bad]).status).toBe(1);
  expect(throwdown(['verify', good, '--game', 'rps'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No summary table of Rock, Paper, Scissors'),
  });
  expect(throwdown(['verify', 'nowhere']).status).toBe(2);
  expect(throwdown(['verify'], { input: TABLE }).stdout).toMatch(/^PASS: .* \(line 1\)\n/);
  expect(
    throwdown(['verify', '--format', 'csv'], { input: Buffer.from(`\ufeff${TABLE}`, 'utf16le') })
      .stdout,
  ).toBe(
    `file,line,game,ok,rounds,computerWins,friendWins,problems,playsBestMix,notes\n"'-",1,rps,true,100,57,43,,true,\n`,
  );
});

test("verify checks each student's files in an export", async () => {
  writeFiles(join(home(), 'class'), {
    'ann_1_10_report.txt': sample('four-games'),
    'ann_1_11_Game.java': 'System.out.println("R P S Tot");',
    'bo_2_12_work.zip': await zipped({ 'work/out.md': sample('wrong-total') }),
    'cy_3_13_report.pdf': '%PDF-1.7',
    'di_4_14_notes.txt': 'Sorry',
  });
  writeFileSync(join(home(), 'class/ed_5_text.html'), `<div><pre>${TABLE}</pre></div>`);
  const { status, stdout } = throwdown(['verify', '--export', 'class', '--feedback', 'pages']);
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(0, 10)).toEqual([
    'Submission  Id  Right  Result',
    'ann         1   4/4    Right: rps, rpskl, rpsfw and rpmfw.',
    'bo          2   0/1    Wrong: rps.',
    'cy          3   0/0    "report.pdf" is not plain text. Hand the tables in as a text file.',
    'di          4   0/0    No summary table was found. The submission holds "notes.txt".',
    'ed          5   1/1    Right: rps.',
    '',
    'FAIL: Rock, Paper, Scissors (bo, work.zip/work/out.md, line 2)',
    '  Row P adds up to 10, not 12.',
    "  The Computer's throws fit the best mix, 1:1:1.",
  ]);
  expect(readFileSync(join(home(), 'pages/bo_2.md'), 'utf8')).toContain(
    '- Row P adds up to 10, not 12.',
  );
  const rows = parse(throwdown(['verify', '--export', 'class', '--format', 'csv']).stdout, {
    columns: true,
  });
  expect(rows.map(({ id, ok }) => `${id} ${ok}`).join()).toBe(
    '1 true,1 true,1 true,1 true,2 false,3 false,4 false,5 true',
  );
});
