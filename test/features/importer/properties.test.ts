import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { payoffsOf } from '#domain/gestures/game.js';
import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import { printable } from '#domain/words.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { sheetCsv } from '#features/games/report/index.js';
import { gameOf, withPoints } from '../../domain/gestures/solver/games.js';
import { fixture } from '../../support/command.js';
import {
  AWKWARD_NAMES,
  games,
  lines,
  OFFICE_WINS,
  read,
  readingOf,
  sample,
  wins,
} from './support.js';

const RUNS = { numRuns: 150 };

function readOrRefuse(file) {
  try {
    return read(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const line of error.message.split('\n')) expect(printable(line)).toBe(line);
    return undefined;
  }
}

describe('printing and reading again changes nothing', () => {
  const expectRoundTrip = (game) => expect(read(ruleFileText(toRuleFile(game)))).toEqual(game);

  test.each(builtInKeeper().list())('$id', expectRoundTrip);

  test('any game, with awkward names and some verbs', () => {
    const verbs = fc.infiniteStream(fc.constantFrom(undefined, 'ties', 'runs from', 'rock', 'cut'));
    fc.assert(
      fc.property(games(AWKWARD_NAMES, 12), verbs, (table, verb) => {
        const game = read(table);
        expect(game).toMatchObject(table);
        expectRoundTrip({
          ...game,
          keys: game.keys.toReversed(),
          plural: game.gestures.map((name) => name.length % 2 === 0),
          verbs: game.matrix.map((row, a) =>
            row.map((cell, b) => (cell >= 0 && a !== b ? verb.next().value : undefined)),
          ),
        });
      }),
      RUNS,
    );
  });

  test('255 long names, in a small file', () => {
    const gestures = Array.from({ length: 255 }, (_, index) => `${'🔫'.repeat(37)}${index}`);
    const matrix = gestures.map((_, a) =>
      gestures.map((_, b) => ((a * b) % 7 ? Math.sign(a - b) : 0)),
    );
    const game = read({ gestures, matrix });
    expect(JSON.stringify(read(toRuleFile(game)))).toBe(JSON.stringify(game));
    expect(JSON.stringify(toRuleFile(game)).length).toBeLessThan(200_000);
  });
});

test('any game, with awkward names and points, is read back from its CSV', () => {
  const names = [...AWKWARD_NAMES, 'Total', '0', '-1', "'=a", '@b', '1/2', '# c', '**d**', 'tie'];
  fc.assert(
    fc.property(
      games(names, 12),
      fc.constantFrom(1, 2, 6, 10_000),
      fc.nat(),
      (table, most, seed) => {
        const game = gameOf(withPoints(table.matrix, most, seed), table.gestures);
        const { result, assumption, notes } = readingOf(lines(sheetCsv(game)));
        expect([result.gestures, payoffsOf(result)]).toEqual([game.gestures, payoffsOf(game)]);
        expect([assumption, notes]).toEqual([undefined, undefined]);
      },
    ),
    RUNS,
  );
});

test('a table reads the same however it is saved', () => {
  const styles = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    words: fc.constantFrom(['lose', 'draw', 'WIN'], ['-1', '0', '1'], ['−1', '0.0', '+1']),
    title: fc.constantFrom([], ['\ufeffOur rules'], ['Rules, as of May; do not edit', '']),
    corner: fc.constantFrom('', 'Thrower', 'Move'),
    space: fc.constantFrom('', ' ', '\u00a0'),
    quoteAll: fc.boolean(),
    backwards: fc.boolean(),
  });
  fc.assert(
    fc.property(games(AWKWARD_NAMES.filter((name) => name !== 'sum')), styles, (game, style) => {
      const cell = (text) =>
        style.space +
        (style.quoteAll || /[,|"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const rows = game.matrix.map((row, a) => [
        game.gestures[a].toUpperCase(),
        ...row.map((outcome) => style.words[outcome + 1]),
      ]);
      const grid = [
        [style.corner, ...game.gestures],
        ...(style.backwards ? rows.toReversed() : rows),
      ];
      const text = [...style.title, ...grid.map((row) => row.map(cell).join(style.separator))].join(
        style.lineEnd,
      );
      expect(read(text)).toMatchObject(game);
    }),
    RUNS,
  );
});

