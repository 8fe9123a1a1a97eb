import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { playWithForfeits } from '#domain/gestures/forfeits.js';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import { findPlayer, playerFor } from '#features/bots/find.js';
import { findPython } from '#features/bots/runtimes.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { home } from './command.js';

export const gameOf = (id) => builtInKeeper().get(id);

/** Writes a file in this test's folder, and returns its path. */
export function writeBot(name, source) {
  const path = join(home(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, source, { mode: source.startsWith('#!') ? 0o755 : 0o644 });
  return path;
}

/** A shell script starts in a millisecond, where Node takes fifty. */
export const shellBot = (name, script) => writeBot(name, `#!/bin/sh\n${script}\n`);

/** Shell for a bot that throws one thing until its input ends. */
export const always = (gesture) => `echo ${gesture}; while read -r _; do echo ${gesture}; done`;

/** A Player that goes round these gestures. */
export function cycling(...gestures) {
  let thrown = 0;
  return { choose: () => gestures[thrown % gestures.length], observe: () => void thrown++ };
}

/** A match of a program against a Player, or against another program. */
export async function playAgainst(
  path,
  other,
  { game = gameOf('rps'), throws = 6, seed = 1, timeout = 30 } = {},
) {
  const setup = { game, length: new Length({ throws }), seed };
  const sides = await Promise.all(
    [path, other].map((one) =>
      typeof one === 'string' ? findPlayer(one, { game, timeout }) : one,
    ),
  );
  const match = new Match(game, setup.length);
  const forfeits = await playWithForfeits(match, (side) =>
    sides[side].choose ? sides[side] : playerFor(sides[side], setup, side),
  );
  return { forfeits, score: match.score, thrown: match.log.map(([mine]) => mine) };
}

/** A process that has ended may wait a while for its parent to collect it. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** The process ids that bots have added to the file "pids" in this test's folder. */
export function notedPids() {
  const file = join(home(), 'pids');
  return existsSync(file) ? (readFileSync(file, 'utf8').match(/\d+/g)?.map(Number) ?? []) : [];
}

export async function expectNoProcessLeft() {
  expect(notedPids()).not.toEqual([]);
  await expect.poll(() => notedPids().filter(isRunning), { timeout: 20_000 }).toEqual([]);
}

/** A test that is skipped without Python, and says so. With REQUIRE_PYTHON set, it fails. */
export function pythonTest(name, body) {
  test(name, async (context) => {
    if (!(await findPython(3)) && !process.env.REQUIRE_PYTHON) {
      process.stderr.write(`Skipped, because Python 3 is not installed: ${name}\n`);
      context.skip('Python 3 is not installed');
    }
    await body();
  });
}
