import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { writeGame } from '#domain/pong/notation.js';
import { asText } from '#report/text.js';
import {
  gradeForGradescope,
  gradesAsCsv,
  gradesAsJson,
} from '#features/grading/report/gradebook.js';
import { gradesReport } from '#features/grading/report/grades.js';
import { gradeAll } from '#features/grading/run.js';
import { submissionsAt } from '#features/grading/submissions/find.js';
import { asListing, buggyGames, mostPlays, partyPong } from '../../domain/pong/reference.js';
import { home } from '../../support/command.js';

const WRONG_SIDE = {
  kind: 'play-effect',
  code: 'X',
  team: 2,
  loss: { opponentLoses: 1, throwerLoses: 0 },
};
const WRONG_SIDE_TEXT = '2:X takes a cup from Team 1; it should cost Team 2 its own.';

/** A submission is a shell script, beside the listings of a program with some bugs. */
function submit(name, { run = 'cat $1.txt', build = '', bugs = [] } = {}) {
  const folder = join(home(), name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'run.sh'), run);
  writeFileSync(join(folder, 'build.sh'), build);
  for (let cups = 0; cups <= 4; cups++) {
    writeFileSync(join(folder, `${cups}.txt`), asListing(buggyGames(partyPong, cups, bugs)));
  }
  return folder;
}

function grade(folders, options = {}, onProgress = () => {}) {
  const commands = { run: 'sh run.sh {cups}', build: 'sh build.sh' };
  const assignment = { rules: partyPong, cups: [0, 1, 2, 3], timeout: 60, lenient: false };
  return gradeAll(
    submissionsAt(folders),
    { ...assignment, ...commands, ...options },
    { jobs: 2, onProgress },
  );
}

