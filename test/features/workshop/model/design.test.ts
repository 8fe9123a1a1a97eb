import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '#domain/errors.js';
import { payoffsOf } from '#domain/gestures/game.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { readWork, writeWork } from '#features/workshop/model/design-file.js';
import { withOutcome, withPoints, withVerb } from '#features/workshop/model/design.js';
import {
  designOf,
  withDetails,
  withGestures,
  withoutGesture,
} from '#features/workshop/model/gestures.js';
import { named, numbered, ownCopy } from '#features/workshop/model/naming.js';
import { redone, undoable, undone, withEdit } from '#features/workshop/model/undo.js';

const keeper = builtInKeeper();
const designCalled = (id) => ({ game: keeper.get(id), marks: [] });
const rps = designCalled('rps');
const [ROCK, PAPER, SCISSORS] = [0, 1, 2];

describe('a pair', () => {
  test('changes with its mirror, and loses the verb of its old outcome', () => {
    const { game } = withOutcome(rps, [ROCK, PAPER], 1);
    expect(game.matrix).toEqual([
      [0, 1, 1],
      [-1, 0, -1],
      [-1, 1, 0],
    ]);
    expect(game.verbs[PAPER][ROCK]).toBeUndefined();
    expect(game.verbs[ROCK][SCISSORS]).toBe('crushes');
  });

  test('gets back its latest verb and points with an outcome that it had', () => {
    const raised = withPoints(rps, [ROCK, PAPER], 7);
    const tied = withOutcome(raised, [ROCK, PAPER], 0);
    expect(tied.game.payoffs).toBeUndefined();
    expect(withOutcome(tied, [PAPER, ROCK], 1, [rps, raised])).toEqual(raised);
  });

  test('does not inherit from other gestures that once had its place', () => {
    const others = designOf('a, b, c');
    expect(withOutcome(others, [ROCK, PAPER], -1, [rps]).game.verbs[PAPER][ROCK]).toBeUndefined();
  });

  test("takes the winner's verb, if it always has the same", () => {
    const start = designCalled('rpskl');
    const lizard = start.game.gestures.indexOf('lizard');
    expect(withOutcome(start, [PAPER, ROCK], -1).game.verbs[ROCK][PAPER]).toBe('crushes');
    expect(withOutcome(start, [lizard, ROCK], 1).game.verbs[lizard][ROCK]).toBeUndefined();
  });

  test('gives its points and its verb to the winner, from either side', () => {
    const { game } = withVerb(withPoints(rps, [ROCK, PAPER], 10_000), [ROCK, PAPER], ' wraps ');
    expect(payoffsOf(game)[PAPER]).toEqual([10_000, 0, -1]);
    expect([game.verbs[PAPER][ROCK], game.verbs[ROCK][PAPER]]).toEqual(['wraps', undefined]);
  });
});

describe('gestures', () => {
  test.each(['hot air, ice', ' hot air ,, ice, ', 'hot air，ice'])('%j names two', (typed) => {
    expect(designOf(typed).game.gestures).toEqual(['hot air', 'ice']);
  });

  test('without commas, spaces divide the names of a new game', () => {
    expect(designOf('bear ninja hunter').game.gestures).toEqual(['bear', 'ninja', 'hunter']);
  });

  test('keep their keys, plurals, emoji, verbs, points and marks as others come and go', () => {
    const own = withDetails(rps, SCISSORS, { name: 'shears', key: 'X', emoji: '✂️' });
    const marks = [
      { pair: [ROCK, PAPER], problem: 'gone' },
      { pair: [PAPER, SCISSORS], problem: 'stays' },
    ];
    const marked = { ...withPoints(own, [PAPER, SCISSORS], 4), marks };
    const design = withoutGesture(withGestures(marked, ['pox']), ROCK);
    expect(design.game).toMatchObject({
      description: rps.game.description,
      gestures: ['paper', 'shears', 'pox'],
      keys: ['p', 'x', 'o'],
      plural: [false, true, false],
      payoffs: [
        [0, -4, 0],
        [4, 0, 0],
        [0, 0, 0],
      ],
    });
    expect([design.game.emoji[1], design.game.verbs[1][0]]).toEqual(['✂️', 'cut']);
    expect(design.marks).toEqual([{ pair: [0, 1], problem: 'stays' }]);
  });

  test('a key follows a new name only if it was taken from the old one', () => {
    const keyAfter = (design, name) => withDetails(design, ROCK, { name }).game.keys[ROCK];
    expect(keyAfter(rps, 'stone')).toBe('t');
    expect(keyAfter(rps, 'boulder')).toBe('r');
    expect(keyAfter(withDetails(rps, ROCK, { name: 'rock', key: '1' }), 'stone')).toBe('1');
  });
});

