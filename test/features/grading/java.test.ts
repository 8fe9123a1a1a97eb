import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { marked } from 'marked';
import { expect, test, vi } from 'vitest';
import { asMarkdown } from '#report/markdown.js';
import { asText } from '#report/text.js';
import { javaAssignment } from '#features/grading/model/assignment.js';
import { comment } from '#features/grading/report/failures.js';
import {
  gradeForGradescope,
  gradesAsCsv,
  gradesAsJson,
} from '#features/grading/report/gradebook.js';
import { feedbackPage, gradesReport } from '#features/grading/report/grades.js';
import { gradeAll } from '#features/grading/run.js';
import { readExport } from '#features/grading/submissions/find.js';
import { ROOT } from '../../../scripts/build/freshness.js';
import { partyPong } from '../../domain/pong/reference.js';
import {
  changed,
  exportsOf,
  MAIN,
  NEW_LIST,
  program,
  RIGHT,
  STUDENTS,
  writeFiles,
  zipped,
} from '../../support/class.js';
import { CLI, home, throwdown } from '../../support/command.js';
import { javaTest } from '../../support/java.js';

async function grade(students, cups, terms) {
  const zip = join(home(), 'moodle.zip');
  writeFileSync(zip, await zipped((await exportsOf(students)).moodle));
  const { submissions } = await readExport(zip);
  const grades = await gradeAll(submissions, {
    ...javaAssignment(partyPong, cups),
    timeout: 60,
    ...terms,
  });
  return Object.fromEntries(grades.map((each) => [each.name.replace('Case ', ''), each]));
}

/** Each status by its first letter, a word for each method, and then the comment. */
const resultsOf = (grades) =>
  Object.fromEntries(
    Object.entries(grades).map(([name, each]) => {
      const statuses = each.parts.map(({ runs }) => runs.map(({ status }) => status[0]).join(''));
      return [name, [...statuses, comment(each)].join(' ').trim()];
    }),
  );

javaTest('a class is marked from its export, with evidence in every format', async () => {
  const grades = await grade(STUDENTS, 4, { points: 7 });
  expect(resultsOf(grades)).toEqual({
    Right: 'ppppp ppppp',
    Package: 'ppppp ppppp',
    Nested: 'ppppp ppppp',
    Junit: 'ppppp ppppp',
    Resubmitted: 'ppppp ppppp',
    Nomain: 'fffff ppppp main: It prints no games.',
    Listprint: 'fffff ppppp main: The games are printed as one list, not a game a line.',
    Static:
      'ppppp pffff getGames: The games for fewer cups are there too, as if left from an earlier call.',
    Printer: 'ppppp fffff getGames: It prints the games, and returns none.',
    Overshoot:
      'pffff pffff A play that takes more cups than are left ends the game; it should not be allowed.',
    Label: 'ppfff ppfff 2:B is written as 2:A.',
    Espacé: 'pppff pppff The space after 1:AB+ is missing.',
    Backwards: 'ppfff ppfff The turns of each game are written last first.',
    Semicolon: 'bbbbb bbbbb It does not compile.',
  });

  expect(gradesAsJson([grades.Static])).toMatchObject([
    {
      submission: 'Case Static',
      id: '7307',
      passed: 6,
      of: 10,
      mark: 4.2,
      diagnosis: [{ kind: 'leftover' }],
    },
  ]);
  expect(gradesAsJson([grades.Static])[0].runs[6]).toMatchObject({
    cups: 1,
    method: 'getGames',
    status: 'fail',
  });

  const formats = (one) => [
    asText(gradesReport([one])).join('\n'),
    asMarkdown(feedbackPage(one)).join('\n'),
    parse(gradesAsCsv([one], true).join('\n'), { columns: true })[0].diagnosis,
    gradesAsJson([one])[0].runs[2].evidence.join('\n'),
    gradeForGradescope(one).tests[2].output,
  ];
  for (const text of formats(grades.Semicolon))
    expect(text).toContain("PartyPong.java:7: error: ';' expected");
  for (const text of formats(grades.Label)) {
    expect(text).toMatch(
      /Line 4: +"Team 1 Wins: 1:A 2:A 1:A "[\s|]+Expected: "Team 1 Wins: 1:A 2:B 1:A "/,
    );
  }
});

