import { expect, test } from 'vitest';
import { always, pythonTest, shellBot, writeBot } from '../../support/bots.js';
import { jsonOf, matchesIn, reportOf, run } from '../../support/tournaments.js';

/** Rock for ten throws, against which it wins; then paper, against which it loses thirty. */
function playComeback() {
  shellBot('steady', always('s'));
  shellBot(
    'fades',
    `n=0; echo r; while read -r _; do n=$((n + 1)); [ $n -lt 10 ] && echo r || echo p; done
     printf 'why \\033[2J me\\n' >&2`,
  );
  reportOf('rps fades steady --throws 40 --matches 2 --results all.jsonl');
}

test('a replay tells who led when, the habit, the throws, the time and what was printed', () => {
  playComeback();
  const { stdout } = run('replay all.jsonl fades steady');
  expect(stdout).toContain('steady won by 20 points, 30 to 10.');
  expect(stdout).toContain(
    'steady led from throw 21 to the end, and was never more than 20 ahead.',
  );
  expect(stdout).toMatch(/fades last led at throw\s19,\sand was never more than 10 ahead/);
  expect(stdout).toMatch(/Lead of fades +\+4 +\+8 +\+8 +\+4 +0 +-4 +-8 +-12 +-16 +-20\n/);
  expect(stdout).toContain('strongest habit\nfades kept the same gesture 38 times in 39.');
  expect(stdout).toMatch(/fades +R{10} P{10} P{10} P{10}\n +steady +(S{10} ?){4}\n/i);
  expect(stdout).toMatch(/fades took [\d.]+ ms a throw, and steady [\d.]+ ms/);
  expect(stdout).toMatch(/What fades printed last\n.*why .* me\n/);
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}|\byour?\b/iu);
});

test('a player may be named as it was for the tournament, with its contest', () => {
  playComeback();
  expect(jsonOf('replay all.jsonl Kaggle:./steady fades').players).toEqual(['steady', 'fades']);
});

test('its JSON is seen from the first player that is named', () => {
  playComeback();
  const replay = jsonOf('replay all.jsonl ./steady fades --match 2');
  expect(replay).toMatchObject({
    players: ['steady', 'fades'],
    match: 2,
    seed: matchesIn('all.jsonl').find(({ match }) => match === 2).seed,
    net: 20,
    winner: 'steady',
    leads: [
      { player: 'fades', from: 1, to: 19, most: 10 },
      { player: 'steady', from: 21, to: 40, most: 20 },
    ],
    sides: [
      { points: 30, printed: '' },
      { points: 10, printed: expect.stringContaining('why') },
    ],
  });
  expect([replay.log.length, replay.log[0]]).toEqual([
    40,
    { computer: 'scissors', friend: 'rock' },
  ]);
});

pythonTest('a forfeited match has its throws so far, and the end of a flood of prints', () => {
  writeBot(
    'chatty.py',
    'def agent(obs):\n    print("x" * 500, obs.step)\n    return 1 // (50 - obs.step) * 0\n',
  );
  reportOf('rps chatty.py uniform --matches 1 --results all.jsonl');
  const { winner, log, faults, sides } = jsonOf('replay all.jsonl uniform chatty.py');
  expect([winner, log.length]).toEqual(['uniform', 50]);
  expect(faults).toMatchObject([{ player: 'chatty.py', throw: 51 }]);
  expect(sides[1].printed).toMatch(/x 50\n[^]*ZeroDivisionError/);
  expect(sides[1].printed.length).toBeLessThan(5000);
});

test('a match of a large game comes back throw for throw', () => {
  shellBot('first', always('dynamite'));
  shellBot('last', always('helicopter'));
  reportOf('rps101 first last --throws 3 --matches 1 --results all.jsonl');
  expect(jsonOf('replay all.jsonl first last').log).toEqual(
    Array(3).fill({ computer: 'dynamite', friend: 'helicopter' }),
  );
});
