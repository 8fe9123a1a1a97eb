import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { Contents } from '#features/grading/submissions/contents.js';
import { readExport } from '#features/grading/submissions/find.js';
import { filesInZip } from '#features/grading/submissions/zip.js';
import { exportsOf, STUDENTS, writeFiles, zipped } from '../../support/class.js';
import { home, throwdown } from '../../support/command.js';

const MB = 2 ** 20;

async function saved(name, files) {
  const path = join(home(), name);
  if (name.endsWith('.zip')) writeFileSync(path, await zipped(files));
  else writeFiles(path, files);
  return path;
}

/** Each student's name and id, and the text of each of their files. */
async function read(name, files) {
  const { submissions } = await readExport(await saved(name, files));
  return Promise.all(
    submissions.map(async (submission) => {
      const contents = await Contents.of(submission);
      const texts = await Promise.all(
        contents.files.map(async (file) => [
          file.path.replace('p6.zip/', '').replace('Pong-1', 'Pong'),
          await contents.textOf(file),
        ]),
      );
      return { ...submission, texts: Object.fromEntries(texts), problems: contents.problems };
    }),
  );
}

const WHO = {
  canvas: (name, at) => [`${name.toLowerCase()}case`, `${4100 + at}`],
  moodle: (name, at) => [`Case ${name}`, `${7300 + at}`],
  gradescope: (name, at) => [`Case ${name}`, `G${String(at).padStart(5, '0')}`],
  'party-pong-submissions': (name) => [name.toLowerCase(), name.toLowerCase()],
};

describe.each(Object.keys(WHO))('%s', (service) => {
  test.each(['', '.zip', '.zip, made again on a Mac'])(
    'every student is found with their own files in a folder%s',
    async (form) => {
      let files = (await exportsOf(STUDENTS))[service];
      if (form.includes('Mac')) {
        const inFolder = Object.entries(files).map(([path, contents]) => [
          `${service}/${path}`,
          contents,
        ]);
        files = {
          ...Object.fromEntries(inFolder),
          [`__MACOSX/${service}/._x`]: 'x',
          '.DS_Store': 'x',
        };
      }
      const students = await read(form.includes('Mac') ? 'Archive.zip' : service + form, files);
      const expected = Object.entries(STUDENTS).map(([name, texts], at) => [
        ...WHO[service](name, at),
        texts,
      ]);
      expect(students.map(({ name, id, texts }) => [name, id, texts])).toEqual(
        expect.arrayContaining(expected),
      );
      expect(students).toHaveLength(expected.length);
    },
  );
});

test.each([
  ['obrien2sean_77_901_my_notes_2_3_x.txt', 'obrien2sean', '77', 'my_notes_2_3_x.txt'],
  ['de_la_cruzana_LATE_78_902_a.txt', 'de_la_cruzana', '78', 'a.txt'],
  ['group_3_10243_5550013_a.txt', 'group_3', '10243', 'a.txt'],
  ['_10241_5550011_a.txt', '10241', '10241', 'a.txt'],
  ['smith_2024_01_hw/a.txt', 'smith_2024_01_hw', undefined, 'a.txt'],
  ['smith--jo_late_79_text.html', 'smith--jo', '79', 'text.html'],
  ['anon_x7Kp2_903_a.txt', 'anon_x7Kp2', 'anon_x7Kp2', 'a.txt'],
  ['LATE_anon_x7Kp2_903_a.txt', 'anon_x7Kp2', 'anon_x7Kp2', 'a.txt'],
  ['李 明_81_assignsubmission_file_/a.txt', '李 明', '81', 'a.txt'],
  ['Ann Lee_82_assignsubmission_file_1_2_a.txt', 'Ann Lee', '82', '1_2_a.txt'],
  ['Ann Lee_83_assignsubmission_onlinetext/onlinetext.html', 'Ann Lee', '83', 'onlinetext.html'],
  ['Default group_assignsubmission_file/a.txt', 'Default group', undefined, 'a.txt'],
  ['ada/src/a.txt', 'ada', undefined, 'src/a.txt'],
  ['ada.txt', 'ada.txt', undefined, 'ada.txt'],
])('%s is one student', async (path, name, id, file) => {
  expect(await read('class', { [path]: 'text' })).toMatchObject([
    { name, id, texts: { [file]: 'text' } },
  ]);
});

