import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { KEY, openApp, pasted } from '../../support/app.js';
import { choose, pressButton } from '../../support/arrows.js';
import { expectNoProcessLeft, notedPids } from '../../support/bots.js';
import { MAIN, program, STUDENTS, writeFiles } from '../../support/class.js';
import { fixture, home } from '../../support/command.js';
import { javaTest } from '../../support/java.js';
import { openScene } from '../../support/scenes.js';

const { up, down, left, enter, esc, tab } = KEY;

function classOf(students) {
  for (const [name, files] of Object.entries(students))
    writeFiles(join(home(), 'class', name), files);
  return join(home(), 'class/');
}

javaTest(
  'a student checks a Java file, replays its illegal game, mends it and checks again',
  async () => {
    const file = join(writeFiles(home(), STUDENTS.Overshoot), 'PartyPong.java');
    const app = openApp({ screen: 'pongMenu' });
    await choose(app, 'Check a program');
    await app
      .press(pasted(file), enter)
      .sees('passed 2 of 8 runs', 'takes more cups than are left');
    await app.press(tab).sees('2 illegal lines of main, 1 cup', 'Team 1 Wins: 1:AB');
    await app.press(enter).sees('Line 3');

    writeFileSync(file, STUDENTS.Right['PartyPong.java']);
    await pressButton(app.press(esc), 'Check again');
    await app.sees('passed 8 of 8 runs');
  },
);

javaTest('a teacher marks a class, reads a page, and saves the marks and the pages', async () => {
  const folder = classOf({ ann: STUDENTS.Right, bo: STUDENTS.Semicolon });
  const app = openApp({ screen: 'grading' });
  await app.press(down, down, left.repeat(4), down, down, '20').sees('‹ 0 to 1 ›', '‹ 20 ›');
  await app.press(up.repeat(4), enter, pasted(folder), enter).sees('0 of 2 marked');
  await app.sees('1 of 2 submissions passed', /✓ ann +20\/20/, /✗ bo +0\/20  +It does not compile/);
  await app.press(down, enter).sees("error: ';' expected", 'a mark of 0 out of 20');

  await pressButton(app.press(esc), 'Save', 'CSV');
  expect(app.services.save).toHaveBeenCalledWith(
    'throwdown-marks',
    'csv',
    expect.stringContaining('\nann,,4,4,20,pass'),
  );
  await pressButton(app, 'Save pages');
  await app.press(pasted(join(home(), 'pages')), enter).sees('Saved the pages');
  expect(readdirSync(join(home(), 'pages'))).toEqual(['ann.md', 'bo.md']);
  await app.press(esc).sees('Leave this class?');
  await app.press(enter).sees('Choose the export');
});

javaTest('leaving the class stops its programs', async () => {
  const notePid = `java.nio.file.Files.writeString(java.nio.file.Path.of(${JSON.stringify(join(home(), 'pids'))}), "" + ProcessHandle.current().pid());`;
  const folder = classOf({
    ann: program(
      ['args) {', 'args) throws Exception {'],
      [MAIN, `${notePid} Thread.sleep(600000);`],
    ),
  });
  const app = openApp({ screen: 'grading' }).press(enter, pasted(folder), enter);
  await expect.poll(notedPids, { timeout: 60_000 }).toHaveLength(1);
  const kill = vi.spyOn(process, 'kill');
  await app.press(esc).sees('Choose the export');
  // At once, and not by the time limit.
  expect(kill).toHaveBeenCalledWith(notedPids()[0], 'SIGKILL');
  await expectNoProcessLeft();
});

test('without a JDK the screen says so, and marks nobody', async () => {
  const folder = classOf({ ann: STUDENTS.Right });
  vi.stubEnv('PATH', folder);
  await openApp({ screen: 'grading' })
    .press(enter, pasted(folder), enter)
    .sees('Nobody was marked', 'needs a JDK');
});

test('a table is checked from a paste, and from a file', async () => {
  const file = fixture('tables/wrong-total.txt');
  const app = openApp({ screen: 'tables' });
  await app
    .press(pasted(readFileSync(file, 'utf8').replaceAll('\n', '\r')))
    .sees('FAIL', 'line 2', 'Row P adds up to 10');
  await app
    .press(esc, enter, pasted(fixture('tables/as-pasted.txt')), enter)
    .sees('PASS', 'won 57');
});

test.each([
  [80, 24],
  [120, 40],
])('our own table is right as it is selected on a screen of %i×%i', async (...size) => {
  const { screen } = await openScene('summary', size);
  await openApp({ screen: 'tables' }).press(pasted(screen)).sees('PASS: Rock, Paper, Monkey');
});
