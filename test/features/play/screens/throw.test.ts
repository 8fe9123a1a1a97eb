import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { thinkerFor } from '#domain/gestures/players.js';
import { Session } from '#features/play/session.js';
import { MatchStore } from '#features/play/store/matches.js';
import { KEY, openApp, pasted } from '../../../support/app.js';
import { keysFor, setupOf } from '../../../support/matches.js';

const { down, left, enter, esc } = KEY;

function start(name, terms) {
  const session = new MatchStore().start(setupOf(name, terms));
  const thrown = () => session.log.map(([, friend]) => session.setup.game.gestures[friend]);
  return { app: openApp({ screen: 'throw', session }), thrown };
}

test('the rules come first; then a key, or the pointer and Enter, throws', async () => {
  const { app, thrown } = start('rpskl');
  await app.sees('rock crushes scissors and lizard');
  await app.press('kL', left, left, enter).sees('Throw 3', '❯ [s] scissors');
  expect(thrown()).toEqual(['Spock', 'lizard', 'scissors']);
});

test('other keys get a hint and cost nothing, and no letter is a command', async () => {
  const { app, thrown } = start('rps');
  await app
    .press(pasted('rps'), '\x1b[<0;1;1M\x01', 'jkq')
    .sees('"q" is not a gesture. Press r, p or s');
  expect(thrown()).toEqual([]);
});

test('a large game is played by typing names', async () => {
  const { app, thrown } = start('rps101');
  await app.press('DRA').sees('❯ dragon', /dragon beats dynamite, tornado/);
  await app.press(enter, 'zzz', enter).sees('"zzz" is not a gesture');
  await app.press('chx\b', down, enter, enter).sees('Throw 3');
  expect(thrown()).toEqual(['dragon', 'chainsaw', 'chainsaw']);
});

test('the pause can go on, leave or finish', async () => {
  const { app, thrown } = start('rps');
  await app.press('r', esc, 'ppp', enter, 's', esc, down, down, enter).sees('❯ Resume match');
  expect(thrown()).toEqual(['rock', 'scissors']);
  await app.press(enter, esc, down, enter).sees('[Summary]', /Throws +2/);
});

test('throws after the last round do nothing until ↑ or ↓ is pressed', async () => {
  const { app } = start('rps', { rounds: 1 });
  await app.press('rps'.repeat(9), enter, left, enter, 's', 'c').sees('Copied');
  await app.press(down, 's').sees('Save as');
});

test('or until the typing pauses', async () => {
  const { app } = start('rps', { rounds: 1 });
  await app.press('rps'.repeat(9)).sees('[Summary]');
  await vi.waitUntil(() => !app.shell.top.state.isGuarded, 60_000);
  await app.press('s').sees('Save as');
});

test('streaks and match point are called', async () => {
  const { app } = start('rps', { length: { firstTo: 5 } });
  const keys = keysFor(setupOf('rps'), 'WWLLLL');
  await app.press(keys.slice(0, 4)).sees(/You +●●···/, /Random ●●···/);
  expect(app.screen).not.toMatch(/in a row|Match point/);
  await app.press(keys.slice(4)).sees("That's 4 in a row for me. Match point for me.");
});

test('the learner shows the forecast that it made before the throw', async () => {
  const { app } = start('rps', { thinker: 'learner' });
  const twin = thinkerFor('learner', setupOf('rps'), 0);
  for (let count = 0; count < 12; count++) twin.observe(twin.choose(), 0);
  const [rock, , scissors] = twin.forecast().map((odds) => Math.round(100 * odds));
  expect(rock).toBeGreaterThan(60);
  await app
    .press('r'.repeat(12), 's')
    .sees(new RegExp(`I expected[^]*rock +${rock}%[^]*scissors +${scissors}%`));
});

test('a gesture with no picture has its emoji and large letters', async () => {
  const { app } = start('rps101');
  await app.press('train', enter).sees('Throw 1', /│ {2}\p{Emoji_Presentation} {2}│/u, '██████');
});