test.each([
  [
    'class.zip',
    ['class/ann/PartyPong.java', 'class/bo/PartyPong.java', 'class/PartyPong.java', 'README.txt'],
    'ann,bo',
  ],
  ['class.zip', ['hw/ann.java', 'hw/bo.java'], 'ann.java,bo.java'],
  ['class.zip', ['ann/PartyPong.java', 'ann/Game.java', 'ann/docs/a.txt'], 'ann'],
  ['class', ['ann/report.txt', 'ann/notes.txt'], 'ann'],
  ['class', ['ann/src/A.java', 'ann/test/B.java'], 'ann'],
  ['class', ['ann.java', 'bo.zip'], 'ann.java,bo'],
])('%s with %j has the students %s', async (name, paths, students) => {
  const found = await read(name, Object.fromEntries(paths.map((path) => [path, 'text'])));
  expect(found.map((each) => each.name).join()).toBe(students);
});

test('an export within an export is not marked as one student', async () => {
  const inner = await zipped((await exportsOf(STUDENTS)).canvas);
  expect(await read('downloads', { 'submissions.zip': inner })).toMatchObject([
    { problems: [expect.stringContaining('Give it to --export')] },
  ]);
});

test('two students of one name stay apart, and a loose file is said to be left out', async () => {
  const files = {
    'lee_1_10_a.txt': 'one',
    'lee_2_11_a.txt': 'two',
    'lee_2_12_a-1.txt': 'new',
    'grades.csv': '',
  };
  expect((await read('class', files)).map(({ id, texts }) => [id, texts])).toEqual([
    ['1', { 'a.txt': 'one' }],
    ['2', { 'a.txt': 'two', 'a-1.txt': 'new' }],
  ]);
  expect((await readExport(join(home(), 'class'))).notes).toEqual([
    `Left out, as nobody's submission: "grades.csv".`,
  ]);
});

