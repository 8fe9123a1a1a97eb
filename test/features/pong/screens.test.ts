import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeNewFile } from '#platform/files.js';
import { KEY, openApp, pasted } from '../../support/app.js';
import { home, throwdown } from '../../support/command.js';
import { gameCalled } from '../../support/matches.js';

const { down, left, right, enter, esc, tab } = KEY;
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
  ['1:AB+ 2:A 1:AB+ 2:A', 'turn 3 takes 3 cups from a team that has 2'],
])('going to %j shows %s', async (typed, shown) => {
  await browse(5).press(':', typed, enter).sees(shown);
});

test('a replay tells each turn with the score, and the game is copied exactly', async () => {
  const app = await browse(5).press(':494', enter, enter).sees('5 v 5');
  for (const score of ['5 v 4', '4 v 4', '4 v 3', '4 v 2', '4 v 1', '1 v 1', '1 v 0']) {
    await app.press(enter).sees(score);
  }
  await app.sees('Winner: Team 1!');
  await app.press(left, 'c').sees('1 v 1', 'Copied');
  expect(app.services.copy).toHaveBeenCalledWith(`${GAME_494}\n`);
});

test('the counts follow a filter as it is typed, and Esc undoes it', async () => {
  const app = await browse(2).press('/', right).sees('13 games', '‹ Team 1 ›');
  await app.press('1:a').sees('5 games', 'opening 1:A');
  await app.press(' 2:q', enter).sees('turn 2 has the play "q"');
  await app.press(esc).sees('22 games');
});

test('a filter that hides the game gone to is dropped', async () => {
  const app = await browse(2)
    .press('/', down, right, enter)
    .sees('1 of 8 · opening 1:A', '‹ Replay ›');
  await app.press(':22', enter).sees('22 games', 'Game 22');
});

test('Esc clears a filter before it leaves', async () => {
  const app = await browse(5).press('/', left, '1:AB+ 2:A 1:AB', enter).sees('No game passes');
  await app.press(esc).sees('19,105 games');
  await app.press(esc).sees('Menu');
});

test('a count that must be shortened is rounded', async () => {
  await browse(200).sees('7.62e209 games');
});

test('house rules, a random game and the lengths', async () => {
  const app = await browse(5).press('h', down, enter).sees('31,981 games');
  await app.press('r').sees(/Game (?!1 )[\d,]+ /);
  await app.press(right, enter, '1', enter, tab).sees('1 turn: 5 (100.00%');
});

test('keys are answered while lengths are counted at 200 cups', async () => {
  const app = await browse(200).press(tab).sees('Counting');
  await app.press('-').sees('199 cups');
});

test('it says where in the list it is, and that its counts are not odds', async () => {
  await browse(3).press(down).sees('2 of 195', 'won by Team 1', '(not odds)');
});

test('a pasted game of another size offers that size', async () => {
  const app = await browse(2).press('g', pasted(GAME_494), enter).sees('That is a game of 5 cups');
  await app.press(enter).sees('5 cups', 'Game 494');
});

describe('saving the list', () => {
  const saving = (cups) => {
    const app = browse(cups);
    app.services.save.mockImplementation((name, extension, text) =>
      writeNewFile((suffix) => join(home(), `${name}${suffix}.${extension}`), text),
    );
    return app;
  };

  test.each([
    [[], []],
    [
      ['/', right, '1:X', enter],
      ['--winner', '1', '--opening', '1:X'],
    ],
  ])('after %j writes what pong list prints', async (keys, flags) => {
    await saving(6)
      .press(...keys, 's')
      .sees('Saved');
    expect(readdirSync(home())).toEqual(['throwdown-party-pong-6.txt']);
    const saved = readFileSync(join(home(), 'throwdown-party-pong-6.txt'), 'utf8');
    expect(saved === throwdown(['pong', 'list', '6', ...flags]).stdout).toBe(true);
  });

  test('asks first when it is large, and Esc leaves no file', async () => {
    const app = await saving(8)
      .press('s')
      .sees('Save so large a list?', /about 1\.\d GB/);
    await app.press(down, enter).sees('Writing');
    await app.press(esc).sees('‹ Replay ›');
    await expect.poll(() => readdirSync(home())).toEqual([]);
  });

  test('is refused at once past its limit, and a failure is told', async () => {
    await saving(200).press('s').sees('take over 100 GB');
    const app = browse(2);
    app.services.save.mockReturnValue(join(home(), 'no folder', 'list'));
    await app.press('s').sees('Nothing was saved');
  });
});

describe('the odds', () => {
  test.each([
    [1, '', '75.0%', '25.0%', '1 turn'],
    [2, '', '60.9%', '39.1%', '2.06 turns'],
    [3, '0', '0%', '100%', '5 turns'],
    [10, left.repeat(8), '43.5%', '56.5%', '16.82 turns'],
    [10, '', '53.8%', '46.2%', '12.07 turns'],
    [10, right.repeat(7) + '++++++-', '77.6%', '22.4%', '7.34 turns'],
  ])('at %i cups, after %j, are %s', async (cups, keys, first, second, mean) => {
    await browse(cups)
      .press('o', keys)
      .sees(`Team 1: ${first}`, `Team 2: ${second}`, ` ${mean} on average`);
  });

  test('follow each shot and the cups, and carry over to the replay', async () => {
    const app = browse(5).press('o', left, left, down, down, right.repeat(4), down, left.repeat(4));
    await app.press(KEY.end, right).sees('6 cups', 'Team 1: 54.5%', '7.81 turns');
    await app.press(esc, '+', enter).sees('6 v 6', 'Team 1: 54.5% to win', 'Team 2: 45.5% to win');
  });

  test('say what throwing first is worth', async () => {
    await browse(1).press('o').sees('chance by 50.0 percentage');
  });

  test('never show the chart of other settings', async () => {
    const app = await browse(10).press('o').sees('12.07 turns');
    await app.press(KEY.end, '200').sees('200 cups', 'Team 1: 50.8%', '278.68 turns');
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
      const { screen } = await app.press(...keys).sees('turn by turn', 'Winner');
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

test('the racks have as many cups as the score says', async () => {
  const { screen } = await browse(5).press(':494', enter, enter, right.repeat(4)).sees('4 v 2');
  expect(screen.match(/▜/g)).toHaveLength(6);
});
