import { describe, expect, test } from 'vitest';
import { widthOf } from '#report/columns.js';
import { inAscii } from '#ui/drawing/ascii.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { KEY, openApp } from '../support/app.js';
import { gameCalled } from '../support/matches.js';
import { openScene, SCENES } from '../support/scenes.js';

function expectToFill({ screen }, [width, height]) {
  const rows = screen.split('\n');
  expect(rows).toHaveLength(height);
  expect(rows.filter((row) => widthOf(row) > width)).toEqual([]);
}

describe.each(['36x12', '80x24', '120x40'])('at %s', (written) => {
  const size = written.split('x').map(Number);

  test.each(Object.keys(SCENES))('%s fills the screen, with whole borders', async (name) => {
    const app = await openScene(name, size, { ascii: true });
    const { screen, shell } = app;
    expectToFill(app, size);
    expect(screen.split('\n').at(-1)).toMatch(/esc|q quit/);
    expect(inAscii(screen)).toMatch(/^[\n -~]*$/);
    // A dialog may hide the corners of what lies beneath it.
    if (shell.top.screen.isDialog) expect(screen).toMatch(/^(.*)╭[^]*╮[^]*╰[^]*╯/m);
    else expect(new Set([...'╭╮╰╯'].map((corner) => screen.split(corner).length)).size).toBe(1);
  });

  const { enter, tab, esc, right, down } = KEY;
  test.each([
    ['long', (end) => `${'the quite extraordinarily long '.padEnd(37, 'x')}${end}`],
    ['wide', (end) => `${'狐'.repeat(18)}${end}`],
  ])('%s names keep within the screen, and apart in the rule table', async (_, named) => {
    const game = parseRules(
      JSON.stringify({ gestures: ['one', 'two', 'six'].map(named), cycle: 'next' }),
    );
    const app = openApp({ screen: 'welcome', game }, size);
    await app.press('a', tab).sees(/(one|o…) +ties/, /(two|t…) +loses/, /(six|s…) +wins/);
    for (const keys of [
      [],
      [tab],
      [tab],
      ['e'],
      [tab],
      [esc],
      [enter],
      [enter, right, enter],
      [tab],
      [esc],
      [down, enter],
      [tab],
    ]) {
      expectToFill(await app.press(...keys).sees(), size);
    }
  });
});

const GESTURE_GAMES = builtInKeeper()
  .list()
  .filter(({ kind }) => kind === 'gestures');

// "…" also ends a label that leads elsewhere, and follows a space where a list goes on.
const CUT = /(?<!More| )…/;

const NOT_WORKING = /^(?![^]*Working out)/;

test.each(GESTURE_GAMES.map(({ id }) => id))('at 80x24 nothing of %s is cut', async (id) => {
  const app = openApp({ screen: 'welcome', game: gameCalled(id) });
  const { enter, tab, esc, right, down } = KEY;
  const throws = (enter + down + right).repeat(40);
  const steps = [
    '',
    'a',
    tab,
    tab,
    [esc, right, right, enter],
    throws,
    tab,
    [esc, down, enter],
    tab,
    tab,
  ];
  for (const keys of steps)
    expect((await app.press(...[keys].flat()).sees(NOT_WORKING)).screen).not.toMatch(CUT);
  expect(app.screen).toMatch(/\[(Summary|Your habits)\]/);
});
