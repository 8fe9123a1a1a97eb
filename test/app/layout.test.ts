import { describe, expect, test } from 'vitest';
import { twoPeople } from '#domain/gestures/setup.js';
import { widthOf } from '#report/columns.js';
import { inAscii } from '#ui/drawing/ascii.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { MatchStore } from '#features/play/store/matches.js';
import { KEY, openApp } from '../support/app.js';
import { everyPair, gameCalled, setupOf, throwInTurn } from '../support/matches.js';

async function playing(name, terms) {
  const session = await throwInTurn(new MatchStore().start(setupOf(name, terms)), 4);
  return { screen: 'throw', session };
}
const together = (name) => ({
  screen: 'throw',
  session: new MatchStore().start(setupOf(name, { players: twoPeople() })),
});
async function history() {
  (await playing('rpskl')).session.leave();
  return { screen: 'history' };
}
const summary = (name) => () => ({ screen: 'summary', record: everyPair(name) });
const about = (screen, name, cups) => () => ({ screen, game: gameCalled(name), cups });
const editing = (name) => () => ({
  screen: 'editor',
  design: { game: gameCalled(name), marks: [] },
});

/** One match of 100 throws for each pair. */
const SHORT_TOURNAMENT = [KEY.down, KEY.left, KEY.left, KEY.down, KEY.left, KEY.left, KEY.enter];

/** How to open each screen, the keys that lead on from there, and something that it shows. */
const SCREENS = {
  menu: [() => ({ screen: 'menu' }), [], 'Menu'],
  help: [() => ({ screen: 'menu' }), ['?'], 'Help'],
  welcome: [about('welcome', 'rpmfw'), [], '100 rounds'],
  analysis: [about('analysis', 'rpsfw'), [], '1/9'],
  'rule table': [about('analysis', 'rps101'), [KEY.tab], 'Who beats whom'],
  throw: [() => playing('rpskl'), [], 'Throw 4'],
  'throw, by names': [() => playing('rps101'), ['ch'], 'church'],
  forecast: [() => playing('rps', { thinker: 'learner', length: { firstTo: 10 } }), [], 'Throw 4'],
  'two people': [() => together('rpskl'), ['ajs'], 'ready'],
  'taking turns': [() => together('rps15'), [], 'look away'],
  challenge: [() => ({ screen: 'challenge' }), [], 'Magpie'],
  workshop: [() => ({ screen: 'workshop' }), [], 'New game'],
  'new game': [() => ({ screen: 'workshop' }), [KEY.enter, 'a,b,c'], 'a,b,c'],
  'file picker': [() => ({ screen: 'workshop' }), [KEY.down, KEY.enter, 'READ'], 'README.md'],
  editor: [editing('rpsfw'), [KEY.enter], 'ties with'],
  'large editor': [editing('rps101'), [KEY.end, KEY.pageDown, 'v'], 'What does one do'],
  "editor's diagram": [editing('undercut'), ['d'], '[Diagram]'],
  advice: [editing('rpsfw'), ['b'], 'Let water beat fire'],
  'table so far': [() => playing('rpsfw'), [KEY.tab], 'Tot'],
  pause: [() => playing('rps'), [KEY.esc], 'Paused'],
  summary: [summary('rpmfw'), [], 'Tot'],
  'large summary': [summary('rps25'), [], 'A draw'],
  'large table': [summary('rps25'), [KEY.tab], 'Tot'],
  habits: [summary('rpskl'), [KEY.tab], 'best'],
  browser: [about('pong', 'party-pong', 10), [], '1:A 2:A'],
  'long games': [about('pong', 'party-pong', 200), [KEY.end], '100%'],
  replay: [about('pong', 'party-pong', 10), [KEY.enter, KEY.right], '10 v 9'],
  odds: [about('pong', 'party-pong', 10), ['o'], '53.8%'],
  score: [about('pong', 'party-pong', 10), ['t13'], '8 v 9'],
  'final score': [about('pong', 'party-pong', 2), ['t3'], 'Team 1 Wins: 1:AB'],
  filter: [about('pong', 'party-pong', 30), ['/'], 'Opening'],
  lengths: [about('pong', 'party-pong', 30), ['l'], 'In all'],
  tournament: [() => ({ screen: 'tournament' }), [], 'Players'],
  standings: [() => ({ screen: 'tournament' }), SHORT_TOURNAMENT, /lead/],
  'a player': [() => ({ screen: 'tournament' }), [...SHORT_TOURNAMENT, KEY.enter], 'Against'],
  'cross-table': [() => ({ screen: 'tournament' }), [...SHORT_TOURNAMENT, KEY.tab], 'Row against'],
  history: [history, [], 'Match 1 of 1'],
  lifetime: [history, [KEY.right], 'Yours'],
  feedback: [() => ({ screen: 'feedback' }), [KEY.enter], 'Your name'],
};

describe.each(['36x12', '80x24', '120x40'])('at %s', (size) => {
  const [width, height] = size.split('x').map(Number);

  test.each(Object.keys(SCREENS))('%s fills the screen, with whole borders', async (name) => {
    const [opening, keys, landmark] = SCREENS[name];
    const { screen } = await openApp(await opening(), [width, height], { ascii: true })
      .press(...keys)
      .sees(landmark);
    const rows = screen.split('\n');
    expect(rows).toHaveLength(height);
    expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
    expect(rows.at(-1)).toMatch(/esc|q quit/);
    expect(new Set([...'╭╮╰╯'].map((corner) => screen.split(corner).length)).size).toBe(1);
    expect(inAscii(screen)).toMatch(/^[\n -~]*$/);
  });
});

const GESTURE_GAMES = builtInKeeper()
  .list()
  .filter(({ kind }) => kind === 'gestures');

// "…" also ends the labels that lead elsewhere, and follows a space where a list goes on.
const CUT = /(?<!challenge|game|games| )…/;

const NOT_WORKING = /^(?![^]*Working out)/;

test.each(GESTURE_GAMES.map(({ id }) => id))('at 80x24 nothing of %s is cut', async (id) => {
  const app = openApp({ screen: 'welcome', game: gameCalled(id) });
  const throws = (KEY.enter + KEY.down).repeat(40);
  const { enter, tab, esc, right, down } = KEY;
  const steps = [
    '',
    'a',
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
