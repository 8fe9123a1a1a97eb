import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { posterSvg } from '#features/games/report/poster/poster.js';
import { GameKeeper } from '#index.js';
import * as make from '../../domain/gestures/solver/games.js';

const { cyclic, gameOf, ladder, randomMatrix, rpsWith, withPoints } = make;

/** The poster's texts and paths. The parser throws at anything that is not well-formed. */
function read(game) {
  const svg = posterSvg(game, analysisOf(game)).join('\n');
  const [texts, tags] = [[], []];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tags.push({ name, ...attributes }));
  parser.on('text', (text) => text.trim() && texts.push({ ...tags.at(-1), text }));
  parser.write(svg).close();
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  return { texts, words: texts.map(({ text }) => text), paths: tags.filter(({ d }) => d) };
}

const pointsOf = (path) =>
  [...path.d.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y }));

test('an arrow runs from each winner to its loser', () => {
  const game = gameOf(randomMatrix(6, 1, 0.3));
  const { texts, paths } = read(game);
  const names = game.gestures.map((name) => texts.find(({ text }) => text === name));
  const nearest = ({ x, y }) => {
    const distances = names.map((name) => Math.hypot(name.x - x, name.y - y));
    return distances.indexOf(Math.min(...distances));
  };
  const drawn = game.matrix.map((row) => row.map(() => 0));
  paths.forEach((head, at) => {
    if (!head.d.endsWith('Z')) return;
    const [winner, loser] = [paths[at - 1], head].map((path) => nearest(pointsOf(path)[0]));
    [drawn[winner][loser], drawn[loser][winner]] = [1, -1];
  });
  expect(drawn).toEqual(game.matrix);
});

test('shows verbs, emoji and best play', () => {
  const game = { ...GameKeeper.builtIn().get('rpmfw'), emoji: [undefined, '📄'] };
  const said = read(game).words.join('|');
  for (const words of ['|covers|', '|📄|paper|1/7|', '|fire|2/7|', 'monkey runs from water']) {
    expect(said).toContain(words);
  }
});

test('shows every win of more than a point, however crowded the game', () => {
  const shown = (payoffs) => read(gameOf(payoffs)).words.filter((word) => word.startsWith('+'));
  expect(shown(rpsWith(10_000, 1, 6)).sort()).toEqual(['+10,000', '+6']);
  const crowded = withPoints(cyclic(15), 10_000);
  expect(shown(crowded)).toHaveLength(crowded.flat().filter((points) => points > 1).length);
});

test.each([1, -1])(
  "a ring's bold arc ends at the last gesture that the first beats (%i)",
  (way) => {
    const { paths, words } = read(
      gameOf(cyclic(17).map((row) => row.map((cell) => way * cell + 0))),
    );
    const { x, y } = pointsOf(paths.at(-2)).at(-1);
    const halfway = pointsOf(paths.at(-2))[30];
    expect([Math.abs(x), Math.sign(y), Math.sign(halfway.x)]).toEqual([0, 1, way]);
    expect(words).toEqual(expect.arrayContaining(['beats 8', 'loses to 8']));
  },
);

test.each([
  ['two gestures', ladder(2)],
  ['nothing but ties', randomMatrix(4, 1, 1)],
  ['15 gestures', randomMatrix(15, 1, 0.2)],
  ['a ring of ties', randomMatrix(20, 1, 1)],
  ['a ring with points', withPoints(randomMatrix(40, 1, 0.2), 9)],
])('names every gesture of %s, as text', (_, payoffs) => {
  const names = payoffs.map((_, index) => `<b>&"石${index}`);
  const { words } = read({ ...gameOf(payoffs, names), name: '</title>' });
  expect(words.map((word) => word.split(' ')[0])).toEqual(
    expect.arrayContaining([...names, '</title>']),
  );
});
