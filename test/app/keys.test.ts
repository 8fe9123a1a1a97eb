// One meaning for each key, and arrows, Enter and Esc for everything.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LADDER, setupOfRung } from '#features/play/model/ladder.js';
import { SCREENS } from '#app/screens.js';
import { FIRST_SEED, KEY, openApp } from '../support/app.js';
import { choose, pointAt, pointAtButton, pressButton } from '../support/arrows.js';
import { fixture, home } from '../support/command.js';
import { gameCalled, keysFor } from '../support/matches.js';
import { everyBinding, openScene, SCENES } from '../support/scenes.js';

const { up, down, right, enter, esc } = KEY;
const ARROWS = ['up', 'down', 'left', 'right'];

/** Keys whose wording follows the screen. Each has one meaning as long as it shares a binding with no other. */
const GENERAL = [['enter'], ['escape'], ['tab', 'shift+tab'], ['+', '=', '-']];
const MOVES = [
  ...ARROWS,
  'pageup',
  'pagedown',
  'home',
  'end',
  'ctrl+a',
  'ctrl+e',
  'alt+b',
  'alt+f',
];

function meaningOf({ keys, does, about }, key) {
  if (MOVES.includes(key)) return keys.every((other) => MOVES.includes(other)) ? 'move' : does;
  const family = GENERAL.find((family) => family.includes(key));
  if (!family || family.join() !== keys.join()) return does;
  if (key === 'escape') return ['back', 'cancel', 'pause'].includes(does) ? 'back' : does;
  return family.includes('tab') ? about : family[0];
}

/** Each key that has more than one meaning, with the meanings. Text, gestures and plays have none. */
function clashesIn(bindings) {
  const meanings = {};
  for (const binding of bindings.filter(({ isTyped }) => !isTyped)) {
    for (const key of binding.keys) (meanings[key] ??= new Set()).add(meaningOf(binding, key));
  }
  return Object.entries(meanings).flatMap(([key, all]) =>
    all.size > 1 ? `${key}: ${[...all].join(', ')}` : [],
  );
}

test('no key has two meanings, in any key table of any screen', async () => {
  const bindings = await everyBinding();
  expect(new Set(bindings.map(({ screen }) => screen))).toEqual(new Set(Object.keys(SCREENS)));
  expect(clashesIn(bindings)).toEqual([]);

  // The second meanings that these keys once had.
  for (const binding of [
    { keys: ['c'], does: 'close' },
    { keys: ['escape'], does: 'menu' },
    { keys: ['tab'], does: 'more' },
    { keys: ['left', 'right', 'tab', 'shift+tab'], does: 'page' },
    { keys: ['enter', 'escape'], does: 'back' },
  ]) {
    expect(clashesIn([...bindings, binding])).not.toEqual([]);
  }
});

/** Actions that have no button on a screen, and how the arrows do the same. */
const ELSEWHERE = {
  'every quit': 'Quit is in the menu',
  'menu analyse': 'the welcome screen has the button',
  'games analyse': 'the same',
  'throw table': 'the pause lists it',
  'throw match': 'the same',
  'throw help': 'the same',
  'pong cups': 'the button Cups',
  'score cups': "Party Pong's menu sets them",
  'score random': 'a row of the list',
  'odds by 1%': '←→ change it by more',
  'editor win': 'Enter goes round the three',
  'editor lose': 'the same',
  'editor tie': 'the same',
  'editor points': 'More… has them typed',
};

