import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach } from 'vitest';
import { Player } from './player.js';

fc.configureGlobal({ seed: 20_260_101 });

// Every test gets an empty home, so that none can touch the real one or another's.
beforeEach(() => {
  process.env.THROWDOWN_HOME = mkdtempSync(join(tmpdir(), 'throwdown-'));
});
afterEach(async () => {
  await Promise.all([...Player.running].map((player) => player.kill()));
  rmSync(process.env.THROWDOWN_HOME, { recursive: true, force: true });
});
