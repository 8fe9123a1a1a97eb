import { expect, test, vi } from 'vitest';
import { TournamentRun } from '#features/tournament/run.js';
import { KEY, openApp } from '../../support/app.js';
import { choose, pressButton } from '../../support/arrows.js';
import {
  always,
  expectNoProcessLeft,
  gameOf,
  notedPids,
  shellBot,
  writeBot,
} from '../../support/bots.js';
import { reportOf } from '../../support/tournaments.js';

const { up, down, left, right, enter, esc, tab, home, end } = KEY;
const bot = (name, script) => shellBot(`bots/${name}`, `echo $$ >> ../pids; ${script}`);

/** While a bot is left out, the button first picks all. */
const PICK_NONE = end + down + right + enter + enter + up;

/** Starts 3 matches of 100 throws between the first players of the list. */
function startBetween(count, size) {
  const app = openApp({ screen: 'tournament' }, size);
  return app.press(
    down,
    left,
    left,
    down,
    left,
    PICK_NONE,
    home,
    down,
    down,
    (down + enter).repeat(count),
    home,
    enter,
  );
}

test('a program is listed, and not run until it is picked', async () => {
  bot('rock', always('r'));
  await openApp({ screen: 'tournament' }).sees(
    '· rock',
    '✓ Mind reader',
    'Players: 11 of 12',
    '550 matches',
  );
  expect(notedPids()).toEqual([]);
});

test('one player is refused', () =>
  openApp({ screen: 'tournament' })
    .press(end, down, right, enter, up, enter, down, enter)
    .sees('needs two players'));

test("the standings fill in, and lead to a player's page and the cross-table", async () => {
  bot('a-rock', always('r'));
  bot('b-paper', always('p'));
  bot('c-broken', 'echo no luck >&2; exit 1');
  const app = await startBetween(3).sees(
    'b-paper leads',
    /❯ 1st +b-paper +\+100\.0/,
    'Disqualified for 6 forfeits: c-broken.',
    /disqualified +c-broken .* 6/,
  );
  await app
    .press(down, enter)
    .sees(/b-paper +-100\.0 +0\.0 +0-0-3/, /rock +100% .* 33%/, 'Plays about 1:0:0');
  await app.press(esc, end, enter).sees('At throw 1 against a-rock', /│ +no luck/);
  await app.press(esc, tab).sees(/a-rock +│ +-100\.0 │/);

  await app.press('c').sees('Copied');
  expect(app.services.copy.mock.calls[0][0]).toMatch(/b-paper leads[^]*against each column/);
  await app.press('s', down, down, enter).sees('throwdown-tournament-rps.csv');
  await expectNoProcessLeft();
});

test.each([
  ['Esc', esc],
  ['quitting', 'q'],
])('keys work while a bot hangs, and %s stops the work', async (_, key) => {
  bot('hangs', 'sleep 60');
  const play = vi.spyOn(TournamentRun.prototype, 'play');
  const app = await startBetween(2).sees('0 of 3 matches');
  await expect.poll(notedPids, { timeout: 20_000 }).not.toEqual([]);
  await app.press('?').sees('Help');
  await app.press(esc).sees('0 of 3 matches');
  app.press(key);
  await expectNoProcessLeft();
  expect(play.mock.contexts[0]).toMatchObject({
    stopped: true,
    results: { played: 0 },
  });
});

test('a tournament is kept, and going on asks before it starts any program', async () => {
  bot('a-rock', always('r'));
  bot('b-paper', `[ -e ../woken ] || mkdir ../first || sleep 60; ${always('p')}`);
  const app = await startBetween(2).sees('1 of 3 matches');
  await app.press(esc).sees('Players');
  await expectNoProcessLeft();
  writeBot('woken', '');
  const started = notedPids().length;

  await pressButton(app, 'Open earlier…');
  await app.sees('Only 1 of 3 were played', 'a-rock');
  await pressButton(await app.press(enter).sees('Stopped at 1 of 3'), 'Go on');
  await app.sees('Start 2 programs?', 'a-rock and b-paper');
  await choose(app, 'Not now');
  expect(notedPids()).toHaveLength(started);

  await pressButton(app, 'Go on', 'Start');
  await app.sees('b-paper leads');
  expect(notedPids()).toHaveLength(started + 2 * 2);
});

