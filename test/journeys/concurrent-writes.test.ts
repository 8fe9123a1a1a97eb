import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lock, unlock } from '#platform/locks.js';
import { FeedbackStore } from '#features/feedback/store.js';
import { LADDER, setupOfRung } from '#features/play/model/ladder.js';
import { resultsOn } from '#features/play/model/profile.js';
import { MatchStore } from '#features/play/store/matches.js';
import { ProfileStore } from '#features/play/store/profile.js';
import { CLI, home, throwdown } from '../support/command.js';
import { KEY, Player, toTool } from '../support/journey.js';
import { gameCalled, keysFor } from '../support/matches.js';

const { down, enter } = KEY;
const firstRung = () => resultsOn(new ProfileStore().read(), 'rps')[0];

/** A saved match on the first rung, and the key that wins it. */
async function rungAtMatchPoint() {
  const setup = setupOfRung(LADDER[0], gameCalled('rps'), 5);
  const keys = [...keysFor(setup, 'W'.repeat(10))];
  const key = keys.pop();
  const session = new MatchStore().start(setup);
  for (const earlier of keys) await session.throw(1, 'rps'.indexOf(earlier));
  session.leave();
  return { id: session.id, key };
}

/** Each rename takes a while, as on a slow disk, so that writes which can overlap do. */
function onSlowDisk(args) {
  const preload = join(home(), 'slow-disk.cjs');
  writeFileSync(
    preload,
    `const fs = require('node:fs');
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      renameSync(from, to);
    };`,
  );
  return new Player(args, { command: [process.execPath, '--require', preload, CLI] });
}

test('rungs that end together are all in the profile', async () => {
  const rungs = [await rungAtMatchPoint(), await rungAtMatchPoint(), await rungAtMatchPoint()];
  const players = await Promise.all(
    rungs.map(({ id }) => onSlowDisk(['history', 'resume', id]).sees('Throw 9')),
  );
  await Promise.all(players.map((player, at) => player.press(rungs[at].key).sees('[Ending]')));
  expect(firstRung()).toEqual({ wins: 3, losses: 0 });
});

test('decisions that are saved together are all in the response', async () => {
  const store = new FeedbackStore();
  store.add({ who: 'Al', game: '', answers: Array(6).fill('') });
  const players = await Promise.all([0, 1].map(() => onSlowDisk([]).sees('Menu')));
  for (const [at, player] of players.entries()) {
    player.press(toTool(4), down, enter, down.repeat(at), `Decision ${at}`, down.repeat(6));
    await player.sees('‹ Save ›');
  }
  await Promise.all(players.map((player) => player.press(enter).sees('decisions are saved')));
  const { answers } = store.all().responses[0].response;
  expect(answers.slice(0, 2)).toMatchObject([
    { decision: 'Decision 0' },
    { decision: 'Decision 1' },
  ]);
});

test('of two workshops that save a game together, one is asked and keeps both', async () => {
  const players = await Promise.all(
    [0, 1].map(() => onSlowDisk(['rules', 'edit', 'rps']).sees('Best play')),
  );
  await players[0].press('+').sees('for 2 points');
  await players[1].press('++').sees('for 3 points');
  await Promise.all(players.map((player) => player.press('s').sees(/\(saved\)|❯ Keep both/)));
  const asked = players.filter(({ screen }) => screen.includes('Keep both'));
  expect(asked).toHaveLength(1);
  await asked[0].press(enter).sees('2 (saved)');
  expect(readdirSync(join(home(), 'rules')).sort()).toEqual(['my-rps-2.json', 'my-rps.json']);
});

test("a result that could not be stored is added on leaving, beside another copy's", async () => {
  const [mine, theirs] = [await rungAtMatchPoint(), await rungAtMatchPoint()];
  const player = await new Player(['history', 'resume', mine.id]).sees('Throw 9');
  const obstacle = join(home(), `profile.json.${player.pid}.tmp`);
  mkdirSync(obstacle);
  await player.press(mine.key).sees('Progress is not being saved');
  throwdown(['history', 'resume', theirs.id], { input: theirs.key });
  rmSync(obstacle, { recursive: true });
  await player.kill('SIGTERM');
  expect(firstRung()).toEqual({ wins: 2, losses: 0 });
});

test('a copy that never releases the lock costs a warning, and not a hang', async () => {
  const { id, key } = await rungAtMatchPoint();
  lock('profile');
  const { status, stderr } = throwdown(['history', 'resume', id], { input: key });
  unlock('profile');
  expect([status, stderr]).toEqual([0, expect.stringContaining('Progress is not being saved')]);
});

test('a result that still cannot be stored on leaving is reported', async () => {
  writeFileSync(join(home(), 'profile.json'), '{');
  const { id, key } = await rungAtMatchPoint();
  const player = await new Player(['history', 'resume', id]).sees('Throw 9');
  await player.press(key).sees('[Ending]');
  await player.press(KEY.ctrlC).ends();
  expect(player.scrollback.replaceAll('\n', '')).toContain('progress is not saved');
  expect(readFileSync(join(home(), 'profile.json'), 'utf8')).toBe('{');
});
