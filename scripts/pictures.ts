// `npm run pictures` plays the built program in a terminal, and photographs it for the README.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '#domain/random.js';
import { LADDER, setupOfRung } from '#features/play/model/ladder.js';
import { MatchStore } from '#features/play/store/matches.js';
import { ProfileStore } from '#features/play/store/profile.js';
import { KEY } from '../test/support/keys.js';
import { gameCalled, keysFor } from '../test/support/matches.js';
import { Player } from '../test/support/player.js';
import { animation } from './pictures/animation.js';
import { DARK, LIGHT, photograph } from './pictures/photograph.js';

const { up, down, right, enter, tab } = KEY;
const FOLDER = new URL('../docs/pictures/', import.meta.url);
const frames = [];

/** Throws with a habit in them, as people's have: mostly one step on from the last. */
function throwsOf(keys, count) {
  const random = seededRandom(1);
  let at = 0;
  const next = () =>
    (at = random.below(5) < 2 ? (at + 1) % keys.length : random.below(keys.length));
  return Array.from({ length: count }, () => keys[next()]).join('');
}

function film(player, milliseconds) {
  frames.push({ image: photograph(player.terminal), milliseconds });
}

function snap(player, name, colours = DARK) {
  writeFileSync(new URL(`${name}.png`, FOLDER), photograph(player.terminal, colours).asPng());
}

async function filmMenu() {
  const player = await new Player().sees('The classic');
  film(player, 1100);
  film(await player.press(down).sees('❯ Spock'), 800);
  film(await player.press(down).sees('❯ Fire'), 1100);
  await player.kill();
}

async function filmMatch() {
  const player = await new Player('play rpsfw --thinker learner --seed 3'.split(' ')).sees(
    'Your throw',
  );
  const keys = throwsOf('rpsfw', 200);
  for (let count = 1; count <= 7; count++) {
    film(await player.press(keys[count]).sees(`Throw ${count}`), 650);
  }
  film(await player.press(keys, up).sees('[Summary]', 's save'), 2400);
  snap(player, 'summary');
  film(await player.press(tab).sees('The lead'), 2400);
  await player.kill();
}

/** The first two rungs are beaten, and the third has been lost once. */
async function filmChallenge() {
  const [beaten, lost] = [
    { wins: 1, losses: 0 },
    { wins: 0, losses: 1 },
  ];
  const ladders = { rps: { magpie: beaten, hamster: beaten, parrot: lost } };
  new ProfileStore().update((profile) => ({ ...profile, ladders }));
  const player = await new Player().sees('Menu');
  film(await player.press(down.repeat(5), enter).sees('Beaten: 2 of 8', 'Win 13'), 2400);
  await player.kill();
}

/** A command cannot give a rung its seed, so the match is begun here and resumed. */
async function filmRung() {
  const setup = setupOfRung(LADDER[0], gameCalled('rps'), 7);
  const keys = keysFor(setup, `LTL${'W'.repeat(10)}`);
  const session = new MatchStore().start(setup);
  await session.throw(1, setup.game.keys.indexOf(keys[0]));
  session.leave();
  const player = await new Player(['history', 'resume', 'last']).sees('Throw 1');
  film(await player.press(keys.slice(1, 7), up).sees('Throw 7'), 1400);
  film(await player.press(keys.slice(7), up, up).sees('Meet Hamster'), 2800);
  snap(player, 'ending');
  await player.kill();
}

async function filmPong() {
  const player = await new Player(['pong', '6']).sees('197,672 games');
  film(await player.press(':31416', enter).sees('Game 31,416', 'Replay'), 1600);
  snap(player, 'pong');
  film(await player.press(enter).sees('The start'), 600);
  for (let turn = 1; turn <= 4; turn++) film(await player.press(right).sees(`Turn ${turn}`), 750);
  film(await player.press('o').sees('on average'), 2400);
  await player.kill();
}

async function snapLightThrow() {
  const player = await new Player(
    'play rpskl --thinker learner --first-to 10 --seed 2'.split(' '),
  ).sees('Your throw');
  snap(await player.press(throwsOf('rpskl', 13), 'k').sees('Throw 14'), 'throw-light', LIGHT);
  await player.kill();
}

process.env.THROWDOWN_HOME = mkdtempSync(join(tmpdir(), 'throwdown-pictures-'));
mkdirSync(FOLDER, { recursive: true });
await filmMenu();
await filmMatch();
await filmChallenge();
await filmRung();
await filmPong();
await snapLightThrow();
writeFileSync(new URL('tour.gif', FOLDER), animation(frames));
rmSync(process.env.THROWDOWN_HOME, { recursive: true });