javaTest('a right program passes, however it was saved or split up', async () => {
  const usingHelper = changed(['"Team 1 Wins: "', 'Words.FIRST']);
  const words = 'class Words { static final String FIRST = "Team 1 Wins: "; }';
  const students = {
    Mark: { 'PartyPong.java': `\ufeff${RIGHT}` },
    Wide: { 'PartyPong.java': Buffer.from(`\ufeff${RIGHT}`, 'utf16le') },
    Latin: { 'PartyPong.java': Buffer.from(`// Zoë\n${RIGHT}`, 'latin1') },
    Renamed: {
      'PartyPong (2).java': RIGHT,
      'PartyPong.java': 'class PartyPong { draft }',
      'module-info.java': 'module x {}',
    },
    Helper: {
      'PartyPong.java': `// See Broken\n${usingHelper}`,
      'Others.java': words,
      'Broken.java': 'class Broken {',
    },
    Imported: {
      'a/PartyPong.java': `package a;\nimport b.*;\n${usingHelper}`,
      'b/Words.java': `package b;\npublic ${words.replace('static', 'public static')}`,
      'c/Words.java': 'package c;\nclass Words {',
    },
    Unused: {
      ...program(['String history', 'String Other'], ['history', 'Other']),
      'Other.java': 'class Other {',
    },
    Later: {
      'PartyPong-1.java': usingHelper,
      'Words.java': 'class Words {}',
      'Words-1.java': words,
    },
    Second: { 'PartyPong.java': usingHelper, 'All.java': `class First {} ${words}` },
    Accent: {
      'PartyPong.java': usingHelper.replaceAll('Words', 'Équipe'),
      'E.java': words.replace('Words', 'Équipe'),
    },
    Driver: {
      'PartyPong.java': usingHelper.replaceAll('Words', 'Driver'),
      'Driver.java': words.replace('Words', 'Driver'),
    },
  };
  vi.stubEnv('LC_ALL', 'C');
  const grades = await grade(students, 1);
  expect(resultsOf(grades)).toEqual(
    Object.fromEntries(Object.keys(students).map((name) => [name, 'pp pp'])),
  );
  expect(grades.Renamed.notes).toEqual([
    '"PartyPong (2).java" was used, which is a guess: its class is also in "PartyPong.java".',
  ]);
});

const first = (code) => program([NEW_LIST, `${code} ${NEW_LIST}`]);

javaTest(
  'each way in which getGames can go wrong is told, and the other calls are still made',
  async () => {
    const without = (...pairs) => program([MAIN, ''], ...pairs);
    const grades = await grade(
      {
        Throws: first('if (startCups == 1) throw new IllegalStateException("one");'),
        Exits: first('if (startCups == 1) System.exit(0);'),
        Recurses: first('if (startCups == 1) getGames(1);'),
        Null: first('if (startCups == 0) return null;'),
        Chatty: first('System.out.println("Team 1 Wins: 1:A "); System.out.close();'),
        Newline: program(['+ history)', '+ history + "\\n")']),
        Instance: without(['static ArrayList', 'ArrayList']),
        Private: without(['public static ArrayList', 'private static ArrayList']),
        Misnamed: without(['getGames', 'getgames']),
        Main: program(['PartyPong', 'Main']),
        Report: { 'report.pdf': '%PDF-1.4' },
        Long: { 'PartyPong.java': `public class ${'L'.repeat(300)} {} class PartyPong {}` },
        Echo: first('System.out.println("error while writing")'),
      },
      2,
      { only: 'getGames' },
    );
    expect(resultsOf(grades)).toEqual({
      Throws: 'pcp With 1 cup it throws IllegalStateException.',
      Exits: 'pcp With 1 cup it ends the program with exit status 0, instead of returning.',
      Recurses: 'pcp With 1 cup it throws StackOverflowError.',
      Null: 'fpp With 0 cups it returns null, not a list.',
      Chatty: 'ppp',
      Newline: expect.stringMatching(/^fff /),
      Instance: 'bbb It is not static, so a test cannot call it.',
      Private: 'bbb It is private, so a test cannot call it.',
      Misnamed: 'bbb There is no method getGames(int).',
      Main: 'bbb There is no class PartyPong, only Main.',
      Report: 'bbb No .java file has the class PartyPong. The submission holds "report.pdf".',
      Long: 'bbb It does not compile.',
      Echo: 'bbb It does not compile.',
    });
    expect(grades.Throws.runs[1].stderr).toBe(
      'java.lang.IllegalStateException: one\n\tat PartyPong.getGames(PartyPong.java:5)',
    );
  },
);

