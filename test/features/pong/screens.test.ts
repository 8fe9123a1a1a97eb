import { describe, expect, test } from 'vitest';
import { KEY, openApp, pasted } from '../../support/app.js';
import { gameCalled } from '../../support/matches.js';

const { up, down, left, right, enter, esc } = KEY;
const GAME_494 = 'Team 1 Wins: 1:A 2:A 1:A 2:X 1:A 2:AB+ 1:A ';
const PARTY_PONG = gameCalled('party-pong');
const browse = (cups, game = PARTY_PONG) => openApp({ screen: 'pong', game, cups });
const MANY_PLAYS = {
  ...PARTY_PONG,
  name: 'Many',
  plays: Array.from({ length: 32 }, (_, at) => ({
    code: `P${at + 1}`,
    opponentLoses: 1,
    throwerLoses: 0,
  })),
};

test.each([
  ['494', 'Game 494'],
  ['19,105', 'Game 19,105'],
  ['50%', 'Game 9,553'],
  ['100 %', 'Game 19,105'],
  [pasted(`${GAME_494}\r\n`), 'Game 494'],
  ['0', 'games run from 1 to 19,105'],
  ['101%', 'from 0% to 100%'],
  ['banana', '"banana" is not a game'],
  ['1:AB+ 2:A 1:AB+', 'turn 3 takes 3 cups from a team that has 2'],
])('going to %j shows %s', async (typed, shown) => {
  await browse(5).press(':', typed, enter).sees(shown);
});

test('a replay tells each turn with the score, and the game is copied exactly', async () => {
  const app = await browse(5).press(':494', enter, enter).sees('5 v 5');
  for (const score of ['5 v 4', '4 v 4', '4 v 3', '4 v 2', '4 v 1', '1 v 1', '1 v 0']) {
    await app.press(enter).sees(score);
  }
  await app.sees('Team 1 wins!');
  await app.press(left, 'c').sees('1 v 1', 'Copied');
  expect(app.services.copy).toHaveBeenCalledWith(`${GAME_494}\n`);
});

test('the counts follow a filter as it is typed, and Esc undoes it', async () => {
  const app = await browse(2).press('/', down).sees('13 games', 'either 22 [Team 1 13] Team 2 9');
  await app.press('1:a').sees('5 games', 'opening 1:A');
  await app.press(' 2:q', enter).sees('turn 2 has the play "q"');
  await app.press(esc).sees('22 games');
});

test('a filter that hides the game gone to is dropped', async () => {
  const app = await browse(2)
    .press('/', right, enter)
    .sees('opening 1:A', '8 games', 'enter replay');
  await app.press(':22', enter).sees('22 games', 'Game 22');
});

test('Esc clears a filter before it leaves', async () => {
  const app = await browse(5)
    .press('/', down, down, '1:AB+ 2:A 1:AB', enter)
    .sees('No game passes');
  await app.press(esc).sees('19,105 games');
  await app.press(esc).sees('Menu');
});

test('a count that must be shortened is rounded', async () => {
  await browse(200).sees('7.62e209 games');
});

test('house rules, a random game and the lengths', async () => {
  const app = await browse(5).press('h', down, enter).sees('31,981 games');
  await app.press('r').sees(/Game (?!1 )[\d,]+ /);
  await app.press('n1', enter, 'l').sees('1 turn: 5 (100.00%');
});

test('keys are answered while lengths are counted at 200 cups', async () => {
  const app = await browse(200).press('l').sees('Counting');
  await app.press(esc, left).sees('199 cups');
});

test('the heading says that it counts games, and the key bar leads to the odds', async () => {
  await browse(5).sees('Counts of games, not odds', '9,972 won by Team 1', 'o odds', 't score');
});

