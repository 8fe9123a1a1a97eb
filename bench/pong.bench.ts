import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '#domain/random.js';
import { oddsOf } from '#library/pong.js';
import {
  CLI,
  measureCommand,
  megabytes,
  ms,
  program,
  race,
  report,
  scratchFolder,
  times,
} from './measure.js';

const NODE = process.execPath;
const PLAIN_LISTING = fileURLToPath(new URL('pong/plain-listing.js', import.meta.url));
const FAR_IN = ['list', '100', '--skip', '1234567890'.repeat(10), '--limit', '20'];
const SORT_AND_COMPARE =
  'export LC_ALL=C; sort "$1" >"$1.s" && sort "$2" >"$2.s" && cmp "$1.s" "$2.s"';
const SHELL_GRADER = `export LC_ALL=C
for folder in "$2"/*/; do
  cd "$folder"
  for cups in 0 1 2 3 4 5; do "$1" pong.mjs $cups | sort | cmp -s - "$2/$cups.txt" || echo wrong; done
done`;
const SUBMISSIONS = 30;

const pong = (...args) => program(NODE, CLI, 'pong', ...args);
/** A job for a check that must find problems. */
const failing =
  (...args) =>
  () => {
    const { status } = spawnSync(NODE, [CLI, 'pong', ...args], { stdio: 'ignore' });
    if (status !== 1) throw new Error(`pong ${args.join(' ')} exited with ${status}.`);
  };
const peakMemory = (...args) => megabytes(measureCommand(['pong', ...args]).peak);

function listing() {
  const output = (...args) => execFileSync(NODE, args, { maxBuffer: 2 ** 24 });
  if (!output(PLAIN_LISTING, '6').equals(output(CLI, 'pong', 'list', '6'))) {
    throw new Error('The baseline and pong list write different listings.');
  }
  const [plain, ours] = race([program(NODE, PLAIN_LISTING, '8'), pong('list', '8')], 3);
  const [nine] = race([pong('list', '9')], 1);
  const ratio = times(plain / ours, 'as fast');
  return [
    ['list 8', ms(ours), peakMemory('list', '8'), 'plain recursion', ms(plain), ratio],
    ['list 9', ms(nine), peakMemory('list', '9')],
  ];
}

function verifying() {
  const folder = scratchFolder();
  const [ordered, shuffled] = [join(folder, 'ordered'), join(folder, 'shuffled')];
  execFileSync('sh', ['-c', '"$1" "$2" 7 >"$3"', 'sh', NODE, PLAIN_LISTING, ordered]);
  writeFileSync(shuffled, shuffle(readFileSync(ordered, 'latin1').split(/(?<=\n)/)).join(''));

  const args = ['verify', '7', shuffled];
  const sort = program('sh', '-c', SORT_AND_COMPARE, 'sh', ordered, shuffled);
  const [sorting, ours] = race([sort, pong(...args)], 3);
  const ratio = times(sorting / ours, 'as fast');
  const clean = readFileSync(ordered, 'latin1');
  const untidy = (work, text) => {
    const file = join(folder, 'untidy');
    writeFileSync(file, text);
    const [tidy, time] = race(
      [ordered, file].map((each) => pong('verify', '7', each, '--lenient')),
      3,
    );
    return [work, ms(time), '', 'a clean file', ms(tidy), times(time / tidy, 'as long')];
  };
  return [
    ['verify 7, shuffled', ms(ours), peakMemory(...args), 'sort and cmp', ms(sorting), ratio],
    untidy('verify 7, in lower case', clean.toLowerCase()),
    untidy(
      'verify 7, as a one-line JSON list',
      JSON.stringify(clean.trim().concat(' ').split('\n')),
    ),
  ];
}

/** The plain listing program with some of its text replaced. */
function withBugs(...changes) {
  return changes.reduce(
    (source, [right, wrong]) => {
      if (!source.includes(right)) throw new Error(`The plain listing has no ${right}.`);
      return source.replace(right, wrong);
    },
    readFileSync(PLAIN_LISTING, 'utf8'),
  );
}

const WEAK_BONUS = ["['AB+', 0, 3]", "['AB+', 0, 2]"];
const SECOND_STARTS = ['list(1, cups', 'list(2, cups'];