test('a window that has grown shows what one opened at that size does', async () => {
  const session = new MatchStore().start(setupOf('rps'));
  const small = await openApp({ screen: 'throw', session }, [80, 13])
    .press('r', KEY.tab)
    .sees('Tot');
  const opened = await openApp({ screen: 'throw', session }).press(KEY.tab).sees('├');
  await small.resize(80, 24).sees('├');
  expect(small.screen).toBe(opened.screen);
});

test("a question's pointer stays where it was when the window changes", async () => {
  const app = await start('rps').app.press('r', esc, down, down).sees('❯ Leave');
  await app.resize(80, 20).press(enter).sees('❯ Resume match');
});

test('while a long match is resumed, nothing is thrown blind and Esc works', async () => {
  const past = Array.from({ length: 500_000 }, (_, at) => [at % 3, 0]);
  const session = new Session(setupOf('rps', { thinker: 'learner', rounds: 1e6 }), { past });
  onTestFinished(() => session.leave());
  const app = await openApp({ screen: 'throw', session }).sees('Going through the saved throws');
  await app.press('ppp', esc).sees('Paused');
  expect(session.log).toHaveLength(past.length);
});

test('a narrow window has the forecast in a line, and a name can be pasted', async () => {
  const session = new MatchStore().start(setupOf('rps25', { thinker: 'learner' }));
  await openApp({ screen: 'throw', session }, [70, 24])
    .press(pasted('dragon'), enter.repeat(15))
    .sees(/I expected[ │\n\w]* dragon/);
});

test('a game with points shows points as the score', async () => {
  const { app } = start('glico', { length: { firstTo: 50 } });
  const keys = keysFor(setupOf('glico'), 'W');
  await app.press(keys).sees(new RegExp(`You +${keys === 'r' ? 3 : 6}/50`), /Random +0\/50/);
});

test('in a race each side has a target of its own', async () => {
  const { app } = start('rps', { length: { race: [4, 10] } });
  await app.sees(/You +·{10} /, /Random +·{4} /);
});

describe('the count', () => {
  const terms = { length: { bestOf: 3 } };
  const keys = keysFor(setupOf('rps'), 'WW');

  test('goes through three beats that show nothing of the throw, which is already saved', async () => {
    const { app } = start('rps', terms);
    await app.press(keys[0]).sees('You win!');
    const counting = app.frames.filter((frame) => frame.includes('…'));
    const beats = new Set(counting.map((frame) => /rock[\w, ]*…/.exec(frame)[0]));
    expect([...beats]).toEqual(['rock…', 'rock, paper…', 'rock, paper, scissors…']);
    expect(counting.join()).not.toMatch(/win!|●|━|Match point|✓/);
  });

  test('ends at the next key, which is thrown too', async () => {
    const { app, thrown } = start('rps', { length: { firstTo: 1000 } });
    await app.press('r'.repeat(1000)).sees();
    expect(thrown()).toHaveLength(1000);
  });

  test('comes before the ending too', async () => {
    const { app } = start('rps', terms);
    await app.press(keys).sees('[Ending]');
    const counted = app.frames.filter((frame) => frame.includes('rock, paper, scissors…'));
    expect(counted.at(-1)).toContain('Match point for you');
  });

  test('is not in a match of a number of rounds', async () => {
    const { app } = start('rps');
    await app.press(keys[0]).sees('You win!');
    expect(app.frames.join()).not.toContain('rock…');
  });
});

test("an animal's face stays, it remarks on the score, and the throws lie in a line", async () => {
  const terms = { thinker: 'magpie', length: { race: [4, 10] } };
  const { app } = start('rps', terms);
  await app.sees('anything', 'I slip now and then');
  const keys = keysFor(setupOf('rps', terms), 'WWWLLL');
  await app.press(keys.slice(0, 3)).sees('Throw 3', 'Give those back', /─ Magpie ─[^]*█ +│\n/);
  await app
    .press(keys.slice(3))
    .sees('Throw 6', 'One more for the nest', `You     ${[...keys.toUpperCase()].join(' ')}`);
});

test('the pause leads to the table and to the rules', async () => {
  const app = await start('rps').app.press('r', esc, down.repeat(3), enter).sees('Tot');
  await app.press(esc, down.repeat(4), enter).sees('Help', 'paper covers rock');
});
