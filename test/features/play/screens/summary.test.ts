import { expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { formatSummary } from '#features/play/report/summary.js';
import { Session } from '#features/play/session.js';
import { KEY, openApp } from '../../../support/app.js';
import { everyPair, played, recordOf, setupOf, workedExample } from '../../../support/matches.js';

const { down, right, enter } = KEY;
const open = (record = workedExample()) => openApp({ screen: 'summary', record });

test('the worked example, right-aligned, with its counts and its luck', async () => {
  await open().sees(
    '│ Computer   │   R │   P │   S │    Tot │',
    '│ R rock     │   0 │ -15 │  19 │      4 │',
    '│ P paper    │  17 │   0 │ -13 │      4 │',
    '│ S scissors │ -15 │  21 │   0 │      6 │',
    '│ Tot        │   2 │   6 │   6 │ 14/100 │',
    /Rounds +100[^]*Throws +148[^]*Ties +48[^]*Computer wins +57 \(57%\)[^]*Friend wins +43 \(43%\)/,
    '19.3%',
  );
});

test.each(['rps7', 'rps9', 'awkward-names.json'])('%s is whole at 80 by 24', async (name) => {
  const record = everyPair(name);
  const app = await open(record).sees('Rounds');
  if (name.startsWith('rps')) app.press(KEY.tab);
  const { screen } = await app.sees('Tot', ...record.setup.game.gestures);
  expect(screen).not.toMatch(/of \d+ (rows|columns)/);
});

test('a large table scrolls between its headings and its totals', async () => {
  const app = await open(everyPair('rps25'))
    .press(KEY.tab)
    .sees(/Computer +│ +rock/, /│ rock +│/);
  await app.press(KEY.end, right.repeat(30)).sees(/Computer .* gun │ +Tot/, /│ gun .*\n.*│ Tot/);
  expect(app.screen).not.toContain('rock');
});

test('a copy is claimed only when it is known, and else saving is offered', async () => {
  const app = await open().press('C').sees('Copied to the clipboard');
  expect(app.services.copy).toHaveBeenCalledWith(formatSummary(workedExample(), 'text'));
  app.services.copy.mockResolvedValue('impossible');
  await app.press('c').sees('This terminal cannot copy');
  app.services.copy.mockResolvedValue('sent');
  await app.press('c').sees('save a file');
  expect(app.screen).not.toContain('Copied');
});

test('arrows and Enter alone save a picture, and a failure is told', async () => {
  const app = await open()
    .press(right, right, enter, down.repeat(4), enter)
    .sees(/Saved .*throwdown-rps.svg/);
  expect(app.services.save.mock.calls[0][2]).toBe(formatSummary(workedExample(), 'svg'));
  app.services.save.mockImplementation(() => {
    throw new InputError('Nothing was saved: the disk is full.');
  });
  await app.press('s', enter).sees('the disk is full', '14/100');
});

test('the habits page', async () => {
  await open()
    .press(KEY.tab)
    .sees(/rock +32% ▆+ +33%/, /the same again +93% +95% +96%/, 'The lead', /\d+ times in \d+/);
});

test('a lead is charted above the line', async () => {
  const record = recordOf(setupOf('rps'), Array(9).fill([0, 1]));
  await open(record)
    .press(KEY.tab)
    .sees(/\+9 .*█ │\n[^]*█ │\n│ +0 ─+ │\n╰/);
});

test('scrolling past the end leaves nothing to scroll back through', async () => {
  const app = await open(everyPair('rps25'))
    .press(KEY.tab, down.repeat(99))
    .sees(/│ gun .*\n.*│ Tot/);
  await app.press(KEY.up, KEY.up).sees(/│ dynamite .*\n.*│ Tot/);
});

test.each([
  ['Copied to the clipboard', 'copied'],
  ['save a file', 'sent'],
])('the message "%s" moves nothing, even where it takes two lines', async (message, result) => {
  const app = await openApp({ screen: 'summary', record: workedExample() }, [50, 24]).sees('Tot');
  const above = () => app.screen.split('\n').slice(0, -3);
  const before = above();
  app.services.copy.mockResolvedValue(result);
  await app.press('c').sees(message);
  expect(above()).toEqual(before);
});

test('a dialog lies over its screen', async () => {
  await open().press('s').sees('Save as', '14/100', 'I win, 57');
});

test('the habits page says when a match was too short to judge', async () => {
  await open(played('rp ps sr rr')).press(KEY.tab).sees('With 4 throws, the match was too short');
});

test('the habits page says what the learner foresaw', async () => {
  const setup = setupOf('rps', { thinker: 'learner', length: { firstTo: 10 } });
  const session = new Session(setup);
  for (const key of 'rprprprp'.padEnd(40, 'r')) await session.throw(1, 'rps'.indexOf(key));
  const { screen } = await open(session).press(KEY.tab, KEY.tab).sees('foresaw');
  const [, foreseen, throws] = /foresaw (\d+) of your (\d+) throws/.exec(screen).map(Number);
  expect(throws).toBe(session.log.length);
  expect(foreseen).toBeGreaterThan(throws / 2);
});