function diagnosing() {
  const folder = scratchFolder();
  const [right, wrong, source] = ['right', 'wrong', 'wrong.mjs'].map((name) => join(folder, name));
  writeFileSync(source, withBugs(WEAK_BONUS, SECOND_STARTS));
  writeFileSync(wrong, execFileSync(NODE, [source, '5'], { maxBuffer: 2 ** 24 }));
  writeFileSync(right, execFileSync(NODE, [PLAIN_LISTING, '5']));
  const { stdout } = spawnSync(NODE, [CLI, 'pong', 'verify', '5', wrong, '--format', 'json']);
  if (JSON.parse(stdout).diagnosis.length !== 2) throw new Error('The two bugs were not named.');

  const [passing, ours] = race([pong('verify', '5', right), failing('verify', '5', wrong)]);
  const ratio = times(ours / passing, 'as long');
  return ['verify 5, naming two bugs', ms(ours), '', 'a right listing', ms(passing), ratio];
}

/** House rules with the most plays allow millions of pairs of bugs, so the search must give up. */
function diagnosingManyPlays() {
  const folder = scratchFolder();
  const [rules, listing] = [join(folder, 'rules.json'), join(folder, 'listing')];
  const plays = Array.from({ length: 32 }, (_, at) => ({
    code: `P${at}`,
    [at % 4 === 3 ? 'throwerLoses' : 'opponentLoses']: 1 + (at % 3),
  }));
  writeFileSync(rules, JSON.stringify({ kind: 'pong', name: 'Many', overshoot: 'win', plays }));
  return ['50', '200'].map((cups) => {
    const list = ['list', cups, '--rules', rules, '--limit', '500'];
    writeFileSync(listing, execFileSync(NODE, [CLI, 'pong', ...list], { maxBuffer: 2 ** 24 }));
    const [least, ours] = race(
      [pong(...list), failing('verify', cups, listing, '--rules', rules)],
      3,
    );
    const work = `verify ${cups}, 500 games under 32 plays`;
    return [work, ms(ours), '', 'listing them', ms(least), times(ours / least, 'as long')];
  });
}

/** Every third submission has a bug. */
function grading() {
  const root = scratchFolder();
  const folders = Array.from({ length: SUBMISSIONS }, (_, student) => join(root, `s${student}`));
  folders.forEach((folder, student) => {
    mkdirSync(folder);
    const source = join(folder, 'pong.mjs');
    if (student % 3 > 0) copyFileSync(PLAIN_LISTING, source);
    else writeFileSync(source, withBugs(student % 2 ? WEAK_BONUS : SECOND_STARTS));
  });
  const writeAnswers = 'for n in 0 1 2 3 4 5; do "$1" "$2" $n | LC_ALL=C sort >"$3/$n.txt"; done';
  execFileSync('sh', ['-c', writeAnswers, 'sh', NODE, PLAIN_LISTING, root]);

  const grade = failing('grade', '0-5', ...folders, '--run', `"${NODE}" pong.mjs {cups}`);
  const [loop, ours] = race([program('sh', '-c', SHELL_GRADER, 'sh', NODE, root), grade], 1);
  const work = `grade 0-5, ${SUBMISSIONS} submissions`;
  return [work, ms(ours), '', 'a shell loop', ms(loop), times(loop / ours, 'as fast')];
}

function odds() {
  const [least, ours] = race([pong('odds', '1'), pong('odds', '200')]);
  const [again] = race([() => oddsOf(200)]);
  return [
    [
      'odds 200',
      ms(ours),
      peakMemory('odds', '200'),
      'odds 1',
      ms(least),
      times(ours / least, 'as long'),
    ],
    ['oddsOf(200), in a running program', ms(again)],
  ];
}

function jumping() {
  const [least, ours] = race([pong('list', '1'), pong(...FAR_IN)], 21);
  const ratio = times(ours / least, 'as long');
  const work = 'list 100, 20 games after a 100-digit skip';
  return [work, ms(ours), peakMemory(...FAR_IN), 'list 1', ms(least), ratio];
}

function shuffle(items) {
  const random = seededRandom(1);
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

export default function measurePong() {
  report('Party Pong', [
    ['Work', 'Time', 'Peak memory', 'Baseline', 'Its time', 'Ratio'],
    ...listing(),
    jumping(),
    ...verifying(),
    diagnosing(),
    ...diagnosingManyPlays(),
    grading(),
    ...odds(),
  ]);
}
