import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '../source/domain/gestures/solver/analysis.js';
import { equilibriumOf } from '../source/domain/gestures/solver/equilibrium.js';
import * as make from '../test/domain/gestures/solver/games.js';
import { CLI, median, program, race, report, scratchFolder, time } from './measure.js';

const { cyclic, gameOf, ladder, nested, randomMatrix, ring, withSpoiler, withTwins } = make;

const ms = (milliseconds) => `${milliseconds.toFixed(0)} ms`;
const times = (ratio) => `${ratio.toFixed(2)}×`;
const solveCommand = (game) => program(process.execPath, CLI, 'solve', game);

const folder = scratchFolder();

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/**
 * The textbook program, in CPLEX's format, with 2 added to every payoff to make it positive.
 * glpsol solves this form several times faster than the one with a variable for the game's value.
 */
function linearProgram(matrix) {
  const terms = (factors) => factors.map((factor, i) => `${factor} x${i}`).join(' + ');
  return [
    `Maximize ${terms(matrix.map(() => 1))}`,
    'Subject To',
    ...matrix.map((row) => `${terms(row.map((cell) => cell + 2))} <= 1`),
    'End\n',
  ].join('\n');
}

function againstGlpsol() {
  if (spawnSync('glpsol', ['--version']).error) {
    console.log(
      "\nglpsol is missing, so nothing is compared with it. It is in Debian's glpk-utils.",
    );
    return;
  }
  const rows = [
    [101, '--exact', 1],
    [101, '--xcheck', 7],
    [255, '--xcheck', 5],
  ].map(([size, mode, runs]) => {
    const matrix = randomMatrix(size, 1);
    const [command, solver, glpsol] = race(
      [
        solveCommand(saved('game.json', make.ruleFileOf(matrix))),
        () => equilibriumOf(gameOf(matrix)),
        program('glpsol', mode, '--lp', saved('game.lp', linearProgram(matrix))),
      ],
      runs,
    );
    const beside = (ours) => `${ms(ours)} (${times(glpsol / ours)})`;
    return [`${size}`, `${mode} ${ms(glpsol)}`, beside(command), beside(solver)];
  });
  report('Solving a random tournament, and how many times faster than glpsol', [
    ['Gestures', 'glpsol', 'throwdown solve', 'The solver alone'],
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
  const limit = 3 * race([solveCommand('rps')])[0] + 2000;
  const rows = Object.entries(games).map(([name, matrix]) => {
    const command = solveCommand(saved('game.json', make.ruleFileOf(matrix)));
    const first = time(command);
    const taken = first > limit ? first : median([first, time(command), time(command)]);
    return [name, ms(taken), times(taken / limit), ms(longestStep(matrix))];
  });
  report(`Solving 255 gestures, against a limit of 3 × solve rps + 2 s = ${ms(limit)}`, [
    ['Game', 'throwdown solve', 'Of the limit', 'Longest step'],
    ...rows,
  ]);
}

export default function measure() {
  againstGlpsol();
  largestGames();
}
