import { readFileSync } from 'node:fs';
import { Length } from '#domain/gestures/length.js';
import { thinkerFor } from '#domain/gestures/players.js';
import { Score } from '#domain/gestures/score.js';
import { againstThinker, Setup } from '#domain/gestures/setup.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { fixture } from './command.js';

const keeper = builtInKeeper();

export const MAIN_GAMES = ['rps', 'rpskl', 'rpsfw', 'rpmfw'];

/** A built-in game by its id, or a sample by its file name. */
export const gameCalled = (name) =>
  name.includes('.')
    ? parseRules(readFileSync(fixture(`rules/${name}`), 'utf8'), { file: name })
    : keeper.get(name);

/** `thinker` and `rounds` are short for the usual players and length. */
export const setupOf = (
  name,
  { thinker = 'equilibrium', rounds = 100, length = { rounds }, ...terms } = {},
) =>
  new Setup({
    game: gameCalled(name),
    length: new Length(length),
    seed: 7,
    players: againstThinker(thinker),
    ...terms,
  });

/** Rock, Paper, Scissors in which a win with each gesture is worth so many points. */
export const withPoints = (...points) => {
  const rps = gameCalled('rps');
  const payoffs = rps.matrix.map((row, a) =>
    row.map((outcome, b) => outcome * points[outcome > 0 ? a : b]),
  );
  return { ...rps, payoffs };
};

/** Throws are written as pairs of keys, side 0's first: "rs pp". */
export function played(throws, terms = {}) {
  const setup = setupOf('rps', terms);
  const pairs = throws.split(' ').filter(Boolean);
  return recordOf(
    setup,
    pairs.map((pair) => [...pair].map((key) => setup.game.keys.indexOf(key))),
  );
}

export function recordOf(setup, log) {
  const score = new Score(setup.game);
  for (const thrown of log) score.add(thrown);
  return { setup, score, log };
}

/** A match in which each pair was thrown `counts[computer][friend]` times. */
export function recordWith(name, counts, terms = {}) {
  const log = counts.flatMap((row, computer) =>
    row.flatMap((count, friend) => Array(count).fill([computer, friend])),
  );
  return recordOf(setupOf(name, terms), log);
}

/** The lone person goes round the first three gestures, for so many throws or to the end. */
export async function throwInTurn(session, throws = Infinity) {
  for (let count = 0; count < throws && !session.finished; count++) {
    await session.throw(1, session.log.length % 3);
  }
  return session;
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

/** The keys that Win, Lose or Tie each throw, found by asking a twin of the setup's Thinker. */
export function keysFor(setup, outcomes) {
  const { keys, matrix } = setup.game;
  const twin = thinkerFor(setup.players[0].id, setup, 0);
  const keyFor = (outcome) => {
    const theirs = twin.choose();
    const yours = matrix.findIndex((row) => row[theirs] === 'LTW'.indexOf(outcome) - 1);
    twin.observe(theirs, yours);
    return keys[yours];
  };
  return [...outcomes].map(keyFor).join('');
}
