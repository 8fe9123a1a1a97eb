// Where a contest's own runner differs from the obvious one. Each sample shows one difference.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findPlayer, findPlayers, playerName } from '#features/bots/find.js';
import { Clock } from '#features/bots/model/clock.js';
import { cycling, gameOf, playAgainst, pythonTest, writeBot } from '../../support/bots.js';
import { fixture, home } from '../../support/command.js';
import { reportOf, run } from '../../support/tournaments.js';

const RPS = { game: gameOf('rps') };
const sample = (name) => fixture(`bots/samples/${name}`);
const throwsOf = async (bot, other = cycling(2)) => {
  const { thrown, forfeits } = await playAgainst(bot, other, { throws: 4 });
  expect(forfeits).toEqual([]);
  return thrown;
};

for (const [name, againstScissors] of [
  ['kaggle-none.py', [0, 0, 0, 0]],
  ['kaggle-decorated.py', [0, 0, 0, 0]],
  ['kaggle-fields.py', [1, 1, 1, 1]],
  ['kaggle-unused-input.py', [0, 1, 2, 0]],
  ['statistics.py', [1, expect.any(Number), 0, 0]],
  ['camp-helper.py', [1, 0, 0, 0]],
  ['contest-helper.py', [1, 0, 0, 0]],
  ['contest-main-guard.py', [1, 1, 1, 1]],
]) {
  pythonTest(`${name} plays as at home`, async () => {
    expect(await throwsOf(sample(name))).toEqual(againstScissors);
  });
}

pythonTest('a freeCodeCamp throw that is none is a seeded random one, and is counted', async () => {
  const opening = async (seed) =>
    (await playAgainst(sample('camp-none.py'), cycling(0), { seed, throws: 2 })).thrown.join('');
  const openings = await Promise.all([1, 2, 3, 4, 5, 6, 1].map(opening));
  expect(new Set(openings)).toEqual(new Set(['01', '11', '21']));
  expect(openings.at(-1)).toBe(openings[0]);

  const line = `rps ${sample('camp-none.py')} uniform --throws 5 --matches 3 --seed 1`;
  expect(reportOf(line).standings).toContainEqual(
    expect.objectContaining({ player: 'camp-none.py', invalidThrows: 3, forfeits: 0 }),
  );
  expect(run(`tournament ${line}`).stdout).toMatch(/camp-none.py .*\b3\b.*random/);
});

pythonTest('a forfeit says what the bot was taken for, and which function was called', async () => {
  const { forfeits } = await playAgainst(sample('kaggle-helper-last.py'), cycling(0));
  expect(forfeits[0].reason).toMatch(
    /TypeError.* It was taken for a Kaggle agent, and its last function, after, was called$/,
  );
  expect(await throwsOf(`${sample('kaggle-helper-last.py')}:agent`)).toEqual([0, 0, 0, 0]);
});

pythonTest('a late throw draws on the overage time, unless a limit is given', async () => {
  const path = writeBot(
    'late.py',
    `${readFileSync(sample('kaggle-slow-once.py'), 'utf8')}
def told(obs, conf):
    agent(obs, conf)
    return 1 if obs.remainingOverageTime < 59.6 else 0
`,
  );
  const play = async (options) =>
    playAgainst(await findPlayer(path, { ...RPS, ...options }), cycling(0), { throws: 7 });
  const [allowed, limited] = await Promise.all([play(), play({ timeout: 0.5 })]);
  expect([allowed.forfeits, allowed.thrown.at(-1)]).toEqual([[], 1]);
  expect(limited.forfeits).toMatchObject([{ reason: expect.stringMatching(/no throw in 0.5 s/) }]);
});

test('the overage time is used up by what each throw takes beyond a second', () => {
  const clock = Clock.withOverage();
  for (const time of [900, 21_000, 5, 40_500]) clock.charge(time);
  expect([clock.overage, clock.limit, clock.spent]).toEqual([500, 1500, 62_405]);
});

pythonTest('a bot that crashes when it is routed costs its conqueror nothing', () => {
  const report = reportOf(`rps ${sample('unfair')} learner --matches 5 --seed 1`);
  expect(report.standings.map(({ player }) => player)).toEqual([
    'learner',
    'modest.py',
    'brittle.py',
  ]);
  expect(report).toMatchObject({ disqualified: ['brittle.py'], lead: { player: 'learner' } });
  expect(report.lead.interval[0]).toBeGreaterThan(0);
  expect(report.scores[1][0]).toBeGreaterThan(300);
});