test.each([
  ['no points', () => withPoints(rps, [0, 1], 0), 'from 1 to 10,000'],
  ['too many points', () => withPoints(rps, [0, 1], 10_001), 'from 1 to 10,000'],
  ['part of a point', () => withPoints(rps, [0, 1], 1.5), 'whole number'],
  ['points for a tie', () => withPoints(designOf('a b'), [0, 1], 2), 'A tie'],
  ['a long verb', () => withVerb(rps, [0, 1], 'x'.repeat(201)), 'too long'],
  ['a name twice', () => withGestures(rps, ['ROCK']), 'already a gesture "ROCK"'],
  ['a long name', () => withGestures(rps, ['x'.repeat(41)]), 'at most 40'],
  ['no name', () => withDetails(rps, 0, { name: ' ' }), 'needs a name'],
  ["another's key", () => withDetails(rps, 0, { name: 'rock', key: 'p' }), 'both have the key'],
  ['a word for an emoji', () => withDetails(rps, 0, { name: 'rock', emoji: 'no' }), 'one emoji'],
  ['one gesture', () => withoutGesture(designOf('a b'), 0), 'at least 2'],
  ['256 gestures', () => designOf([...Array(256).keys()].join()), 'at most 255'],
  ['a built-in id', () => named(rps.game, { name: 'A', id: 'rpskl' }, keeper), 'built-in'],
  ['a path for an id', () => named(rps.game, { name: 'A', id: '../a' }, keeper), '"id" must be'],
])('%s is refused', (_, edit, reason) => {
  expect(edit).toThrow(InputError);
  expect(edit).toThrow(reason);
});

test('a name makes an id that is no built-in one, and a number makes a free one', () => {
  const copy = ownCopy(keeper.get('rpsfw'), keeper);
  expect(copy).toMatchObject({ id: 'my-rpsfw', name: 'My Fire and Water' });
  const idOf = (name) => named(copy, { name }, keeper).id;
  expect(['Éléments v2.0/b', 'RPS', copy.name].map(idOf)).toEqual([
    'elements-v2-0-b',
    'my-rps',
    'my-rpsfw',
  ]);
  expect(numbered(copy, (id) => id === 'my-rpsfw-2')).toMatchObject({
    id: 'my-rpsfw-3',
    name: 'My Fire and Water 3',
  });
});

test('a new name drops the menu label of the old one, and nothing else does', () => {
  const game = { ...ownCopy(rps.game, keeper), menu: { label: 'Old', order: 3 } };
  expect(named(game, { name: 'New' }, keeper).menu).toEqual({ order: 3 });
  expect(named(game, { name: game.name, description: 'New' }, keeper).menu).toEqual(game.menu);
});

test('undo and redo walk the edits, and a new edit ends the redoing', () => {
  const steps = ['b', 'b', 'c'].reduce(withEdit, undoable('a'));
  expect(undone(undone(undone(steps))).present).toBe('a');
  expect(redone(undone(undone(steps)))).toEqual({ past: ['a'], present: 'b', future: ['c'] });
  expect(withEdit(undone(steps), 'd')).toEqual({ past: ['a', 'b'], present: 'd', future: [] });
});

test('whatever the edits, the design is stored and read back whole', () => {
  const word = fc.oneof(fc.constantFrom('__proto__', '7', 'Rock', '炎', 'eats'), fc.string());
  const edits = [
    (design, pair, number) => withOutcome(design, pair, (number % 3) - 1),
    (design, pair, number) => withPoints(design, pair, number),
    (design, pair, _, text) => withVerb(design, pair, text),
    (design, _, number, text) =>
      withGestures(design, [`g${number}`, text.trim().replace(/ +/g, ' ')]),
    (design, [row], number, name) => withDetails(design, row, { name, plural: number > 3 }),
    (design, [row]) => withoutGesture(design, row),
  ];
  const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat(), fc.nat(6), word);
  fc.assert(
    fc.property(
      fc.constantFrom('rps', 'rps9', 'glico'),
      fc.array(step, { size: 'medium', maxLength: 12 }),
      (id, steps) => {
        let design = designCalled(id);
        for (const [edit, a, b, ...rest] of steps) {
          const count = design.game.gestures.length;
          try {
            design = edit(design, [a % count, (a + 1 + (b % (count - 1))) % count], ...rest);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
        }
        expect(readWork(writeWork({ design }))).toEqual({ design });
      },
    ),
    { numRuns: 60 },
  );
});