test("Gradescope's groups get a row for each member, and ids keep their zeros", async () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: "Lee: Ann"
    :sid: '007'
  - :name: Bo
    :sid:
    :email: bo@example.com
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2026-01-01 10:00:00.000000000 Z
    time: *1
submission_2:
  :submitters:
  - :name: Cy
    :sid: 0012
`;
  const students = await read('export', {
    'submission_metadata.yml': metadata,
    'submission_1/a.txt': 'a',
  });
  expect(students.map(({ name, id, texts }) => [name, id, texts])).toEqual([
    ['Lee: Ann', '007', { 'a.txt': 'a' }],
    ['Bo', 'bo@example.com', { 'a.txt': 'a' }],
    ['Cy', '0012', {}],
  ]);
});

test.each([
  ['empty', { '.DS_Store': '' }, 'it has no submissions'],
  [
    'export',
    { 'submission_metadata.yml': 'a: [', 'submission_1/a': '' },
    'submission_metadata.yml, which names the students, is damaged',
  ],
])('the export "%s" is refused', async (name, files, cause) => {
  await expect(read(name, files)).rejects.toThrow(cause);
});

test('a zip past a limit is refused before anything is unpacked', async () => {
  const zip = await zipped({ a: 'x'.repeat(MB), b: 'x'.repeat(MB), c: '' });
  expect(await filesInZip(zip, { files: 3, bytes: 2 * MB })).toHaveLength(3);
  await expect(filesInZip(zip, { files: 2, bytes: 2 * MB })).rejects.toThrow(
    'more than the limit of 2 files',
  );
  await expect(filesInZip(zip, { files: 3, bytes: MB })).rejects.toThrow(
    'larger than the limit of 1 MB',
  );
});

describe('with commands', () => {
  const ONE_CUP = 'Team 1 Wins: 1:A \nTeam 1 Wins: 1:B \nTeam 2 Wins: 1:X \n';
  const grade = (...args) =>
    throwdown(['pong', 'grade', '1', '--export', 'class', '--run', 'cat 1.txt', ...args]);

  test('a bad submission gets its own row, and stops nothing', async () => {
    const good = await zipped({ 'work/1.txt': ONE_CUP }, { level: 0 });
    const altered = Buffer.from(good);
    altered.write('3', altered.indexOf('2 Wins'));
    let deep = good;
    for (let depth = 0; depth < 3; depth++) deep = await zipped({ 'inner.zip': deep });
    await saved('class', {
      'a-good.zip': good,
      'b-cut.zip': good.subarray(0, 60),
      'c-altered.zip': altered,
      'd-empty.zip': await zipped({}),
      'e-empty/': '',
      'f-locked.zip': await zipped({ '1.txt': ONE_CUP }, { password: 'secret' }),
      'g-outside.zip': Buffer.from(
        Buffer.from(await zipped({ 'xx/out.txt': '' }))
          .toString('latin1')
          .replaceAll('xx/', '../'),
        'latin1',
      ),
      'h-deep.zip': deep,
      'i-huge.zip': await zipped({ zeros: new Uint8Array(101 * MB) }),
    });
    const { status, stdout } = grade('--format', 'json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).map(({ runs: [run] }) => [run.status, run.reason])).toEqual([
      ['pass', null],
      ['build', '"b-cut.zip" cannot be read: it is damaged.'],
      ['build', '"1.txt" cannot be read: it is damaged.'],
      ['build', 'The submission is empty.'],
      ['build', 'The submission is empty.'],
      ['build', '"1.txt" cannot be read: it is locked with a password.'],
      ['build', '"g-outside.zip" cannot be read: it has a path that leads out of the zip.'],
      [
        'build',
        '"h-deep.zip/inner.zip/inner.zip/inner.zip" cannot be read: zips are opened only 3 deep.',
      ],
      ['build', '"i-huge.zip" cannot be read: it is larger than the limit of 100 MB.'],
    ]);
  });

  test('they run in a copy, which keeps what is executable and is then removed', async () => {
    const folder = await saved('class', { 'ada/make': `#!/bin/sh\nprintf '${ONE_CUP}' > 1.txt` });
    chmodSync(join(folder, 'ada/make'), 0o755);
    const env = { ...process.env, TMPDIR: writeFiles(join(home(), 'tmp'), { './': '' }) };
    const args = [
      'pong',
      'grade',
      '1',
      '--export',
      'class',
      '--build',
      './make',
      '--run',
      'cat 1.txt',
    ];
    expect(throwdown(args, { env }).stdout).toMatch(/ada +1\/1/);
    expect(readdirSync(join(folder, 'ada'))).toEqual(['make']);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });

  test('a file is there under the name that it had before Canvas numbered it', async () => {
    await saved('class', {
      'ann_1_10_1-2.txt': ONE_CUP,
      'ann_1_11_hw-6.sh': '',
      'ann_1_12_A-1.java': '',
    });
    expect(grade('--build', 'sh hw-6.sh && [ "$(echo *.java)" = A.java ]').status).toBe(0);
  });

  test('names stay text in the gradebook, the pages and their file names', async () => {
    const names = ['=1+1', '../../x', '<b>*Zoë*</b>', 'Ann', 'ann', '-rf'];
    const metadata = names.map(
      (name, at) => `submission_${at}:\n  :submitters:\n  - :name: "${name}"\n`,
    );
    const files = names.map((_, at) => [
      `submission_${at}/1.txt`,
      at ? ONE_CUP : ONE_CUP.slice(18),
    ]);
    await saved('class', {
      'submission_metadata.yml': metadata.join(''),
      ...Object.fromEntries(files),
    });

    expect(
      grade('--points', '7.5', '--output', 'out/marks.csv', '--feedback', 'pages'),
    ).toMatchObject({ status: 1, stdout: '' });
    const csv = readFileSync(join(home(), 'out/marks.csv'), 'utf8');
    expect(csv).toBe(`\ufeff${grade('--points', '7.5', '--format', 'csv').stdout}`);
    expect(parse(csv, { bom: true }).slice(0, 3)).toEqual([
      ['submission', 'id', 'passed', 'of', 'mark', '1 cup', 'diagnosis', 'notes'],
      [
        "'=1+1",
        '',
        '0',
        '1',
        '0',
        'fail',
        expect.stringContaining('Missing: "Team 1 Wins: 1:A "'),
        '',
      ],
      ['../../x', '', '1', '1', '7.5', 'pass', '', ''],
    ]);
    const pages = readdirSync(join(home(), 'pages')).sort();
    expect(pages).toEqual(['=1+1.md', 'Ann.md', '_.._x.md', '_b_Zoë_b_.md', '_rf.md', 'ann-2.md']);
    expect(readFileSync(join(home(), 'pages', pages[3]), 'utf8')).toContain(
      '# \\<b\\>\\*Zoë\\*\\</b\\>\n',
    );
  });

  test.each([
    [['--output', '.'], 'it is a folder'],
    [['--feedback', 'class/ada/1.txt'], 'Cannot write to class/ada/1.txt'],
    [['--output', 'marks.xlsx'], 'name it .csv'],
    [['--only', 'main'], 'cannot go with --run'],
    [['--points', '0'], '--points must be a number'],
    [['class'], '"class" is one too many'],
    [['--export', 'class/ada/1.txt'], 'neither a folder nor a zip'],
  ])('%j is refused before anything runs', async (args, cause) => {
    await saved('class', { 'ada/1.txt': ONE_CUP });
    const ran = join(home(), 'ran');
    expect(grade('--build', `touch "${ran}"`, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(home())).not.toContain('ran');
  });
});
