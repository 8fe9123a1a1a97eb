import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decodeText } from '#domain/encoding.js';
import { payoffsOf } from '#domain/gestures/game.js';
import { RulesError } from '#domain/keeper/problems.js';
import { chooseReading, parseRules } from '#features/importer/model/parse-rules.js';
import { fixture } from '../../support/command.js';

export const sample = (name) => decodeText(readFileSync(fixture(`rules/${name}`)));

export const importSample = (path) => readFileSync(fixture(`imports/${path}`), 'utf8');

const asText = (file) => (typeof file === 'string' ? file : JSON.stringify(file));

/** Reads a text, or a value as JSON. */
export const read = (file, options) => parseRules(asText(file), options);

/** The game or the problems, with all that was assumed or left out. */
export const readingOf = (file, options) => chooseReading(asText(file), options);

export const lines = (...rows) => rows.flat().join('\n');

export const assumedIn = (file) => readingOf(file).assumption;

/** Who beats whom, whatever the order and letter case: ["bear>ninja", ...]. */
export function wins({ gestures, matrix }) {
  return matrix
    .flatMap((row, a) =>
      row.flatMap((cell, b) => (cell === 1 ? `${gestures[a]}>${gestures[b]}` : [])),
    )
    .map((win) => win.toLowerCase())
    .sort();
}

/** Each win with its points: ["heron>pike 2", ...]. */
export const points = (game) =>
  payoffsOf(game)
    .flatMap((row, a) =>
      row.flatMap((cell, b) => (cell > 0 ? `${game.gestures[a]}>${game.gestures[b]} ${cell}` : [])),
    )
    .map((win) => win.toLowerCase())
    .sort();

export const OFFICE_WINS = ['bear>ninja', 'hunter>bear', 'ninja>hunter'];

/** A file's problems as "line: message". A good file has none. */
export function problemsIn(file, options) {
  try {
    read(file, options);
    return [];
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return error.problems.map(({ line, message }) => `${line}: ${message}`);
  }
}

/** Names that look like something else: fields, outcomes, numbers, markup, JavaScript. */
export const AWKWARD_NAMES = [
  ...['__proto__', 'constructor', 'toString', '7', '10', '2', '=1+1', 'a|b, "c"', '<b>&</b>'],
  ...['name', 'key', 'beats', 'ties', 'cycle', 'id', 'verb', 'plural', 'icon', 'sum', 'W', 'L'],
  ...['狐', '庄屋', '🔫 chasseur rusé', 'video game', 'salt and pepper', 'none', 'rock', 'sock'],
];

/** Any antisymmetric table over some of these names. */
export function games(names, most = 7) {
  return fc.shuffledSubarray(names, { minLength: 2, maxLength: most }).chain((gestures) => {
    const size = gestures.length;
    const cells = fc.array(fc.constantFrom(1, 0, -1), {
      minLength: size ** 2,
      maxLength: size ** 2,
    });
    return cells.map((cell) => ({
      gestures,
      matrix: gestures.map((_, a) =>
        gestures.map((_, b) => (a === b ? 0 : a < b ? cell[a * size + b] : 0 - cell[b * size + a])),
      ),
    }));
  });
}