test.each([
  [{}, 'pass pass pass pass', ''],
  [{ run: 'cat $1.txt; echo Press Enter; read -r line' }, 'pass pass pass pass', ''],
  [{ build: 'mv 3.txt built', run: 'cat $1.txt || cat built' }, 'pass pass pass pass', ''],
  [{ bugs: [WRONG_SIDE] }, 'pass pass fail fail', WRONG_SIDE_TEXT],
  [{ run: 'sed "s/ $//" $1.txt' }, 'fail fail fail fail', 'The trailing space is missing.'],
  [
    { run: 'cat 3.txt' },
    'fail fail fail pass',
    'Each team starts with 3 cups, whatever number is given.',
  ],
  [{ run: 'cat $(($1 + 1)).txt' }, 'fail fail fail fail', 'Each team starts with 1 cup too many.'],
  [
    { run: 'sed "s/^Team 1 Wins: $/Team 2 Wins: /" $1.txt' },
    'fail pass pass pass',
    'Wrong for 0 cups (1 missing and 1 illegal).',
  ],
  [
    { bugs: [WRONG_SIDE], run: 'sed "s/^Team 1 Wins: $/Team 2 Wins: /" $1.txt' },
    'fail pass fail fail',
    `${WRONG_SIDE_TEXT} Wrong for 0 cups (1 missing and 1 illegal).`,
  ],
  [
    { run: 'if [ $1 = 3 ]; then grep -v X 3.txt; else cat $1.txt; fi' },
    'pass pass pass fail',
    'Wrong for 3 cups (131 missing).',
  ],
  [
    { bugs: [WRONG_SIDE], run: 'cat $1.txt; [ $1 != 1 ]' },
    'pass crash fail fail',
    `${WRONG_SIDE_TEXT} With 1 cup it crashes with exit status 1.`,
  ],
  [{ run: '' }, 'fail fail fail fail', 'It prints no games.'],
  [
    { run: 'read -r n; cat "$n.txt"' },
    'crash crash crash crash',
    'It waits for input, and is given none.',
  ],
  [
    { run: 'read -r n; cat 0.txt' },
    'pass fail fail fail',
    'With 1 to 3 cups it waits for input, and is given none.',
  ],
  [{ build: 'exit 2' }, 'build build build build', 'The build fails with exit status 2.'],
])('%j gets %s', async (submission, statuses, comment) => {
  const [, row] = parse(gradesAsCsv(await grade([submit('ada', submission)])).join('\n'));
  const passed = String(statuses.split('pass').length - 1);
  expect(row.slice(0, -1)).toEqual(['ada', passed, '4', ...statuses.split(' ')]);
  expect(row.at(-1).replace(/ \[.*/, '')).toBe(comment);
});

test.each([
  [{ run: 'cat 2.txt; sleep 60' }, 0.05, 'timeout', 'It does not finish in 0.05 s.'],
  [{ run: 'yes' }, 60, 'timeout', 'It prints far too much, perhaps for ever, and was stopped.'],
  [
    { run: 'cat /dev/zero' },
    60,
    'timeout',
    'It prints far too much, perhaps for ever, and was stopped.',
  ],
  [{ build: 'sleep 60' }, 0.01, 'build', 'The build does not finish in 0.06 s.'],
])('%j is stopped', async (submission, timeout, status, reason) => {
  const build = submission.build && 'sh build.sh';
  const [{ runs }] = gradesAsJson(
    await grade([submit('ada', submission)], { cups: [2], timeout, build }),
  );
  expect(runs).toMatchObject([{ cups: 2, status, reason, ok: false, diagnosis: [] }]);
});

test('a class is reported in the order given, with the stderr of those that failed', async () => {
  const folders = [
    submit('zoe', { run: 'printf "Oops\\033[2J\\n" >&2; exit 3' }),
    submit('=$(touch x)'),
    submit('bo', { bugs: [WRONG_SIDE] }),
    submit('cy', { build: 'seq 30; exit 1' }),
  ];
  const shares = [];
  const grades = await grade(folders, { cups: [2, 3] }, (share) => shares.push(share * 8));
  expect(shares).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(asText(gradesReport(grades))).toEqual([
    'Submission   Passed  Result',
    'zoe             0/2  It crashes with exit status 3.',
    '=$(touch x)     2/2  Passes.',
    `bo              0/2  ${WRONG_SIDE_TEXT}`,
    'cy              0/2  The build fails with exit status 1.',
    '',
    'zoe, 2 cups',
    '  It crashes with exit status 3.',
    '  | Oops\\u001b[2J',
    '',
    'bo, 2 cups',
    '  The games are wrong: 5 missing and 7 illegal.',
    '  | Line 8:   "Team 1 Wins: 1:A 2:X 1:A "',
    '  | Expected: "Team 1 Wins: 1:A 2:X "',
    '  | Turn 3 comes after the game is over.',
    '',
    'cy, build',
    '  The build fails with exit status 1.',
    ...[1, '...', 23, 24, 25, 26, 27, 28, 29, 30].map((line) => `  | ${line}`),
    '',
    '1 of 4 submissions passed every run.',
  ]);
  expect(gradesAsCsv(grades)[2]).toBe(`"'=$(touch x)",2,2,pass,pass,`);
  expect(gradesAsJson(grades)[2].diagnosis).toEqual([
    { kind: 'play-effect', play: '2:X', text: WRONG_SIDE_TEXT },
  ]);
});

test('Gradescope gets a test for each number of cups', async () => {
  const [result] = await grade([submit('ada', { bugs: [WRONG_SIDE] })], { cups: [1, 2] });
  expect(gradeForGradescope(result)).toMatchObject({
    output: `Passed 1 of 2. ${WRONG_SIDE_TEXT}`,
    tests: [
      { name: '1 cup', score: 1, max_score: 1, status: 'passed' },
      { name: '2 cups', score: 0, status: 'failed', output: expect.stringContaining('FAIL') },
    ],
  });
});

test('folders of the same name are told apart by their paths', () => {
  const folders = [submit('ada/src'), submit('bo/src')];
  expect(submissionsAt(folders).map(({ name }) => name)).toEqual(folders);
});

test('a run gets no diagnosis that a larger run disproves', async () => {
  const run = 'sed "s/^Team 1 Wins: $/Team 2 Wins: /" $1.txt';
  const folder = submit('ada', { run });
  const shown = async (cups) => asText(gradesReport(await grade([folder], { cups }))).join('\n');
  expect(await shown([0])).toContain('named as the winner');
  expect(await shown([0, 1])).not.toContain('named as the winner');
});

test('a search for a cause that was cut short is mentioned beside the grade', async () => {
  const folder = submit('ada');
  const lines = new Catalogue(mostPlays, 50).slice(0n, 500).map(writeGame);
  writeFileSync(join(folder, '50.txt'), asListing(lines));
  const [, row] = gradesAsCsv(await grade([folder], { rules: mostPlays, cups: [50] }));
  expect(row).toMatch(/Wrong for 50 cups .* The search for a cause was cut short/);
});
