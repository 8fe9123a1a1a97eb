import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '#domain/random.js';
import { randomMatrix, ruleFileOf } from '../test/domain/gestures/solver/games.js';
import * as large from '../test/features/importer/large-files.js';
import { CLI, program, race, report, scratchFolder } from './measure.js';

const HEADING = ['Input', 'Median', 'Against', 'Median', 'Ratio'];

const ms = (milliseconds) => `${milliseconds.toFixed(0)} ms`;

function saved(text) {
  const path = join(scratchFolder(), 'rules');
  writeFileSync(path, text);
  return path;
}

/** A job that checks a text. Exit status 1 means that it has problems, as some of these do. */
function check(text) {
  const path = saved(text);
  return () => {
    const { status } = spawnSync(process.execPath, [CLI, 'rules', 'check', path], {
      stdio: 'ignore',
    });
    if (status !== 0 && status !== 1) throw new Error(`rules check ended with ${status}.`);
  };
}

/** Damage multipliers at random, most of them neutral, as CSV. */
function typeChart(size) {
  const random = seededRandom(1);
  const types = large.namesIn(large.LATIN, size);
  const damage = [0, 0.5, 0.5, 0.5, 2, 2, 2, ...Array(11).fill(1)];
  const rows = types.map((type) => [type, ...types.map(() => damage[random.below(damage.length)])]);
  return [['Attacker', ...types], ...rows].join('\n');
}

function row(name, job, baseName, base, runs = 3) {
  const [time, baseTime] = race([job, base], runs);
  return [name, ms(time), baseName, ms(baseTime), `${(time / baseTime).toFixed(2)}x`];
}

export default function () {
  process.env.THROWDOWN_HOME = scratchFolder();
  const solve = (...args) => program(process.execPath, CLI, 'solve', ...args);
  const file = saved(ruleFileOf(randomMatrix(101, 1)));
  const chart = solve(saved(typeChart(18)), '--multipliers');
  report('solve, with a rule file', [
    HEADING,
    row('a chart of 18 types', chart, 'solve rps', solve('rps'), 21),
    row('101 gestures in our format', solve(file), 'solve rps', solve('rps'), 21),
  ]);

  // A game that is not a ring is printed pair by pair.
  const matrix = randomMatrix(255, 1);
  const randomIn = (alphabet) =>
    check(JSON.stringify({ gestures: large.namesIn(alphabet, 255), matrix }));
  report('rules check, with 255 names', [
    HEADING,
    row('Cyrillic, at random', randomIn(large.CYRILLIC), 'Latin', randomIn(large.LATIN)),
    row('Chinese, at random', randomIn(large.CHINESE), 'Latin', randomIn(large.LATIN)),
    ...Object.entries(large.RINGS).map(([format, write]) => {
      const checkIn = (alphabet) => check(write(large.namesIn(alphabet, 255)));
      return row(`Cyrillic ${format}`, checkIn(large.CYRILLIC), 'Latin', checkIn(large.LATIN));
    }),
  ]);

  report('rules check, as a file grows', [
    HEADING,
    ...[
      ['sentences on one line', 200_000, large.oneLine],
      ['Markdown tables', 1000, large.manyTables],
      ['headings', 10_000, large.manyHeadings],
      ['lines of a paragraph', 3000, large.longReadme],
      ['rows of CSV', 100_000, large.manyRows],
      ['statements', 15_000, large.longProgram],
    ].map(([name, size, write]) =>
      row(`${size} ${name}`, check(write(size)), 'a tenth', check(write(size / 10))),
    ),
  ]);
}
