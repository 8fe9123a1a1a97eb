// Installs throwdown outside the checkout, and uses the command and the typed library there.
// It installs from an `npm pack` tarball, or with `--git` from this repository's last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './build/freshness.js';

const CONSUMER = `
  import { countGames, createThinker, GameKeeper, getGames, parseRules, solve } from 'throwdown';

  declare const console: { log(...values: unknown[]): void };
  const games: bigint = countGames(10);
  const lines: string[] = getGames(2);
  const game = GameKeeper.builtIn().get('rpsfw');
  const thrown: number = createThinker('learner', game, { seed: 1 }).choose();
  console.log(games, lines.length, solve(game).weights.join(':'), thrown < 5, parseRules('a beats b').id);

  // @ts-expect-error: the types are real, so a wrong call does not compile.
  export const wrong = () => countGames('ten');`;

const KAGGLE_AGENT = `
def agent(observation, configuration):
    return observation.step % configuration.signs
`;

const folder = mkdtempSync(join(tmpdir(), 'throwdown-install-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

function run(command, args, options) {
  const env = { ...process.env, THROWDOWN_HOME: folder };
  return execFileSync(command, args, { cwd: folder, encoding: 'utf8', env, ...options }).trim();
}

const source = process.argv.includes('--git')
  ? `git+${pathToFileURL(ROOT).href}`
  : join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT }));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
// npm 12 needs this setting for a git URL. Earlier versions accept or ignore it.
run('npm', ['install', '--no-audit', '--no-fund', '--allow-git=all', source]);
if (source.endsWith('.tgz')) {
  const { scripts } = JSON.parse(readFileSync(join(folder, 'node_modules/throwdown/package.json')));
  assert.equal(scripts.prepare, undefined, 'npm warns of a tarball that has this script.');
}

const command = join(folder, 'node_modules', '.bin', 'throwdown');
assert.match(run(command, ['play', 'rpskl'], { input: 'k\nlizard\n' }), /Throws +2/);

writeFileSync(join(folder, 'agent.py'), KAGGLE_AGENT);
const tournament = ['tournament', 'rps', 'agent.py', 'learner', 'uniform', '--matches', '2'];
const { scores, faults } = JSON.parse(run(command, [...tournament, '--format', 'json']));
assert.deepEqual(faults, []);
assert.ok(scores[1][0] > 900, 'The learner beats an agent that goes round in order.');
assert.equal(typeof scores[1][2], 'number', 'Two Thinkers meet in a worker thread.');

const javaFile = join(ROOT, 'test', 'fixtures', 'pong', 'PartyPong.java');
assert.match(run(command, ['pong', 'grade', '0-2', javaFile]), /6\/6 +Passes/);

writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
// With neither the DOM's types nor Node's, as in a project that has installed nothing else.
run(process.execPath, [tsc, '--strict', '--module', 'nodenext', '--lib', 'es2022', 'consumer.ts']);
assert.equal(run(process.execPath, ['consumer.js']), '2575908646n 22 1:1:1:3:3 true custom');

console.log(
  `Installed from ${source}: the command plays, a Kaggle agent runs, a Java file is graded, and the library imports with its types.`,
);
