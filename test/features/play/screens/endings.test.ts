// Scripted matches, checked against whole frames. After a deliberate change, look at the
// difference that `vitest --update` makes to the files in frames/.
import chalk from 'chalk';
import { expect, onTestFinished, test } from 'vitest';
import { thinkerFor } from '#domain/gestures/players.js';
import { MatchStore } from '#features/play/store/matches.js';
import { KEY, openApp } from '../../../support/app.js';
import { keysFor, recordOf, setupOf } from '../../../support/matches.js';

function play(outcomes, length, size) {
  const setup = setupOf('rps', { length });
  const app = openApp({ screen: 'throw', session: new MatchStore().start(setup) }, size);
  return { app, keys: keysFor(setup, outcomes) };
}

test.each([
  ['win', 'LWTW', { firstTo: 2 }, 'You win, 2 to 1!'],
  ['loss', 'WLLTLL', { rounds: 5 }, 'I win, 4 to 1.'],
  ['draw', 'WWWWWWLLLLLL', { rounds: 12 }, 'A draw, 6 all.'],
])('a %s, before its last throw and after it', async (name, outcomes, length, verdict) => {
  const { app, keys } = play(outcomes, length);
  await app.press(keys.slice(0, -1)).sees(`Throw ${keys.length - 1}`, /win!|A tie/);
  const before = app.screen;
  await app.press(keys.at(-1), KEY.up).sees(verdict);
  await expect(`${before}\n\n${app.screen}\n`).toMatchFileSnapshot(`frames/${name}.txt`);
});

test('a large window shows the deciding throw in pictures too', async () => {
  const { app, keys } = play('WLW', { firstTo: 2 }, [120, 40]);
  await app.press(keys, KEY.up).sees('You win, 2 to 1!');
  await expect(`${app.screen}\n`).toMatchFileSnapshot('frames/large-win.txt');
});

test('green is good for you and red is bad, in the arena and in the table', async () => {
  const { level } = chalk;
  chalk.level = 1;
  onTestFinished(() => void (chalk.level = level));
  const painted = (app, colour) =>
    [...app.frame.matchAll(new RegExp(`\\[${colour}m(?:\\W\\[1m)?([^\x1b]+)`, 'g'))].map((match) =>
      match[1].trim(),
    );

  const { app, keys } = play('WL', { rounds: 9 });
  await app.press(keys[0]).sees('Throw 1');
  expect(painted(app, 32).join()).toContain('You win!');
  await app.press(keys[1]).sees('Throw 2');
  expect(painted(app, 31).join()).toContain('I win!');

  const log = [...Array(7).fill([0, 1]), ...Array(5).fill([0, 2])];
  const summary = await openApp({
    screen: 'summary',
    record: recordOf(setupOf('rps'), log),
  }).sees();
  const figures = (colour) => painted(summary, colour).filter((text) => /\d/.test(text));
  expect([figures(32), figures(31)]).toEqual([['-7'], ['5']]);
});

test('a large game opens with its throws, and has its table a key away', async () => {
  const record = recordOf(setupOf('rps7'), [
    [0, 1],
    [2, 1],
  ]);
  const app = await openApp({ screen: 'summary', record }).sees(/2 fire +scissors +✓/);
  expect(app.screen).not.toContain('Tot');
  await app.press(KEY.tab).sees('[Table]', /R rock +│ +0 │ +1 │/);
});

test.each([' ', '  ', 'n', KEY.esc])(
  '%j during the last count leaves the ending in view',
  async (key) => {
    const { app, keys } = play('WW', { firstTo: 2 });
    await app.press(keys, key).sees('You win, 2 to 0!');
  },
);

test('the buttons are marked only once Enter would press them', async () => {
  const { app, keys } = play('W', { rounds: 1 });
  await app.press(keys).sees('‹ Play again ›');
  expect(app.frames.find((frame) => frame.includes('Play again'))).not.toContain('‹ Play again');
});

test('playing again keeps the terms and takes a new seed', async () => {
  const { app, keys } = play('WW', { firstTo: 2 });
  await app.press(keys, KEY.up, 'n', 'r').sees('Throw 1', 'Best of 3');
  const [again, first] = app.services.matches
    .ids()
    .map((id) => app.services.matches.read(id).setup);
  expect([first.seed, again.seed]).toEqual([7, 1000]);
  expect(again.length.terms).toEqual({ firstTo: 2 });
});

test.each([
  ['learner', 'WW', 'Well hidden!'],
  ['learner', 'LL', 'as Mind reader saw them'],
  ['magpie', 'WW', 'Next, try Mind reader'],
])('against %s, %s is followed by "%s"', async (thinker, outcomes, advice) => {
  const log = [...outcomes].map((outcome) => (outcome === 'W' ? [0, 1] : [1, 0]));
  const record = recordOf(setupOf('rps', { thinker, length: { bestOf: 3 } }), log);
  await openApp({ screen: 'summary', record }).sees(advice);
});

test('a short match ends as a game does, and its table is the next page', async () => {
  const { app, keys } = play('WLL', { bestOf: 3 });
  await app.press(keys).sees('[Ending]', 'I win, 2 to 1.', /Random +\w \w \w +│\n│ You +\w \w \w /);
  expect(app.screen).not.toMatch(/Tot|seed|fair coin/);
  await app.press(KEY.tab).sees('[Table]', '1/3');
});

test('the large words speak of the player', async () => {
  const record = recordOf(setupOf('rps', { rounds: 1 }), [[1, 0]]);
  await openApp({ screen: 'summary', record }, undefined, { ascii: true }).sees(
    'YOU LOSE',
    'I win, 1 to 0.',
  );
});

test.each([
  [[], /again\. +│/],
  [[3], 'It slipped once'],
  [[3, 5], 'It slipped twice'],
])('after a won rung, the slips at %j are counted', async (slips, told) => {
  const setup = setupOf('rps', { thinker: 'magpie', length: { race: [4, 10] } });
  const favourite = thinkerFor('magpie', setup, 0).planned();
  const log = Array.from({ length: 10 }, (_, at) => (favourite + Number(slips.includes(at))) % 3);
  const record = recordOf(
    setup,
    log.map((its) => [its, (its + 1) % 3]),
  );
  await openApp({ screen: 'summary', record }).sees(told);
});