test('a map with awkward names is read rightly, or else refused or noted', () => {
  const against = ({ gestures, matrix }, a, outcome) =>
    gestures.filter((_, b) => b !== a && matrix[a][b] === outcome);
  const shapes = fc.constantFrom(
    (game, a) => against(game, a, 1),
    (game, a) => ({ defeats: against(game, a, 1), defeated_by: against(game, a, -1) }),
    (game, a) => Object.fromEntries(against(game, a, 1).map((name) => [name, 'crushes'])),
    (game, a) => Object.fromEntries(game.gestures.map((name, b) => [name, game.matrix[a][b]])),
  );
  // At the top of a file these are the fields, unless another gesture beats them.
  const names = AWKWARD_NAMES.filter((name) => name !== 'beats' && name !== 'ties');
  let understood = 0;
  fc.assert(
    fc.property(games(names), shapes, (game, entry) => {
      const file = Object.fromEntries([
        ...game.gestures.map((name, a) => [name, entry(game, a)]),
        ['unlisted', 'tie'],
      ]);
      const got = readOrRefuse(file);
      if (!got) return;
      understood++;
      const noted = (readingOf(file).unread ?? []).map(({ name }) => name);
      const isKept = (win) => !noted.some((name) => win.startsWith(`${name.toLowerCase()}>`));
      expect(wins(got)).toEqual(wins(game).filter(isKept));
    }),
    RUNS,
  );
  expect(understood).toBeGreaterThan(RUNS.numRuns / 2);
});

describe('mangled files', () => {
  const pieces = fc.constantFrom(
    '',
    '',
    ...'{}[]",:;|\n\t\\-01x\x1b',
    'null',
    '"beats"',
    '"name":',
    '//',
    '/*',
  );
  const edit = fc.tuple(fc.nat(), fc.nat(3), pieces);
  const mangle = (text, [place, length, piece]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + piece + text.slice(at + length);
  };

  test('give a valid game or a clean refusal', () => {
    const texts = [
      ...readdirSync(fixture('rules')).map(sample),
      JSON.stringify(toRuleFile(builtInKeeper().get('rpmfw'))),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...texts), fc.array(edit, { maxLength: 3 }), (text, edits) => {
        const game = readOrRefuse(edits.reduce(mangle, text));
        if (game) expect(read(toRuleFile(game))).toEqual(game);
      }),
      { numRuns: 300 },
    );
  });

  test('never give another game after one slip', () => {
    const texts = [
      'beats-lists.json',
      'both-directions.json',
      'records.json',
      'words-old-mac.csv',
      'spreadsheet.csv',
    ].map(sample);
    fc.assert(
      fc.property(fc.constantFrom(...texts), edit, (text, slip) => {
        const game = readOrRefuse(mangle(text, slip));
        if (game) expect(wins(game)).toEqual(OFFICE_WINS);
      }),
      { numRuns: 300 },
    );
  });

  test('any JSON built of our own words gives a valid game or a clean refusal', () => {
    const word = fc.constantFrom(
      ...'a b c gestures beats ties rules name id key cycle next winner loser verb result plays code menu win'.split(
        ' ',
      ),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(word, fc.constantFrom(0, 1, -1, null, true, '')),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(word, tie('value'), { maxKeys: 3 }),
      ),
    }));
    fc.assert(
      fc.property(value, (file) => {
        const game = readOrRefuse(JSON.stringify(file));
        if (game) expect(read(toRuleFile(game))).toEqual(game);
      }),
      { numRuns: 300 },
    );
  });
});
