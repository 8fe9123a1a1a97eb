import { CLI, median, report, scratchFolder } from './measure.js';
import { launch } from './terminal.js';

const SIZES = [
  [80, 24],
  [120, 40],
];
const DOWN = '\x1b[B';
const TIMED_KEYS = 200;
const BURST = 1000;

/** Every key changes the screen. `afterBurst` is what shows only if no key of a burst was lost. */
export const SCREENS = {
  'throw screen': {
    args: ['play', 'rps', '--rounds', '1000000'],
    key: (count) => 'rps'[count % 3],
    afterBurst: 'Throw 1,000',
  },
  '100-cup browser': { args: ['pong', '100'], key: () => DOWN, afterBurst: 'Number 1001' },
};

/** Each key raises a win's points, so the game is stored, solved afresh and drawn with its best play. */
const workshopWith = (game) => ({
  args: ['rules', 'edit', game],
  key: () => '+',
  afterBurst: '1,001 points',
});
const WORKSHOPS = {
  'workshop, 9 gestures': workshopWith('rps9'),
  'workshop, 25 gestures': workshopWith('rps25'),
};

export async function open({ args }, size) {
  const app = launch([CLI, ...args], { size, home: scratchFolder() });
  await app.startsWith('esc');
  return app;
}

async function keyToFrame(screen, size) {
  const app = await open(screen, size);
  const times = [];
  for (let count = 0; count < TIMED_KEYS; count++) times.push(await app.press(screen.key(count)));
  await app.close();
  return `${median(times).toFixed(1)} ms`;
}

async function burst(screen) {
  const app = await open(screen);
  const keys = Array.from({ length: BURST }, (_, count) => screen.key(count));
  const time = await app.press(keys.join(''), screen.afterBurst);
  await app.close();
  return `${time.toFixed(0)} ms`;
}

export default async function () {
  const speeds = [['Screen', ...SIZES.map((size) => size.join('x')), `${BURST} keys in one write`]];
  for (const [name, screen] of Object.entries({ ...SCREENS, ...WORKSHOPS })) {
    const medians = [];
    for (const size of SIZES) medians.push(await keyToFrame(screen, size));
    speeds.push([name, ...medians, await burst(screen)]);
  }
  report('Key to frame', speeds);
}