test('a results file cannot name a program to run', async () => {
  shellBot('elsewhere', `echo $$ >> pids; ${always('r')}`);
  reportOf('rps elsewhere run:./elsewhere --seed 1 --shard 1/9 --results tournaments/a.jsonl');
  const started = notedPids();
  const app = await openApp({ screen: 'tournaments' }).press(enter).sees('Stopped at 2 of 10');
  await pressButton(app, 'Go on');
  await app.sees('elsewhere is not in');
  await pressButton(app, 'Extend');
  await app.sees('✓ elsewhere', '✓ run:./elsewhere');
  await app.press(enter).sees('elsewhere is not in');
  expect(notedPids()).toEqual(started);
});

test('extending plays only the matches of the new player', async () => {
  bot('a-rock', always('r'));
  bot('b-paper', always('p'));
  bot('c-scissors', always('s'));
  const app = await startBetween(2).sees('b-paper leads');
  await pressButton(app, 'Extend');
  await app.sees('Extend the tournament', 'Players: 2 of');
  await app.press(home, down, down, down, enter, home, enter).sees('Start 3 programs?');
  await app.press(enter).sees('No clear leader', /c-scissors +0\.0/);
  expect(notedPids()).toHaveLength(2 * 9);
  expect(app.services.tournaments.files()).toHaveLength(1);
});

test('a match is replayed from the standings', async () => {
  bot('a-rock', `echo thinking hard >&2; ${always('r')}`);
  bot('b-paper', always('p'));
  const app = await startBetween(2).sees('b-paper leads');
  await pressButton(app.press(down), 'Replay', 'b-paper');
  await app.sees('Match 1 of 3', 'b-paper won by 100 points', 'a-rock threw rock 100 times');
  expect(app.screen).not.toMatch(/\byour?\b/i);
  await app.press(tab).sees(/a-rock +R{10}/, /b-paper +P{10}/);
  await app.press(tab).sees('What a-rock printed last', 'thinking hard');
  await app.press('+').sees('Match 2 of 3');
});

test('forfeits stay in view among many players with long names', async () => {
  for (const at of Array(20).keys()) bot(`a-long-name-for-the-contest-entry-${at}`, always('r'));
  bot('broken', 'exit 1');
  reportOf('rps bots --throws 1 --matches 1 --results tournaments/a.jsonl');
  const app = await openApp({ screen: 'tournaments' }).press(enter);
  await app.sees('Disqualified for 20 forfeits: broken.', 'Forfeits');
});

test('a kept tournament is removed only after a question', async () => {
  reportOf('rps uniform magpie --throws 1 --results tournaments/a.jsonl');
  const app = await openApp({ screen: 'tournaments' }).press(enter).sees('Standings');
  await choose(app.press('d'), 'No, keep it');
  expect(app.services.tournaments.files()).toHaveLength(1);
  await choose(app.press('d'), 'Yes, remove it');
  await app.sees('❯ A results file');
  expect(app.services.tournaments.files()).toEqual([]);
});

test('a tournament that cannot be kept is still played, with a warning', async () => {
  writeBot('tournaments', 'a file in the way');
  await startBetween(2).sees('not being kept', /lead/);
});

const againstProgram = () => openApp({ screen: 'welcome', game: gameOf('rps') }).press(left);

test('a program is an opponent, and can be played again', async () => {
  bot('rocky', always('r'));
  const app = await againstProgram().sees('‹ rocky ›');
  await app.press(down, '1', enter, 'p').sees('[Summary]');
  await app.press(up, 'n').sees('rocky', 'Round 1 of 1');
  await expect.poll(notedPids, { timeout: 20_000 }).toHaveLength(2);
  await app.press(esc).sees('it cannot be resumed');
  app.press(down, down, enter);
  await expectNoProcessLeft();
});

test('its forfeit is shown without a key', async () => {
  bot('rocky', 'echo r; read -r _; echo no luck >&2; exit 1');
  const app = await againstProgram()
    .press(enter, 'p')
    .sees('rocky forfeits at throw 2', '| no luck');
  await app.press('p').sees('[Summary]', 'I forfeit, at', 'rocky forfeits at throw 2');
});

test('bots whose names differ only at the end look different', async () => {
  for (const end of ['one', 'two', 'six'])
    bot(`my-very-long-markov-chain-entry-for-the-contest-${end}`, always('r'));
  const app = await startBetween(3, [40, 16]).sees('No clear leader');
  await app.sees(/my.*….*one/, /my.*….*two/, /my.*….*six/);
});