pythonTest('two bots that write a file of one name do not meet in it', async () => {
  const { score } = await playAgainst(sample('scratch/a.py'), sample('scratch/b.py'));
  expect(score.wins).toEqual([6, 0]);
  expect(readdirSync(sample('scratch'))).toEqual(['a.py', 'b.py']);
});

/** Plays two matches, and expects the folder of the bot to be as it was. */
async function expectOwnCopies(files, source, thrown) {
  for (const [name, content] of Object.entries(files)) writeBot(`entry/${name}`, content);
  const bot = writeBot('entry/agent.py', source);
  const state = () =>
    readdirSync(home(), { recursive: true }).map((name) => [
      name,
      statSync(join(home(), name)).size,
    ]);
  const before = state();
  for (let match = 0; match < 2; match++) expect(await throwsOf(bot)).toEqual(thrown);
  expect(state()).toEqual(before);
}

pythonTest('a bot reads the files beside it, and changes only its own copies', () =>
  expectOwnCopies(
    { 'memory.txt': '1', 'data/deep.txt': '1' },
    `import os, pathlib
open(pathlib.Path("memory.txt").resolve(), "a").write("1")
os.system("printf 1 >> data/deep.txt; printf 1 >> data/new.txt; printf 1 >> ../above.txt")
open("written.py", "w").write("NAMES = ['memory.txt', 'data/deep.txt', 'data/new.txt', '../above.txt']")
from written import NAMES
def agent(obs):
    return len(open(NAMES[obs.step]).read())
`,
    [2, 2, 1, 1],
  ),
);

pythonTest(
  'a file or a folder that is too large to copy for every match is copied on writing',
  () => {
    const many = Array.from({ length: 300 }, (_, at) => [`many/${at}`, '1']);
    return expectOwnCopies(
      { large: '1'.repeat(2e6), ...Object.fromEntries(many) },
      `import os
assert os.path.islink("large") and os.path.islink("many")
open("large", "a").write("1")
os.chdir("many")
open("0", "a").write("1")
os.rename("1", "moved")
def agent(obs):
    return os.path.getsize(["../large", "0", "moved", "2"][obs.step]) % 10
`,
      [1, 2, 1, 1],
    );
  },
);

pythonTest('a kind that is stated is not guessed', async () => {
  const path = writeBot(
    'all.py',
    'output = "S"\ndef player(last):\n    return "P"\ndef last(obs):\n    return 0\n',
  );
  for (const [kind, gesture] of [
    ['kaggle', 0],
    ['freecodecamp', 1],
    ['rpscontest', 2],
  ])
    expect(await throwsOf(`${kind}:${path}`)).toEqual(Array(4).fill(gesture));
});

const OPPONENTS = `def play(one, other, games):
    return [(one(""), other("")) for _ in range(games)]
def quincy(prev_play, counter=[0]):
    counter[0] += 1
    return "RPS"[counter[0] % 3]
def kris(prev_opponent_play):
    return {"P": "S", "R": "P", "S": "R"}[prev_opponent_play or "R"]
def human(prev_opponent_play):
    return input("[R]ock, [P]aper, [S]cissors? ") or "R"
`;

pythonTest('a player is picked from a file of several', async () => {
  const path = writeBot('RPS_game.py', OPPONENTS);
  expect(await throwsOf(`freecodecamp:${path}:quincy`)).toEqual([1, 2, 0, 1]);
  expect(await throwsOf(`${path}:kris`)).toEqual([1, 0, 0, 0]);
  await expect(findPlayer(path, RPS)).rejects.toThrow('has the players quincy and kris. Pick one');
  await expect(findPlayer(`${path}:chris`, RPS)).rejects.toThrow(/no function "chris".*kris\?/);
});

pythonTest("a folder of folders stands for the bot in each, under its folder's name", async () => {
  writeBot('class/ana/RPS.py', 'def player(prev_play):\n    return "R"\n');
  writeBot('class/ana/RPS_game.py', OPPONENTS);
  writeBot('class/ana/main.py', 'from RPS import player\nfrom RPS_game import play, kris\n');
  writeBot('class/bo/unzipped/submission.py', 'def agent(obs):\n    return 2\n');
  writeBot('class/cy/notes.txt', '');
  const warn = vi.fn();
  const [found] = await findPlayers([[join(home(), 'class')]], RPS, warn);
  expect(found.map(playerName)).toEqual(['ana', 'bo']);
  expect((await playAgainst(...found)).score.wins).toEqual([6, 0]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/cy, because it has no bot/));

  const [alone] = await findPlayers([[join(home(), 'class/ana')]], RPS, warn);
  expect(alone.map(playerName)).toEqual(['RPS.py']);
});
