import { expect, test } from 'vitest';
import { seededRandom } from '#domain/random.js';
import { parseRules, runTournament } from '#index.js';
import { cycling, gameOf } from '../support/bots.js';

/** A Thinker that draws by these weights. */
const mixing = (name, weights) => ({
  name,
  create(_, { seed }) {
    const random = seededRandom(seed);
    const tickets = weights.flatMap((weight, gesture) => Array(weight).fill(gesture));
    return { choose: () => tickets[random.below(tickets.length)], observe() {} };
  },
});

test('four wrong Thinkers for Fire and Water score as the right one does, and are told from it', async () => {
  const mixes = [
    [1, 1, 1, 3, 3],
    [1, 1, 1, 1, 1],
    [1, 1, 1, 2, 2],
    [1, 1, 1, 4, 4],
    [1, 1, 1, 3, 2],
  ];
  const players = mixes.map((weights) => mixing(weights.join(':'), weights));
  const { standings } = await runTournament(gameOf('rpsfw'), players, {
    against: ['equilibrium'],
    seed: 1,
  });
  const [right, ...wrong] = players.map(({ name }) =>
    standings.find(({ player }) => player === name),
  );
  expect(right).toMatchObject({
    places: [1, 5],
    playsBestMix: true,
    mixInWords: 'fits the best mix, 1:1:1:3:3',
  });
  for (const row of wrong) {
    expect(row).toMatchObject({
      places: [1, 5],
      playsBestMix: false,
      mixInWords: `plays about ${row.player}; best is 1:1:1:3:3`,
    });
  }
});

test('a mix that is only a little off is told by the gesture that is most so', async () => {
  const players = [mixing('near', [338, 331, 331]), 'uniform'];
  const { standings } = await runTournament(gameOf('rps'), players, { seed: 1, throws: 50_000 });
  expect(standings.find(({ player }) => player === 'near').mixInWords).toMatch(
    /^throws rock 33\.\d% of the time; best is 33.3%$/,
  );
});

test('a few throws of nothing but rock are not said to fit the best mix', async () => {
  const players = [mixing('rocky', [1, 0, 0]), 'uniform'];
  const wordsAfter = async (throws) => {
    const { standings } = await runTournament(gameOf('rps'), players, { throws, matches: 1 });
    return standings.find(({ player }) => player === 'rocky').mixInWords;
  };
  expect(await wordsAfter(20)).toBe('has too few throws to test its mix');
  expect(await wordsAfter(40)).toBe('plays about 1:0:0; best is 1:1:1');
});

test('no mix is tested in a game with many best ones', async () => {
  const game = parseRules(
    '{"gestures":["a","b","c"],"beats":{"a":["c"],"b":["c"]},"ties":[["a","b"]]}',
  );
  const { standings } = await runTournament(game, ['uniform', 'equilibrium'], { throws: 10 });
  expect(standings.map(({ playsBestMix }) => playsBestMix)).toEqual([null, null]);
});

test.each([
  ['chooses no gesture', () => cycling(0, 0, 3), 3, /gestures 0 to 2, not 3/],
  ['throws an error', () => ({ choose: () => 0, observe: () => JSON.parse('{') }), 2, /JSON/],
  ['cannot be made', () => JSON.parse('{'), 1, /JSON/],
])('a Thinker that %s forfeits', async (_, create, at, reason) => {
  const report = await runTournament(gameOf('rps'), [{ name: 'bad', create }, 'uniform'], {
    matches: 2,
  });
  expect(report.standings[1]).toMatchObject({
    player: 'bad',
    forfeits: 2,
    mean: null,
    playsBestMix: null,
  });
  expect(report.scores).toEqual([
    [null, null],
    [null, null],
  ]);
  expect(report.faults[0]).toMatchObject({
    player: 'bad',
    against: 'uniform',
    throw: at,
    reason: expect.stringMatching(reason),
  });
});

test('a signal ends it with the standings so far', async () => {
  const stop = new AbortController();
  const create = () => (stop.abort(), cycling(0));
  const report = await runTournament(
    gameOf('rps'),
    [{ name: 'a', create }, mixing('b', [0, 1, 0])],
    { signal: stop.signal },
  );
  expect(report.complete).toBe(false);
  expect(report.standings[0]).toMatchObject({ player: 'b', won: 1, mean: 1000 });
});

test.each([
  [['uniform'], {}, /number of players/],
  [['uniform', 'nobody'], {}, /no Thinker "nobody"/],
  [['uniform', { name: 'x' }], {}, /create function/],
  ['uniform', {}, /array/],
  [['uniform', 'uniform'], { matches: 0 }, /matches must be a whole number from 1/],
  [['uniform', 'uniform'], 7, /options must be an object/],
])('%j with %j is refused', async (players, options, message) => {
  await expect(runTournament(gameOf('rps'), players, options)).rejects.toThrow(message);
});
