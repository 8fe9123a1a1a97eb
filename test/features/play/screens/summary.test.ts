import { expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { formatSummary } from '#features/play/report/summary.js';
import { KEY, openApp } from '../../../support/app.js';
import { everyPair, recordOf, setupOf, workedExample } from '../../../support/matches.js';

const { down, right, enter } = KEY;
const open = (record = workedExample()) => openApp({ screen: 'summary', record });

test('the worked example, right-aligned, with its counts and its luck', async () => {
  await open().sees(
    '│ Computer   │   R │   P │   S │    Tot │',
    '│ R rock     │   0 │ -15 │  19 │      4 │',
    '│ P paper    │  17 │   0 │ -13 │      4 │',
    '│ S scissors │ -15 │  21 │   0 │      6 │',
    '│ Tot        │   2 │   6 │   6 │ 14/100 │',
    /Rounds +100[^]*Throws +148[^]*Ties +48[^]*Computer wins +57 +57%[^]*Friend wins +43 +43%/,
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
  await app.press('c').sees('press s to save');
  expect(app.screen).not.toContain('Copied');
});

test('arrows and Enter alone save a picture, and a failure is told', async () => {
  const app = await open()
    .press(enter, down.repeat(4), enter, down.repeat(4), enter)
    .sees('Saved /saved/throwdown-rps.svg');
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
  await app.press(KEY.up).sees(/│ dynamite .*\n.*│ Tot/);
});
