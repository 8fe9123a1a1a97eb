import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { THINKER_IDS } from '#domain/gestures/thinkers/registry.js';
import { findPython } from '#features/bots/runtimes.js';
import { CLI, program, race, report, scratchFolder } from './measure.js';

const MATCHES = 20;
const AGENTS = {
  'rock.py': 'def agent(observation, configuration):\n    return 0\n',
  'copy.py':
    'def agent(observation, configuration):\n    return observation.get("lastOpponentAction", 0)\n',
};

const helper = (name) => new URL(`tournament/${name}`, import.meta.url);
const argumentsOf = (players, matches) => [
  CLI,
  'tournament',
  'rps',
  ...players,
  '--matches',
  String(matches),
  '--seed',
  '1',
];
const tournament = (players, matches, jobs) =>
  program(process.execPath, ...argumentsOf(players, matches), '--jobs', String(jobs));
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

async function kaggleAgents() {
  const python = await findPython(3);
  if (!python) return console.log('\nKaggle agents are left out: Python 3 is not installed.');
  const folder = scratchFolder();
  const agents = Object.entries(AGENTS).map(([name, source]) => {
    writeFileSync(join(folder, name), source);
    return join(folder, name);
  });
  const rivals = {
    'A bare relay, a match at a time': program(
      process.execPath,
      fileURLToPath(helper('relay.js')),
      python,
      String(MATCHES),
      '1000',
    ),
    'tournament --jobs 1': tournament(agents, MATCHES, 1),
    'tournament --jobs 2': tournament(agents, MATCHES, 2),
  };
  const times = race(Object.values(rivals), 3);
  report(`${MATCHES} matches of two trivial Kaggle agents`, [
    ['', 'A match', 'Of the relay'],
    ...Object.keys(rivals).map((name, at) => [
      name,
      `${Math.round(times[at] / MATCHES)} ms`,
      `${(times[at] / times[0]).toFixed(2)}×`,
    ]),
  ]);
}

function cores() {
  const [one, two] = race(
    [1, 2].map((jobs) => tournament(['learner', 'learner'], 40, jobs)),
    3,
  );
  report('40 matches between two learners', [
    ['One job', 'Two jobs', 'Gain'],
    [seconds(one), seconds(two), `${(one / two).toFixed(2)}×`],
  ]);
}

function memory() {
  const animals = THINKER_IDS.filter((id) => id !== 'learner');
  const players = [
    'learner',
    ...Array.from({ length: 49 }, (_, at) => animals[at % animals.length]),
  ];
  const peakWith = (matches) => {
    const args = [
      '--import',
      helper('memory.js').href,
      ...argumentsOf(players, matches),
      '--throws',
      '100',
    ];
    const { stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    return `${Math.round(Number(stderr))} MB`;
  };
  report('Peak memory of a tournament of 50 Thinkers', [
    ['Matches', 'Memory'],
    ...[2, 10].map((matches) => [(1225 * matches).toLocaleString('en'), peakWith(matches)]),
  ]);
}

export default async function measure() {
  await kaggleAgents();
  cores();
  memory();
}