describe('with arrows, Enter and Esc alone', () => {
  test.each(Object.keys(SCENES))('every action of the scene "%s" is reached', async (name) => {
    const app = await openScene(name);
    const { top } = app.shell;
    const { own, buttons } = app.shell.controlsOf(top);
    const reached = new Set();
    for (const button of buttons) {
      await pointAtButton(app, button.button);
      reached.add(button.about);
    }
    if (buttons.at(-1)?.button === 'More…') {
      await app.press(enter).sees('─ More ─');
      for (const { label } of app.shell.top.state.choices) {
        await pointAt(app, label.slice(0, 30));
        reached.add(label);
      }
    }
    const isReached = ({ keys, does, about, isTyped }) =>
      isTyped ||
      reached.has(about) ||
      keys.some((key) => [...ARROWS, 'enter', 'escape'].includes(key)) ||
      [top.route.screen, 'every'].some((screen) => `${screen} ${does}` in ELSEWHERE) ||
      // A list has no buttons: its rows are its actions, and its help would only say so.
      (buttons.length === 0 && (does === 'help' || top.route.screen === 'question'));
    expect(own.filter((binding) => !isReached(binding)).map(({ about }) => about)).toEqual([]);
  });

  test('a walk from the menu reaches every screen, and comes back', async () => {
    const app = openApp({ screen: 'menu' });
    const back = (times, landmark) => app.press(...Array(times).fill(esc)).sees(landmark);

    await choose(app, 'More games');
    await choose(app, 'Glico');
    await pressButton(app, 'Analyse');
    await pressButton(app, 'Edit in the workshop');
    await pressButton(app, 'Balance');
    await back(4, '❯ More games');

    await choose(app, 'Challenge');
    await choose(app, '1 Magpie');
    const [beatsIt] = keysFor(setupOfRung(LADDER[0], gameCalled('rps'), FIRST_SEED), 'W');
    await app.press(right.repeat('rps'.indexOf(beatsIt)), enter.repeat(40)).sees('You win, 10 to');
    await pressButton(await app.press(up).sees(), 'Table');
    await (await pressButton(app, 'Copy')).sees('Copied');
    await back(2, '❯ Challenge');

    await choose(app, 'Party Pong');
    await choose(app, 'Browse');
    await pressButton(app, 'Filter');
    await app.press(right, enter).sees('won by Team 1');
    await pressButton(app, 'Go to');
    await back(1, 'Replay');
    await pressButton(app, 'Save');
    await app.sees('Saved');
    await pressButton(app, 'Replay');
    await back(3, '❯ Browse');
    await choose(app, 'Check a program');
    for (const name of ['test/', 'fixtures/', 'pong/', 'bad-faults.txt']) await choose(app, name);
    await choose(app, '2 cups');
    await back(0, '2 missing');
    await back(1, 'Keep score');
    await choose(app, 'Check a program');
    for (const name of ['test/', 'fixtures/', 'pong/', 'PartyPong.java']) await choose(app, name);
    await back(1, 'Keep score');
    await choose(app, 'Odds');
    await pressButton(app, 'Help');
    await back(2, 'Keep score');
    await choose(app, 'Keep score');
    await app.press(down, enter).sees('1:B');
    await back(2, '❯ Party Pong');

    await choose(app, 'History');
    await pressButton(app, 'More…');
    await back(2, '❯ History');

    await choose(app, 'Tools');
    await choose(app, 'Workshop');
    for (const name of ['Open a file', 'test/', 'fixtures/', 'imports/', 'charts/', 'multipliers'])
      await choose(app, name);
    await (await choose(app, 'Yes')).sees('Best play');
    await back(2, 'Tournament');
    await choose(app, 'Tournament');
    await pressButton(app, 'Start');
    await back(1, 'Players');
    cpSync(fixture('stored/tournament-1.jsonl'), join(home(), 'tournaments', 'z.jsonl'));
    await pressButton(app, 'Open earlier…');
    await pressButton(await app.press(enter).sees('Standings'), 'Replay', 'Magpie');
    await back(4, 'Feedback');
    await choose(app, 'Grade a class');
    await app.press(down, right, up).sees('‹ Tables ›');
    for (const name of ['Choose the', 'test/', 'fixtures/', 'tables/', 'Choose this'])
      await choose(app, name);
    await pressButton(await app.sees('3 of 7 submissions'), 'Open');
    await back(2, 'Leave this class?');
    await choose(app, 'Leave');
    await back(1, 'Feedback');
    await choose(app, 'Check a summary table');
    await pressButton(app, 'Open a file…');
    await back(2, 'Feedback');
    await choose(app, 'Feedback');
    await back(2, '❯ Tools');

    expect(app.opened).toEqual(new Set(Object.keys(SCREENS)));
  });
});
