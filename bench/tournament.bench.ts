import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { THINKER_IDS } from '#domain/gestures/thinkers/registry.js';
import { grouped } from '#domain/words.js';
import { findPython } from '#features/bots/runtimes.js';
import { CLI, measureCommand, megabytes, program, race, report, scratchFolder } from './measure.js';

const MATCHES = 20;
const ROCK = 'def agent(observation, configuration):\n    return 0\n';
const COPY =
  'def agent(observation, configuration):\n    return observation.get("lastOpponentAction", 0)\n';

const node = (...args) => program(process.execPath, ...args.map(String));
const helper = (name) => fileURLToPath(new URL(`tournament/${name}`, import.meta.url));
const argumentsOf = (players, matches, ...rest) =>
  ['tournament', 'rps', ...players, '--matches', matches, '--seed', 1, ...rest].map(String);
const tournament = (...args) => node(CLI, ...argumentsOf(...args));
const newResults = () => join(scratchFolder(), 'results.jsonl');
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
const ratio = (time, other) => `${(time / other).toFixed(2)}×`;

function writeAgents(count) {
  const folder = scratchFolder();
  return Array.from({ length: count }, (_, at) => {
    const path = join(folder, `agent-${at}.py`);
    writeFileSync(path, at % 2 ? COPY : ROCK);
    return path;
  });
}

function kaggleAgents(python) {
  const agents = writeAgents(2);
  const kept = (jobs) => () =>
    tournament(agents, MATCHES, '--jobs', jobs, '--results', newResults())();
  const rivals = {
    'A bare relay, a match at a time': node(helper('relay.js'), python, MATCHES, 1000),
    'tournament --jobs 1': tournament(agents, MATCHES, '--jobs', 1),
    'The same with --results': kept(1),
    'The same with --jobs 2': kept(2),
  };
  const times = race(Object.values(rivals), 5);
  report(`${MATCHES} matches of two trivial Kaggle agents`, [
    ['', 'A match', 'Of the relay'],
    ...Object.keys(rivals).map((name, at) => [
      name,
      `${Math.round(times[at] / MATCHES)} ms`,
      ratio(times[at], times[0]),
    ]),
  ]);
}

function oneMoreBot() {
  const [agents, ofThirty] = [writeAgents(31), newResults()];
  tournament(agents.slice(1), 1, '--results', ofThirty)();
  const playAll = (earlier) => () => {
    const path = newResults();
    if (earlier) copyFileSync(earlier, path);
    tournament(agents, 1, '--results', path)();
  };
  const [again, added] = race([playAll(), playAll(ofThirty)], 3);
  report('One more Kaggle agent among 30, a match for each pair', [
    ['All 465 again', 'The 30 new ones', 'Gain'],
    [seconds(again), seconds(added), ratio(again, added)],
  ]);
}

function standings() {
  const path = newResults();
  // One match for each pair makes the largest report.
  tournament(Array(448).fill('uniform'), 1, '--results', path)();
  const peaks = [];
  const [parsing, ours] = race(
    [
      node(helper('parse-lines.js'), path),
      () => peaks.push(measureCommand(['standings', path]).peak),
    ],
    3,
  );
  report(
    `standings of 100,128 matches of 448 players, in a file of ${megabytes(statSync(path).size)}`,
    [
      ['Parsing each line', 'standings', 'Ratio', 'Peak memory'],
      [seconds(parsing), seconds(ours), ratio(ours, parsing), megabytes(Math.max(...peaks))],
    ],
  );
}

function cores() {
  const [one, two] = race(
    [1, 2].map((jobs) => tournament(['learner', 'learner'], 40, '--jobs', jobs)),
    3,
  );
  report('40 matches between two learners', [
    ['One job', 'Two jobs', 'Gain'],
    [seconds(one), seconds(two), ratio(one, two)],
  ]);
}

function memory() {
  const animals = THINKER_IDS.filter((id) => id !== 'learner');
  const players = [
    'learner',
    ...Array.from({ length: 49 }, (_, at) => animals[at % animals.length]),
  ];
  report('Peak memory of a tournament of 50 Thinkers', [
    ['Matches', 'Memory'],
    ...[2, 10].map((matches) => [
      grouped(1225 * matches),
      megabytes(measureCommand(argumentsOf(players, matches, '--throws', 100)).peak),
    ]),
  ]);
}

export default async function measure() {
  const python = await findPython(3);
  if (python) {
    kaggleAgents(python);
    oneMoreBot();
  } else {
    console.log('\nKaggle agents are left out: Python 3 is not installed.');
  }
  standings();
  cores();
  memory();
}
