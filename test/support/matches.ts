import { readFileSync } from 'node:fs';
import { Tally } from '../../source/domain/gestures/tally.js';
import { parseRules } from '../../source/domain/keeper/parse-rules.js';
import { builtInKeeper } from '../../source/platform/games.js';
import { fixture } from './command.js';

const keeper = builtInKeeper();

export const MAIN_GAMES = ['rps', 'rpskl', 'rpsfw', 'rpmfw'];

/** A built-in game by its id, or a sample by its file name. */
export const gameCalled = (name) =>
  name.includes('.')
    ? parseRules(readFileSync(fixture(`rules/${name}`), 'utf8'), { file: name })
    : keeper.get(name);

export const setupOf = (name, terms = {}) => ({
  game: gameCalled(name),
  thinker: 'equilibrium',
  seed: 7,
  rounds: 100,
  ...terms,
});

/** A match in which each pair was thrown `counts[computer][friend]` times. */
export function recordWith(name, counts) {
  const setup = setupOf(name);
  const log = counts.flatMap((row, computer) =>
    row.flatMap((count, friend) => Array(count).fill({ computer, friend })),
  );
  const tally = new Tally(setup.game);
  for (const thrown of log) tally.add(thrown);
  return { setup, log, tally };
}

/** 57 to 43, with 48 ties. */
export const workedExample = () =>
  recordWith('rps', [
    [16, 15, 19],
    [17, 16, 13],
    [15, 21, 16],
  ]);

/** Every pair thrown a different number of times. */
export function everyPair(name) {
  const { gestures } = gameCalled(name);
  const counts = gestures.map((_, row) => gestures.map((_, column) => 1 + 2 * row + column));
  return recordWith(name, counts);
}
