// Each kind of match is begun from the menu, killed midway, and played to its end in another run.
import { expect, test } from 'vitest';
import { MatchStore } from '#features/play/store/matches.js';
import { throwdown } from '../support/command.js';
import { KEY, lastSaved, Player } from '../support/journey.js';
import { keysFor } from '../support/matches.js';

const { down, right, enter, esc } = KEY;

async function killAndResume(player, throws) {
  await player.sees(`Throw ${throws}`);
  await player.kill('SIGKILL');
  const next = await new Player().sees('❯ Resume match');
  return next.press(enter).sees(`Throw ${throws}`);
}

/** The keys that win every further throw of the match that is saved. */
function winningKeys(count) {
  const store = new MatchStore();
  const { setup, log } = store.read(store.ids()[0]);
  return keysFor(setup, 'W'.repeat(log.length + count)).slice(log.length);
}

test('a best of three', async () => {
  const first = await new Player().sees('Menu');
  const second = await killAndResume(first.press(enter, down, right, enter, 'r'), 1);
  await second.press(winningKeys(2)).sees('[Ending]', /You win, 2 to [01]!/);
  expect(lastSaved()).toMatchObject({ firstTo: 2, friendWins: 2 });
  await second.press(esc).sees('Menu');
  await second.press(enter).sees('‹ Best of 3 ›');
});

test('two people', async () => {
  const args = ['play', 'rps', '--two-players', '--names', 'Ann,Bo', '--first-to', '2'];
  const first = await new Player(args).sees('Ann v Bo');
  const second = await killAndResume(first.press('al', 'ak', 'd'), 2);
  await second.sees('Match point for both.');
  await second.press('sl').sees('Bo wins, 2 to 1!', "Bo's scissors cut Ann's paper!");
  expect(lastSaved()).toMatchObject({ players: ['Ann', 'Bo'], computerWins: 1, friendWins: 2 });
});

test('a rung of the ladder', async () => {
  const first = await new Player().sees('Menu');
  await first.press(down.repeat(5), enter, enter, 'r').sees('Magpie');
  const second = await killAndResume(first, 1);
  await second.press(winningKeys(10)).sees('You win, 10 to', 'Meet Hamster');
  await second.kill('SIGKILL');
  const third = await new Player().sees('Menu');
  await third.press(down.repeat(5), enter).sees('Beaten: 1 of 8');
});

test.each([
  ['killed', (player) => player.kill('SIGKILL')],
  ['interrupted', (player) => player.press(KEY.ctrlC).ends()],
])('a Pong score that is %s midway', async (_, stop) => {
  const first = await new Player(['pong', 'score', '3']).sees('No turns yet');
  await first.press(right, enter, 'Reds', enter, 'Blues', enter, 'ab').sees('2 v 2');
  await stop(first);
  const second = await new Player().sees('❯ Resume Pong score');
  await second.press(enter, 'x').sees('1 v 2', 'Blues to throw');
  await stop(second);
  const third = await new Player(['pong', 'score']).sees('1 v 2', 'Blues to throw');
  await third.press('a', 'c').sees('Winner: Blues!', 'Sent');
  expect(third.clipboard).toBe('Team 2 Wins: 1:A 2:B 1:X 2:A \n');
});

test('without a terminal, pong score says what it needs', () => {
  const { status, stderr } = throwdown(['pong', 'score']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs a terminal')]);
});
