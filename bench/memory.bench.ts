import { execFileSync } from 'node:child_process';
import { open, SCREENS } from './keys.bench.js';
import { report } from './measure.js';

const MEMORY_STOPS = [5000, 10_000, 15_000, 20_000];

async function memory(screen) {
  const app = await open(screen);
  const sizes = [];
  for (let count = 1; count <= MEMORY_STOPS.at(-1); count++) {
    await app.press(screen.key(count));
    if (!MEMORY_STOPS.includes(count)) continue;
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(app.pid)]));
    sizes.push(`${(kilobytes / 1024).toFixed(0)} MB`);
  }
  await app.close();
  return sizes;
}

export default async function () {
  const memories = [['Screen', ...MEMORY_STOPS.map((keys) => `${keys} keys`)]];
  for (const [name, screen] of Object.entries(SCREENS))
    memories.push([name, ...(await memory(screen))]);
  report('Resident memory, with a frame drawn for every key', memories);
}
