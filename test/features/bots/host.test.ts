import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import { parseRules } from '#index.js';
import { findPlayer } from '#features/bots/find.js';
import { findPython } from '#features/bots/runtimes.js';
import {
  cycling,
  expectNoProcessLeft,
  gameOf,
  playAgainst,
  pythonTest,
  writeBot,
} from '../../support/bots.js';
import { fixture, home } from '../../support/command.js';

const BACKWARDS = parseRules(
  '{"gestures":["scissors","paper","rock"],"beats":{"rock":["scissors"],"paper":["rock"],"scissors":["paper"]}}',
);

/** Python for a path in this test's folder, which outlasts the bot's working folder. */
const beside = (name) => JSON.stringify(join(home(), name));

afterEach(() => vi.unstubAllEnvs());

for (const name of ['kaggle/markov.py', 'freecodecamp/RPS.py', 'rpscontest/rotation.py']) {
  pythonTest(`${name} runs unchanged, and learns to beat a cycle`, async () => {
    // The file's order of gestures is not the bot's.
    const { forfeits, score } = await playAgainst(fixture(`bots/${name}`), cycling(0, 1, 2), {
      game: BACKWARDS,
      throws: 50,
    });
    expect(forfeits).toEqual([]);
    expect(score.wins[0]).toBeGreaterThan(44);
  });
}

pythonTest('a Kaggle agent is told what Kaggle tells it, once a throw', async () => {
  const bot = writeBot(
    'agent.py',
    `import json
def helper(): return 0
def agent(obs, config):
    with open(${beside('told')}, "a") as told: told.write(json.dumps([obs, config]) + "\\n")
    return 3
`,
  );
  const { thrown } = await playAgainst(bot, cycling(0, 2, 4), { game: gameOf('rpskl'), throws: 3 });
  const told = readFileSync(join(home(), 'told'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(thrown).toEqual([3, 3, 3]);
  expect(told.map(([observation]) => observation)).toEqual([
    { step: 0, reward: 0, remainingOverageTime: 60 },
    { step: 1, reward: 1, remainingOverageTime: 60, lastOpponentAction: 0 },
    { step: 2, reward: 2, remainingOverageTime: 60, lastOpponentAction: 2 },
  ]);
  expect(told[0][1]).toEqual({
    signs: 5,
    episodeSteps: 4,
    tieRewardThreshold: 20,
    actTimeout: 1,
    agentTimeout: 60,
    runTimeout: 1200,
    __raw_path__: bot,
  });
});

pythonTest('an agent may be an object, or a function of none', async () => {
  const paper = writeBot('paper.py', 'def paper():\n    return 1\n');
  expect(
    (await playAgainst(fixture('bots/kaggle/copycat.py'), paper, { throws: 3 })).thrown,
  ).toEqual([0, 1, 1]);
});

pythonTest("an agent may import Kaggle's get_score", async () => {
  const game = gameOf('rpskl');
  const bot = writeBot(
    'agent.py',
    `from kaggle_environments.envs.rps.utils import get_score
def agent(obs):
    return int(get_score(obs.step // 5, obs.step % 5)) + 1
`,
  );
  const { thrown } = await playAgainst(bot, cycling(0), { game, throws: 25 });
  expect(thrown).toEqual(game.matrix.flatMap((row) => [...row].map((outcome) => outcome + 1)));
});

pythonTest('random and numpy are seeded, so that only the seed changes a match', async () => {
  writeBot('numpy/__init__.py', '');
  writeBot(
    'numpy/random.py',
    'from random import Random\n_own = Random()\nseed, randint = _own.seed, _own.randrange\n',
  );
  writeBot('dice.py', 'import numpy.random as npr\ndef roll(): return npr.randint(3)\n');
  const bot = writeBot(
    'agent.py',
    'import random, dice\nagent = lambda obs: (dice.roll() if obs.step % 2 else random.randrange(3))\n',
  );
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => playAgainst(bot, cycling(0), { seed, throws: 40 })),
  );
  expect(first.thrown).toHaveLength(40);
  expect(again.thrown).toEqual(first.thrown);
  expect(other.thrown).not.toEqual(first.thrown);
});

pythonTest('two copies of one bot have different seeds, and so do not always tie', async () => {
  const bot = writeBot('agent.py', 'import random\nagent = lambda obs: random.randrange(3)\n');
  const { score } = await playAgainst(bot, bot, { throws: 40 });
  expect(Math.min(...score.wins)).toBeGreaterThan(0);
});

pythonTest("Python's path and throws may be non-ASCII where pipes are not UTF-8", async () => {
  mkdirSync(join(home(), 'José'));
  symlinkSync(await findPython(3), join(home(), 'José', 'python3'));
  vi.stubEnv('PATH', join(home(), 'José'));
  vi.stubEnv('PYTHONIOENCODING', 'cp1252');
  const bot = writeBot('bot.py', 'while True:\n    print("狐", flush=True)\n    input()\n');
  const game = parseRules('hen beats worm, 狐 beats hen, worm beats 狐');
  expect((await playAgainst(bot, cycling(0), { game })).forfeits).toEqual([]);
});

pythonTest('each match starts from a fresh state', async () => {
  const bot = writeBot(
    'RPS.py',
    'def player(prev_play, seen=[]):\n    seen.append(prev_play)\n    return "R" if seen == [""] else "S"\n',
  );
  const game = gameOf('rps');
  const source = await findPlayer(bot, { game });
  for (let match = 0; match < 2; match++) {
    expect((await playAgainst(source, cycling(0), { throws: 2 })).thrown).toEqual([0, 2]);
  }
});

pythonTest(
  'a Python 2 script runs where Python 2 is, and is said to be a trial elsewhere',
  async () => {
    const bot = await findPlayer(fixture('bots/rpscontest/old-style.py'), {
      game: gameOf('rps'),
    });
    const { thrown, forfeits } = await playAgainst(bot, cycling(0));
    if (await findPython(2)) {
      expect([bot.note, thrown]).toEqual([undefined, [0, 0, 1, 1, 2, 2]]);
    } else {
      expect(bot.note).toMatch(/Python 2 is not installed.*Python 3/);
      expect(forfeits[0].reason).toContain('SyntaxError');
    }
  },
);

for (const [what, body, reason] of [
  ['an error', '1 // (2 - obs.step) * 0', /ZeroDivisionError/],
  ['an index that is too large', '3 if obs.step == 2 else 0', /illegal throw, 3:.*0 to 2/],
  ['a float', '1.0 if obs.step == 2 else 0', /illegal throw, 1.0: an agent returns an int/],
  ['a text for an index', '"0" if obs.step == 2 else 0', /illegal throw, '0'/],
]) {
  pythonTest(`${what} forfeits the match at that throw`, async () => {
    const bot = writeBot(
      'agent.py',
      `import os\nopen(${beside('pids')}, "w").write(str(os.getpid()))\ndef agent(obs):\n    return ${body}\n`,
    );
    const [forfeit] = (await playAgainst(bot, cycling(0))).forfeits;
    expect(forfeit).toMatchObject({ throw: 3, reason: expect.stringMatching(reason) });
    expect(forfeit.stderr).not.toContain('host.py');
    await expectNoProcessLeft();
  });
}
