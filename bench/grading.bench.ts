// Grading a Java class from its export, against a javac and a java command for each method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportsOf, STUDENTS, writeFiles, zipped } from '../test/support/class.js';
import { measureCommand, megabytes, report, scratchFolder, times } from './measure.js';

const DRIVER = `public class Driver {
  public static void main(String[] args) {
    for (String game : PartyPong.getGames(Integer.parseInt(args[0]))) System.out.println(game);
  }
}`;
const RECIPES = [
  ['javac *.java', 'java PartyPong {cups}'],
  ['javac -d out *.java ../Driver.java', 'java -cp out Driver {cups}'],
];
/** The recipes can build all of these. Every third has a bug. */
const BUGS = ['Static', 'Overshoot', 'Label', 'Backwards', 'Listprint'];

const classOf = (size) =>
  Object.fromEntries(
    Array.from({ length: size }, (_, at) => [
      `s${at}`,
      STUDENTS[at % 3 ? 'Right' : BUGS[(at / 3) % BUGS.length]],
    ]),
  );
const grade = (...args) => measureCommand(['pong', 'grade', '0-5', '--format', 'csv', ...args], 1);
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

async function fromExport(size) {
  const zip = join(scratchFolder(), 'submissions.zip');
  writeFileSync(zip, await zipped((await exportsOf(classOf(size))).canvas));
  return grade('--export', zip);
}

function byRecipes(size) {
  const root = writeFiles(scratchFolder(), { 'Driver.java': DRIVER });
  const folders = Object.entries(classOf(size)).map(([name, files]) =>
    writeFiles(join(root, name), files),
  );
  return RECIPES.reduce(
    (total, [build, run]) => total + grade(...folders, '--build', build, '--run', run).time,
    0,
  );
}

export default async function measureGrading() {
  const [recipes, thirty, many] = [byRecipes(30), await fromExport(30), await fromExport(300)];
  report('Grading Java', [
    ['Work', 'Time', 'Peak memory', 'Baseline', 'Its time', 'Ratio'],
    [
      '30 submissions',
      seconds(thirty.time),
      megabytes(thirty.peak),
      'javac and java for each method',
      seconds(recipes),
      times(recipes / thirty.time, 'as fast'),
    ],
    [
      '300 submissions',
      seconds(many.time),
      megabytes(many.peak),
      '30 submissions',
      seconds(thirty.time),
      times(many.time / thirty.time, 'as long'),
    ],
  ]);
}
