import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '#domain/gestures/solver/analysis.js';
import { equilibriumOf } from '#domain/gestures/solver/equilibrium.js';
import { finish } from '#domain/steps.js';
import { adviceFor, suggestPoints } from '#features/analysis/model/advice.js';
import * as make from '../test/domain/gestures/solver/games.js';
import { CLI, median, program, race, report, scratchFolder, time } from './measure.js';

const { cyclic, gameOf, ladder, nested, randomMatrix, ring, withPoints, withSpoiler, withTwins } =
  make;

const ms = (milliseconds) => `${milliseconds.toFixed(0)} ms`;
const times = (ratio) => `${ratio.toFixed(2)}×`;
const solveCommand = (game) => program(process.execPath, CLI, 'solve', game);

/** With points, `glpsol --exact` takes a minute or more. */
const GLPSOL_MS = 10_000;

const folder = scratchFolder();

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/**
 * The textbook program, in CPLEX's format, with enough added to every payoff to make it positive.
 * glpsol solves this form several times faster than the one with a variable for the game's value.
 */
function linearProgram(matrix) {
  const terms = (factors) => factors.map((factor, i) => `${factor} x${i}`).join(' + ');
  const shift = 1 + Math.max(...matrix.map((row) => Math.max(...row)));
  return [
    `Maximize ${terms(matrix.map(() => 1))}`,
    'Subject To',
    ...matrix.map((row) => `${terms(row.map((cell) => cell + shift))} <= 1`),
    'End\n',
  ].join('\n');
}

/** A job that runs glpsol, and stops it when its time is up. */
const glpsolJob = (mode, file) => () => {
  const options = { stdio: 'ignore', timeout: GLPSOL_MS };
  const { status, error } = spawnSync('glpsol', [mode, '--lp', file], options);
  if (status !== 0 && error?.code !== 'ETIMEDOUT') throw new Error(`glpsol ${mode} failed.`);
};

function againstGlpsol() {
  if (spawnSync('glpsol', ['--version']).error) {
    console.log(
      "\nglpsol is missing, so nothing is compared with it. It is in Debian's glpk-utils.",
    );
    return;
  }
  const rows = [
    [101, 1, '--exact', 1],
    [101, 1, '--xcheck', 7],
    [101, 100, '--exact', 1],
    [101, 100, '--xcheck', 7],
    [255, 1, '--xcheck', 3],
  ].map(([size, points, mode, runs]) => {
    const matrix = withPoints(randomMatrix(size, 1), points, 2);
    const [command, solver, glpsol] = race(
      [
        solveCommand(saved('game.json', make.ruleFileOf(matrix))),
        () => equilibriumOf(gameOf(matrix)),
        glpsolJob(mode, saved('game.lp', linearProgram(matrix))),
      ],
      runs,
    );
    const over = glpsol >= GLPSOL_MS ? 'over ' : '';
    const beside = (ours) => `${ms(ours)} (${over}${times(glpsol / ours)})`;
    return [
      `${size}`,
      `${points}`,
      `${mode} ${over}${ms(glpsol)}`,
      beside(command),
      beside(solver),
    ];
  });
  report('Solving a random tournament, and how many times faster than glpsol', [
    ['Gestures', 'Most points', 'glpsol', 'throwdown solve', 'The solver alone'],
    ...rows,
  ]);
}

/** The longest that a screen would wait for the analysis to pause. */
function longestStep(matrix) {
  const steps = analyse(gameOf(matrix));
  let [longest, done] = [0, false];
  while (!done)
    longest = Math.max(
      longest,
      time(() => (done = steps.next().done)),
    );
  return longest;
}

function largestGames() {
  const games = {
    'Random tournament': randomMatrix(255, 1),
    'Half the pairs tie': randomMatrix(255, 1, 0.5),
    '99% of the pairs tie': randomMatrix(255, 1, 0.99),
    'Nothing but ties': randomMatrix(255, 1, 1),
    'Twins of 60 gestures': withTwins(randomMatrix(60, 1), 255),
    'Each beats the next half': cyclic(255),
    'Each beats the next': ring(255),
    'Each beats all later ones': ladder(255),
    'Games within games, 126 deep': nested(cyclic(3), 126),
    'A random game, 50 deep': nested(randomMatrix(155, 1), 50),
    'The same, built to need exact pivoting': withSpoiler(nested(randomMatrix(154, 1), 50), 1),
  };
  const rows = Object.entries(games).map(([name, matrix]) => {
    const command = solveCommand(saved('game.json', make.ruleFileOf(matrix)));
    return [name, ms(time(command)), ms(longestStep(matrix))];
  });
  report('Solving 255 gestures', [['Game', 'throwdown solve', 'Longest step'], ...rows]);
}

function balancing() {
  const outcomes = (payoffs) => adviceFor(gameOf(payoffs));
  const points = (payoffs) => finish(suggestPoints(gameOf(payoffs)));
  const rows = [
    ['Both kinds, 7 gestures', outcomes, 100, (seed) => randomMatrix(7, seed, (seed % 4) / 5)],
    [
      'The same, points up to 100',
      outcomes,
      20,
      (seed) => withPoints(randomMatrix(7, seed), 100, 99),
    ],
    [
      'The same, each beats all later ones',
      outcomes,
      5,
      (seed) => withPoints(ladder(7), 100, seed),
    ],
    ['Both kinds, 25 gestures', outcomes, 3, (seed) => randomMatrix(25, seed)],
    ['Points alone, 101 gestures', points, 10, (seed) => randomMatrix(101, seed)],
    [
      'The same, points up to 100',
      points,
      10,
      (seed) => withPoints(randomMatrix(101, seed), 100, 99),
    ],
  ].map(([name, advise, count, payoffsFor]) => {
    const games = Array.from({ length: count }, (_, seed) => payoffsFor(seed));
    const taken = games.map((payoffs) => time(() => advise(payoffs)));
    return [name, `${count}`, ms(median(taken)), ms(Math.max(...taken))];
  });
  report('Balancing random games', [['Advice', 'Games', 'Median', 'Slowest'], ...rows]);
}

export default function measure() {
  againstGlpsol();
  largestGames();
  balancing();
}
