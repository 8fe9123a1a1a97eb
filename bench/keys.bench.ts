import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { CLI, median, report, scratchFolder } from './measure.js';
import { launch } from './terminal.js';

const SIZES = [
  [80, 24],
  [120, 40],
];
const DOWN = '\x1b[B';
const TIMED_KEYS = 200;
const BURST = 1000;
const IDLE_SECONDS = 5;
/** Another build's dist/cli.js, to compare with. */
const { BASELINE } = process.env;

/** Every key changes the screen. `afterBurst` is what shows only if no key of a burst was lost. */
export const SCREENS = {
  'throw screen': {
    args: ['play', 'rps', '--rounds', '1000000'],
    key: (count) => 'rps'[count % 3],
    afterBurst: 'Throw 1,000',
  },
  '100-cup browser': { args: ['pong', '100'], key: () => DOWN, afterBurst: 'Number 1001' },
};

/** Each key ends the count that the key before began. The last of a burst is ended by one more. */
const COUNTED = {
  args: ['play', 'rps', '--first-to', '1000000'],
  key: (count) => 'rps'[count % 3],
  lastKey: DOWN,
  afterBurst: 'Throw 1,000',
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

export async function open({ args }, size, cli = CLI) {
  const app = launch([cli, ...args], { size, home: scratchFolder() });
  await app.startsWith('esc');
  return app;
}

/** The builds take each key in turn, so that a busy moment slows both. */
async function keyToFrame(screen, size) {
  const apps = [
    await open(screen, size),
    ...(BASELINE ? [await open(screen, size, BASELINE)] : []),
  ];
  const times = apps.map(() => []);
  for (let count = 0; count < TIMED_KEYS; count++) {
    for (const [at, app] of apps.entries()) times[at].push(await app.press(screen.key(count)));
  }
  for (const app of apps) await app.close();
  const [ours, theirs] = times.map(median);
  return `${ours.toFixed(1)} ms${BASELINE ? ` (${(ours / theirs).toFixed(2)}x)` : ''}`;
}

/** The kernel counts a process's user and system time in ticks of 10 ms. */
function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

/** It waits first, so that work left over from starting is not counted. */
async function whileIdle(screen) {
  const app = await open(screen);
  await app.press(screen.key(0));
  await delay(3 * IDLE_SECONDS * 1000);
  const before = processorTime(app.pid);
  await delay(IDLE_SECONDS * 1000);
  const used = processorTime(app.pid) - before;
  await app.close();
  return `${used} ms`;
}

async function burst(screen) {
  const app = await open(screen);
  const keys = Array.from({ length: BURST }, (_, count) => screen.key(count));
  const time = await app.press(keys.join('') + (screen.lastKey ?? ''), screen.afterBurst);
  await app.close();
  return `${time.toFixed(0)} ms`;
}

export default async function () {
  const screens = Object.entries({
    ...SCREENS,
    'throw screen, with the count': COUNTED,
    ...WORKSHOPS,
  });
  const idle = await Promise.all(screens.map(([, screen]) => whileIdle(screen)));
  const speeds = [
    [
      'Screen',
      ...SIZES.map((size) => size.join('x')),
      `${BURST} keys in one write`,
      `CPU in ${IDLE_SECONDS} idle s`,
    ],
  ];
  for (const [at, [name, screen]] of screens.entries()) {
    const medians = [];
    for (const size of SIZES) medians.push(await keyToFrame(screen, size));
    speeds.push([name, ...medians, await burst(screen), idle[at]]);
  }
  report('Key to frame', speeds);
}