describe('the odds', () => {
  test.each([
    [1, '', '75.0%', '25.0%', '1 turn'],
    [2, '', '60.9%', '39.1%', '2.06 turns'],
    [3, KEY.home, '0%', '100%', '5 turns'],
    [10, left.repeat(8), '43.5%', '56.5%', '16.82 turns'],
    [10, '', '53.8%', '46.2%', '12.07 turns'],
    [10, right.repeat(7) + '++++++-', '77.6%', '22.4%', '7.34 turns'],
  ])('at %i cups, after %j, are %s', async (cups, keys, first, second, mean) => {
    await browse(cups)
      .press('o', keys)
      .sees(`Team 1: ${first}`, `Team 2: ${second}`, ` ${mean} on average`);
  });

  test('follow each shot and the cups, and carry over to the replay and the score', async () => {
    const app = browse(5).press('o', left, left, down, down, right.repeat(4), down, left.repeat(4));
    await app.press(up.repeat(4), right).sees('6 cups', 'Team 1: 54.5%', '7.81 turns');
    await app.press(esc, enter).sees('6 v 6', 'Team 1: 54.5% to win', 'Team 2: 45.5% to win');
    await app.press('t').sees('Score', 'Team 1: 54.5% to win');
  });

  test('say what throwing first is worth', async () => {
    await browse(1).press('o').sees('chance by 50.0 percentage');
  });

  test('never show the chart of other settings', async () => {
    const app = await browse(10).press('o').sees('12.07 turns');
    await app.press(up, KEY.end).sees('200 cups', 'Team 1: 50.8%', '278.68 turns');
    const atLargest = app.frames.filter((frame) => frame.includes('200 cups'));
    expect(atLargest.filter((frame) => frame.includes('12.07'))).toEqual([]);
  });

  test('are refused with the mend where the rules name no shots', async () => {
    const app = await browse(2, MANY_PLAYS).press('o').sees('Many has no odds until', '"made"');
    expect((await app.press(enter).sees('2 v 2')).screen).not.toContain('%');
  });

  test('are charted by turn in a tall window, above the line for Team 1', async () => {
    const app = openApp({ screen: 'pong', game: PARTY_PONG, cups: 1 }, [120, 40]);
    const fullRows = async (...keys) => {
      const { screen } = await app.press(...keys).sees('turn by turn', 'wins!');
      return [1, 2].map((team) => new RegExp(`│ Team ${team} +█`).test(screen));
    };
    expect(await fullRows(enter, right)).toEqual([true, false]);
    expect(await fullRows(esc, KEY.end, enter, right)).toEqual([false, true]);
  });

  test('are shown after every turn of a replay', async () => {
    const app = await browse(2).press(enter).sees('Team 1: 60.9%');
    for (const chance of ['Team 1: 62.5%', 'Team 1: 75.0%', 'Team 1: 100%']) {
      await app.press(right).sees(chance);
    }
  });
});

describe('keeping score', () => {
  test('takes plays by key or by arrows, undoes them, and ends with the exact line', async () => {
    const app = await browse(4).press('t', right, '1113').sees('2 v 3', 'Team 1 throws');
    await app.press('u', up.repeat(3), enter).sees('4 v 2', '1:A 2:A 1:A 2:X');
    await app.press('141').sees('1 v 0 · Team 1 wins!', GAME_494);
    await app.press(enter).sees('Copied');
    expect(app.services.copy).toHaveBeenCalledWith(`${GAME_494}\n`);
    await app.press('u').sees('1 v 1', 'Team 1: 75.0%');
    await app.press('4n').sees('5 v 5', 'No turns yet');
  });

  test('lets chance throw by the accuracies, which may change during the game', async () => {
    const app = await browse(4).press('to', KEY.home, esc, '  ').sees('1:X 2:X', '3 v 3');
    await app.press('o', KEY.end).sees('It stands at 3 v 3', 'Team 1: 100%');
    await app.press(esc, ' ').sees('Team 1 Wins: 1:X 2:X 1:AB+ ');
    await app.press(esc, 'o').sees('Everybody', '‹ 100% ›');
  });

  test.each([esc, 'q'])('asks before %j loses a game in progress', async (key) => {
    const app = await browse(5).press('t1', key).sees('Leave this game?');
    await app.press(esc, key, enter).sees('5 v 4', 'Team 2 throws');
    await app.press(esc, down, enter).sees('19,105 games');
  });

  test('has a key for each of 32 plays, and no chance without shots', async () => {
    const app = await browse(20, MANY_PLAYS).press('t 0aK', up, up, enter).sees('18 v 18');
    await app.sees('1:P10 2:P11 1:P32 2:P32');
    expect(app.screen).not.toContain('chance');
  });
});

test('the racks have as many cups as the score says', async () => {
  const { screen } = await browse(5).press(':494', enter, enter, right.repeat(4)).sees('4 v 2');
  expect(screen.match(/▜/g)).toHaveLength(6);
});