javaTest('a call that never returns is stopped, and main must print the games alone', async () => {
  const { Loops } = await grade({ Loops: first('while (startCups > 0) Thread.yield();') }, 1, {
    cups: [1],
    only: 'getGames',
    timeout: 5,
  });
  expect(Loops.runs).toMatchObject([{ status: 'timeout', reason: 'It does not finish in 5 s.' }]);

  const students = {
    Banner: program([MAIN, `System.out.println("Games:"); ${MAIN}`]),
    Lacking: program([' main(', ' start(']),
    Throws: program(['args[0]', 'args[1]']),
    Asks: program(['Integer.parseInt(args[0])', 'new java.util.Scanner(System.in).nextInt()']),
  };
  expect(resultsOf(await grade(students, 1, { only: 'main' }))).toEqual({
    Banner: 'ff There is text that is not a game.',
    Throws: 'cc It throws ArrayIndexOutOfBoundsException.',
    Asks: 'cc It waits for input, but the cups are given in args[0].',
    Lacking: 'cc There is no public static void main(String[]).',
  });
});

javaTest('one file is graded with the classes beside it, and nothing is written there', () => {
  const folder = writeFiles(join(home(), 'work'), {
    'PartyPong.java': changed(['"Team 1 Wins: "', 'Words.FIRST']),
    'Words.java': 'interface Words { String FIRST = "Team 1 Wins: "; }',
    'Old.java': STUDENTS.Semicolon['PartyPong.java'],
  });
  const { status, stdout } = throwdown([
    'pong',
    'grade',
    '0-1',
    'work/PartyPong.java',
    'work/Old.java',
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/PartyPong.java +4\/4 +Passes.\nOld.java +0\/4 +It does not compile./);
  expect(readdirSync(folder)).toHaveLength(3);
});

test.each([
  [{ './': '' }, 'there is none on the path'],
  [
    { java: '#!/bin/sh\necho Module jdk.compiler not in boot Layer >&2; exit 1' },
    'the "java" on the path cannot compile: "Module jdk.compiler not in boot Layer"',
  ],
])('without a JDK it says so, and marks nobody', (files, lack) => {
  const path = writeFiles(join(home(), 'bin'), files);
  if (files.java) chmodSync(join(path, 'java'), 0o755);
  writeFiles(home(), program());
  expect(
    throwdown(['pong', 'grade', '1', 'PartyPong.java'], { env: { ...process.env, PATH: path } }),
  ).toEqual({
    status: 2,
    stdout: '',
    stderr: `throwdown: Grading Java needs a JDK, version 11 or later, and ${lack}.\n`,
  });
});

javaTest("the manual's run_autograder writes results that add up to the points", () => {
  const blocks = marked.lexer(readFileSync(join(ROOT, 'docs/grading.md'), 'utf8'));
  const script = blocks.findLast(({ type }) => type === 'code').text.replaceAll('/autograder', '.');
  writeFiles(home(), {
    'submission/PartyPong.java': STUDENTS.Static['PartyPong.java'],
    'results/': '',
  });
  const command = `throwdown() { "${process.execPath}" "${CLI}" "$@"; }`;
  expect(spawnSync('bash', ['-c', `${command}\n${script}`], { cwd: home() }).status).toBe(0);

  const { score, tests } = JSON.parse(readFileSync(join(home(), 'results/results.json'), 'utf8'));
  const total = (field) => tests.reduce((sum, each) => sum + each[field], 0);
  expect(score).toBe(5.83);
  expect(total('score')).toBeCloseTo(5.83, 2);
  expect(total('max_score')).toBeCloseTo(10, 10);
  expect(tests[7]).toMatchObject({
    name: 'getGames, 1 cup',
    score: 0,
    status: 'failed',
    output_format: 'text',
  });
});
