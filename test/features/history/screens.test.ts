import { cpSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { MatchStore } from '#features/play/store/matches.js';
import { twoPeople } from '#domain/gestures/setup.js';
import { KEY, openApp } from '../../support/app.js';
import { fixture, home } from '../../support/command.js';
import { keysFor, setupOf, throwInTurn } from '../../support/matches.js';

const { up, down, right, enter, esc, tab } = KEY;

beforeEach(() => cpSync(fixture('stored/version-1'), home(), { recursive: true }));

test('a summary opens, and a match resumes', async () => {
  const app = await openApp({ screen: 'history' })
    .press(down, enter)
    .sees('[Summary]', /Rounds +12/);
  await app.press(esc).sees('Match 2 of 2');
  await app.press(up, right, enter).sees('Kitsune-ken', 'Throw 5');
});

test('a match is removed only after confirming', async () => {
  const app = await openApp({ screen: 'history' }).press('d').sees('for good?');
  await app.press(enter).sees('Match 1 of 2');
  await app.press('d', down, enter).sees('Match 1 of 1');
  await app.press('d', down, enter).sees('No match has been saved');
  expect(app.services.matches.ids()).toEqual([]);
});

test('lifetime results, and the latest tables ready to copy', async () => {
  const app = await openApp({ screen: 'history' })
    .press(tab)
    .sees(/RPMFW +Mind reader +1 /);
  await app.press(tab).sees('100 rounds, or else its last match', 'Tot');
  await app.press('c').sees('Copied');
  expect(app.services.copy.mock.calls[0][0]).toMatch(/Monkey[^]*Kitsune-ken/);
});

test('lifetime results tell won from drawn and lost', async () => {
  const setup = setupOf('rpsfw', { rounds: 2 });
  for (const outcomes of ['WW', 'WW', 'WW', 'WL', 'LL', 'LL', 'W']) {
    const session = new MatchStore().start(setup);
    for (const key of keysFor(setup, outcomes)) await session.throw(1, 'rpsfw'.indexOf(key));
    session.leave();
  }
  const app = await openApp({ screen: 'history' }).sees(
    /❯ .* unfinished 1-0/,
    'lost 0-2',
    'won 2-0',
  );
  await app.press(tab).sees(/Won +Drawn +Lost/, /RPSFW +Random +7 +3 +1 +2 +13 +61.5%/);
});

test('only the matches in view are read', async () => {
  const store = new MatchStore();
  for (let count = 0; count < 60; count++) {
    const session = store.start(setupOf('rps'));
    await session.throw(1, 0);
    session.finish();
  }
  const read = vi.spyOn(MatchStore.prototype, 'read');
  await openApp({ screen: 'history' }).sees('Match 1 of 62');
  expect(read.mock.calls.length).toBeLessThan(24);
  read.mockRestore();
});

test('the pointer stays on its match when a newer one is saved', async () => {
  const app = await openApp({ screen: 'history' }).press(down, enter).sees('[Summary]');
  await app.press('n', 'r', esc, down, down, enter).sees('Match 3 of 3');
});

test('the menu points at an unfinished match only if it was the last one played', async () => {
  const store = new MatchStore();
  const left = await throwInTurn(store.start(setupOf('rps')), 1);
  left.leave();
  await openApp({ screen: 'menu' }).sees('❯ Resume match');
  const { id } = await throwInTurn(store.start(setupOf('rps', { rounds: 1 })));
  utimesSync(join(home(), 'matches', `${id}.jsonl`), 4e9, 4e9);
  await openApp({ screen: 'menu' }).sees('  Resume match', '❯ Rock, Paper, Scissors');
});

test('a quick game does not displace the table of a whole match of 100 rounds', async () => {
  const store = new MatchStore();
  await throwInTurn(store.start(setupOf('rps')));
  await throwInTurn(store.start(setupOf('rps', { length: { bestOf: 3 } })));
  const app = await openApp({ screen: 'history' }).press(tab, tab).sees('Tot');
  await app.press('c').sees('Copied');
  expect(app.services.copy.mock.calls[0][0]).toMatch(
    /Rock, Paper, Scissors\nComputer: equilibrium, seed 7\n[^]*\/100/,
  );
});

test.each([80, 120])(
  "at %i columns, two people's names stay apart from the result",
  async (width) => {
    const session = new MatchStore().start(setupOf('rps', { players: twoPeople(), rounds: 1 }));
    await Promise.all([session.throw(0, 1), session.throw(1, 0)]);
    await openApp({ screen: 'history' }, [width, 40]).sees(
      /Player 1 v Pla\S*( 2)? {2,}Player 1 won/,
    );
  },
);

test('two long names stay apart, and leave room for the result', async () => {
  const names = ['A', 'B'].map((end) => `Wolfeschlegelsteinhausenbergerdorff-${end}`);
  const session = new MatchStore().start(
    setupOf('rps', { players: twoPeople(names), length: { bestOf: 1 } }),
  );
  await session.throw(0, 0);
  await session.throw(1, 1);
  await openApp({ screen: 'history' }, [120, 40]).sees(/-A v \S+-B +\S+-B won 1-0/);
});
