import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { botsIn } from '#features/bots/bot-files.js';
import { findPlayer, findPlayers, playerName } from '#features/bots/find.js';
import { conventionOf, playersIn } from '#features/bots/model/recognize.js';
import { gameOf, shellBot, writeBot } from '../../support/bots.js';
import { fixture, home } from '../../support/command.js';

const RPS = { game: gameOf('rps') };
const sample = (name) => readFileSync(fixture(`bots/${name}`), 'utf8');

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['kaggle', sample('kaggle/markov.py')],
  ['kaggle', sample('kaggle/copycat.py')],
  ['kaggle', 'def player(obs, conf):\r\n  return 0\r\n'],
  ['kaggle', 'def act(a, b):\n    return 0\n\nif __name__ == "__main__":\n    print(act(1, 2))'],
  ['kaggle', 'from strategy import act'],
  ['kaggle', 'CODE = """\noutput = "R"\n"""\ndef run(o, c):\n    return 0'],
  ['kaggle', 'player = Dice()\ndef run(observation):\n    return player.roll()'],
  ['kaggle', 'def act(observation, conf):\n    return 0\nassert act(None, None) == 0'],
  ['freecodecamp', 'def player(last):\n    return "R"\ndef beats(player, other):\n    return 1'],
  ['freecodecamp', 'def player(last):\n    return "R"\ndef trial(a, b):\n    return player(a)'],
  ['freecodecamp', 'def player(last):\n    return "R"\ndef tick(obs):\n    obs["step"] += 1'],
  ['rpscontest', 'def tick(s):\n    s["step"] += 1\noutput = input or "R"'],
  [
    undefined,
    'def agent(seen):\n    return "r"\nif __name__ == "__main__":\n    while 1: print(agent(input()))',
  ],
  ['freecodecamp', sample('freecodecamp/RPS.py')],
  [
    'freecodecamp',
    'def player(last):\n    return "R"\nif __name__ == "__main__":\n    print(player(input()))',
  ],
  ['rpscontest', sample('rpscontest/rotation.py')],
  ['rpscontest', sample('rpscontest/old-style.py')],
  ['rpscontest', 'output = "R"'],
  ['rpscontest', 'def step():\n    global output\n    output = input or "R"\nstep()'],
  ['rpscontest', 'def player(h):\n    return "R"\noutput = player(input)'],
  [undefined, 'while True:\n    output = "rock"\n    print(output, flush=True)\n    input()'],
  [undefined, 'import sys\ndef player(prev_play):\n    return "r"\nfor line in sys.stdin: pass'],
  [
    undefined,
    'def act(obs):\n    return "r"\nif __name__ == "__main__":\n    print(act(0), flush=True)\n    input()',
  ],
  [
    undefined,
    'from protocol import serve\ndef choose(last):\n    return "r"\nif __name__ == "__main__":\n    serve(choose)',
  ],
  [
    undefined,
    'import time\ndef main():\n    time.sleep(9)\nif __name__ == "__main__":\n    main()',
  ],
])('Python text %# is recognized as %s', (convention, source) => {
  expect(conventionOf(source)).toBe(convention);
});

test('a file has players to pick from only if it does not pick one itself', () => {
  const strategies = ['a', 'b', 'c'].map((name) => `def ${name}(last): return "R"\n`).join('');
  expect(playersIn(strategies)).toEqual(['a', 'b', 'c']);
  expect(playersIn(`${strategies}player = c`)).toEqual([]);
});

test('a folder that has bots says that it leaves out those in its folders', async () => {
  for (const name of ['a.js', 'b.js', 'late/c.js']) writeBot(name, '');
  const say = vi.fn();
  expect((await findPlayers([[home()]], RPS, say))[0].map(playerName)).toEqual(['a.js', 'b.js']);
  expect(say).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/^Left out: the folders in/));
});

test('a folder holds its programs, and not their parts, its documents or its folders', () => {
  for (const name of [
    'a.jar',
    'B.java',
    'notes.txt',
    '.hidden.py',
    '__init__.py',
    'deeper/x.py',
    'part.js',
  ])
    writeBot(name, '');
  writeBot('c.mjs', "import './part.js';");
  writeBot('helper.py', 'def beat(x): pass');
  writeBot('simple.py', 'def agent(obs): pass');
  writeBot('team.py', 'import os, simple as s\nfrom helper import beat');
  shellBot('script', '');
  const say = vi.fn();
  expect(botsIn(home(), say)).toEqual(
    ['B.java', 'a.jar', 'c.mjs', 'script', 'simple.py', 'team.py'].map((name) =>
      join(home(), name),
    ),
  );
  expect(say).toHaveBeenCalledWith(expect.stringMatching(/helper.py .* team.py/));
});

test('files of one name go by their paths', async () => {
  const [a, b, c] = ['a/bot.js', 'b/bot.js', 'c/own.js'].map((name) => writeBot(name, ''));
  const lists = await findPlayers(
    [
      [a, c, 'LEARNER'],
      [b, 'run:./x -y'],
    ],
    RPS,
    vi.fn(),
  );
  expect(lists.map((list) => list.map(playerName))).toEqual([
    [a, 'own.js', 'learner'],
    [b, 'run:./x -y'],
  ]);
});

test.each([
  [
    'bot.py',
    'def agent(obs): pass',
    'bot.py needs Python, which is not installed or not on the PATH.',
  ],
  ['Bot.java', '', 'Bot.java needs Java, which is not installed or not on the PATH.'],
  ['bot.rb', '', 'bot.rb is not executable, and is not a .py, .js, .mjs, .java or .jar file.'],
])('%s cannot run, and gets one sentence', async (name, source, sentence) => {
  vi.stubEnv('PATH', home());
  await expect(findPlayer(writeBot(name, source), RPS)).rejects.toThrow(sentence);
});

test('a three-gesture bot is refused another game, or left out of its folder', async () => {
  const terms = { game: gameOf('rpskl') };
  const bot = writeBot('old.py', 'output = "R"');
  await expect(findPlayer(bot, terms)).rejects.toThrow(
    /^old.py was written for rpscontest, so it plays only Rock, Paper, Scissors/,
  );
  writeBot('new.js', '');
  const say = vi.fn();
  const [found] = await findPlayers([[home()]], terms, say);
  expect(found.map(playerName)).toEqual(['new.js']);
  expect(say).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/^Left out: old.py/));
});

test('a misspelt Thinker is guessed', async () => {
  await expect(findPlayer('lerner', RPS)).rejects.toThrow('did you mean learner?');
});
