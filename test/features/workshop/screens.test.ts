import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { fullKeeper, saveGame } from '#features/games/index.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { routeToGame } from '#features/workshop/rule-files.js';
import { WorkshopStore } from '#features/workshop/store.js';
import { KEY, openApp, pasted } from '../../support/app.js';
import { choose, pressButton } from '../../support/arrows.js';
import { fixture, home } from '../../support/command.js';
import { gameCalled } from '../../support/matches.js';

const { up, down, left, right, enter, esc } = KEY;
const CLEAR = '\x15';

const edit = (id) => openApp({ screen: 'editor', design: { game: gameCalled(id), marks: [] } });
const savedFile = (id) => JSON.parse(readFileSync(join(home(), 'rules', `${id}.json`), 'utf8'));
const unsaved = () => new WorkshopStore().waiting().map(({ design }) => design.game);

async function openFile(name, text) {
  writeFileSync(join(home(), name), text);
  return openApp({ screen: 'workshop' }).press(down, enter, pasted(join(home(), name)), enter);
}

const openSample = (path) =>
  openFile(basename(path), readFileSync(fixture(`imports/${path}`), 'utf8'));

describe('editing', () => {
  test('Enter turns an outcome, the best play follows, and a full turn loses nothing', async () => {
    const app = await edit('rps').sees(
      'paper covers rock, for 1 point.',
      /rock +▆+ 1\/3/,
      'Balanced',
      'Fair',
    );
    await app.press(enter).sees('rock ties with paper.', /scissors +never/, '(not saved)');
    await app.press(enter).sees('rock beats paper', /rock +▆+ +1 /, 'Not balanced: paper and');
    await app.press(enter).sees('paper covers rock', /scissors +▆+ 1\/3/);
  });

  test('points are stepped or typed, within their limits', async () => {
    const app = edit('rps');
    await app.press('++-').sees('for 2 points.', /scissors +▆+ 1\/2/, 'Not fair');
    await app.press('10001', enter).sees('Points are a whole number from 1 to 10,000.', '10001');
    await app.press(CLEAR, '10,000', enter).sees('for 10,000 points.', 'loses 10000');
    await app.press('t+').sees('A tie is worth no points');
  });

  test('undo and redo cross the adding, renaming and removing of gestures', async () => {
    const app = edit('rps').press('i', 'well, quill', enter, 'w', 'v', 'swallows', enter);
    await app.sees('well swallows rock');
    await app
      .press('e', CLEAR, 'pit', enter.repeat(4), down, 'd')
      .sees('Removed quill.', 'pit swallows rock');
    await app.press('u').sees(/quill +▆/);
    await app.press('uuuu').sees('scissors');
    expect(app.screen).not.toMatch(/well|not saved/);
    expect(unsaved()).toEqual([]);
    await app.press('yyy').sees(/quill +▆/, /well +▆/, 'not saved');
  });

  test('a large game never shows the best play of the game before', async () => {
    const app = await edit('rps101').sees('1/101', 'Rows 1-');
    expect((await app.press('l').sees()).screen).not.toContain('1/101');
    await app.sees('Not fair');
  });

  test('arrows and Enter reach the actions, and Esc goes back', async () => {
    const app = await edit('rps').press(down.repeat(3), left, enter).sees('❯ Type the points');
    await app.press(down, enter).sees('What does one do to the other?');
    await app.press(esc, esc).sees('Menu');
  });

  test('the reason for never throwing a gesture follows the pointer, and is in the analysis', async () => {
    const game = parseRules('ant beats bee and cat\nbee beats cat');
    const app = await openApp({ screen: 'editor', design: { game, marks: [] } }).sees(
      'bee loses 1',
    );
    await app.press(down, down).sees('cat loses 1');
    await openApp({ screen: 'analysis', game }).sees('bee loses 1 win a throw', 'ant is at least');
  });

  test('the analysis opens its game', async () => {
    await openApp({ screen: 'analysis', game: gameCalled('rpsfw') })
      .press('e')
      .sees('Workshop · My Fire and Water');
  });
});

describe('advice', () => {
  test('on points is previewed, applied with one key, and undone with one', async () => {
    const app = await edit('rpsfw')
      .press('b')
      .sees('❯ Let water beat fire for 3 points', /rock +▆+ 1\/5/);
    await app.press(enter).sees('water puts out fire, for 3 points.', 'Fair: each');
    await app.press('u').sees(/rock +▆+ +1\/9/);
  });

  test('the pointed one is the one applied', async () => {
    const app = await edit('rps')
      .press('i', 'well', enter, 'w', right, 'l', right, 'w', 'b')
      .sees('❯ Let');
    await app.press(KEY.end).sees('❯ Raise');
    await app.press(enter).sees('Fair: each', /well +▆+ 1\/4/);
  });

  test('for a fair game has nothing to apply', async () => {
    const app = await edit('rps').press('b').sees('no points need to change');
    expect(app.screen).not.toContain('apply');
  });
});

describe('saving', () => {
  test('a built-in game is saved as a copy, with all that was not edited', async () => {
    const app = edit('rps').press(left, enter, enter, enter, '🪨', enter, enter);
    await app.sees('(not saved)');
    await app.press('s').sees('My Rock, Paper, Scissors (saved)', 'is under More games');
    const { keys, plural, verbs, description } = gameCalled('rps');
    const saved = app.services.keeper.get('my-rps');
    expect(saved).toMatchObject({ keys, plural, verbs, description });
    expect(savedFile('my-rps').gestures[0]).toMatchObject({ emoji: '🪨' });
    expect(readdirSync(join(home(), 'workshop'))).toEqual([]);
  });

  test('a later save in one sitting asks nothing', async () => {
    const app = await edit('rps').press('s', '+', 's').sees();
    expect(app.screen).toContain('(saved)');
    expect(savedFile('my-rps').points).toEqual({ paper: 2 });
    await app.press('s').sees('Nothing has changed');
  });

  test('a game that another copy has just saved is kept beside this one', async () => {
    const [app, other] = [edit('rps'), edit('rps')];
    await other.press('s').sees('(saved)');
    await app.press('+', 's').sees('❯ Keep both');
    await app.press(enter).sees('Scissors 2 (saved)');
    expect([savedFile('my-rps').points, savedFile('my-rps-2').points]).toEqual([
      undefined,
      { paper: 2 },
    ]);
  });

  test('closing keeps unsaved work for later, unless it is discarded', async () => {
    const app = await edit('rps').press('+', esc, enter).sees('Unsaved: My Rock', '❯ Rock, Paper');
    await app.press(up, enter).sees('for 2 points', 'not saved');
    await app.press(esc, KEY.end, enter).sees('Menu');
    expect(app.screen).not.toContain('Unsaved');
    expect(unsaved()).toEqual([]);
  });

  test('opening a game again offers the unsaved work on it', async () => {
    await edit('rps').press('+', esc, enter).sees('Menu');
    const app = await edit('rps').sees('You have unsaved work on this game', 'for 1 point');
    await app.press(down.repeat(3), enter).sees('for 2 points');
  });

  test('where nothing can be written, the work goes on under a warning and is not dropped', async () => {
    for (const name of ['workshop', 'rules']) writeFileSync(join(home(), name), '');
    const app = await edit('rps').press('+').sees('Unsaved work is not being kept', 'for 2 points');
    await app.press('s').sees('Cannot write', 'not saved');
    await app.press(esc, enter).sees('for 2 points');
  });

  test('a new game that cannot be written is not closed unasked', async () => {
    writeFileSync(join(home(), 'workshop'), '');
    const app = await openApp({ screen: 'workshop' }).press(enter, 'a, b, c', enter).sees();
    expect(app.screen).toContain('Unsaved work is not being kept');
    await app.press(esc).sees('Untitled is not saved');
  });
});

describe('saving your own game', () => {
  const SENTENCES = 'boss beats clerk\nclerk beats intern\nintern beats boss\n';
  const editOffice = () =>
    openApp(routeToGame('office', fullKeeper(parseRules)), undefined, {
      keeper: fullKeeper(parseRules),
    });
  const savedNames = () => readdirSync(join(home(), 'rules'));
  const screenAfter = async (app, ...keys) => (await app.press(...keys).sees()).screen;

  beforeEach(() => {
    saveGame(parseRules(SENTENCES, { file: 'office.txt' }), fullKeeper(parseRules));
  });

  test('replaces it without a question', async () => {
    expect(await screenAfter(editOffice(), '+s')).toContain('office (saved)');
    expect([savedNames(), savedFile('office').points]).toEqual([['office.json'], { boss: 2 }]);
  });

  test('does so too when the work was put aside in between', async () => {
    await editOffice().press('+', esc, enter).sees('Menu');
    const app = openApp({ screen: 'workshop' }, undefined, { keeper: fullKeeper(parseRules) });
    expect(await screenAfter(app, enter, 's')).toContain('office (saved)');
    expect(savedFile('office').points).toEqual({ boss: 2 });
  });

  test('says that it was changed elsewhere, and Enter keeps both', async () => {
    const [first, second] = [editOffice(), editOffice()];
    await first.press('+s').sees();
    expect(await screenAfter(second, '++s')).toContain('changed elsewhere since you opened it');
    await second.press(enter).sees('office 2 (saved)');
    expect([savedFile('office').points, savedFile('office-2').points]).toEqual([
      { boss: 2 },
      { boss: 3 },
    ]);
    expect(second.services.keeper.get('office').payoffs[0][1]).toBe(2);
  });

  test('says so too for work that was put aside before the change', async () => {
    await editOffice().press('++', esc, enter).sees('Menu');
    await editOffice().press('+s').sees();
    const app = openApp({ screen: 'workshop' }, undefined, { keeper: fullKeeper(parseRules) });
    expect(await screenAfter(app, enter, 's')).toContain('changed elsewhere');
  });

  test('replaces only the change that it asked about', async () => {
    const [first, second] = [editOffice(), editOffice()];
    await first.press('+s').sees();
    await second.press('++++s').sees();
    await first.press('+s').sees();
    expect(await screenAfter(second, down, enter)).toContain('changed elsewhere');
    expect(savedFile('office').points).toEqual({ boss: 3 });
    await second.press(down, enter).sees('office (saved)');
    expect(savedFile('office').points).toEqual({ boss: 5 });
  });

  test('asks when an edit elsewhere has left the file invalid', async () => {
    const app = editOffice();
    writeFileSync(join(home(), 'rules', 'office.json'), '{ half an edit');
    expect(await screenAfter(app, '+s')).toContain('changed elsewhere');
  });

  test('asks before it removes a file in another format', async () => {
    rmSync(join(home(), 'rules', 'office.json'));
    writeFileSync(join(home(), 'rules', 'office.txt'), SENTENCES);
    const app = editOffice();
    expect(await screenAfter(app, '+s')).toMatch(/with office.json[^]*❯ Replace it/);
    expect(savedNames()).toEqual(['office.txt']);
    await app.press(enter).sees('office (saved)');
    expect(savedNames()).toEqual(['office.json']);
  });
});

describe('a file', () => {
  test('that may be upside down says so, and is reversed with one key', async () => {
    const app = await openFile(
      'mine.json',
      '{ "rock": "paper", "paper": "scissors", "scissors": "rock" }',
    );
    await app.sees('it is assumed that', 'the opposite of', 'rock beats paper, for');
    await app.press('f').sees('paper beats rock, for');
    expect(app.screen).not.toContain('Warning');
  });

  test('with pairs left out is neither played nor saved until they are mended', async () => {
    const app = await openFile(
      'gaps.txt',
      'ant beats bee\nbee beats cat\ncat beats dog\ndog beats ant\n',
    );
    await choose(app, 'No, I will');
    await app.sees('no outcome for ant against cat');
    await app.press('s').sees('the 2 pairs marked');
    await app.press('tp').sees('the 1 pair marked');
    await app.press('m').sees('no outcome for bee against dog');
    await app.press('ls').sees('gaps (saved)');
    expect(savedFile('gaps')).toMatchObject({
      beats: { dog: ['ant', 'bee'] },
      ties: { ant: ['cat'] },
    });
  });

  test('with pairs left out has them made ties when it is opened, or later', async () => {
    const app = await openSample('charts/neutral-pairs.txt');
    await app.sees('Are the missing pairs ties?', 'Pike against Bow has no');
    await (await choose(app, 'Yes')).press('s').sees('neutral-pairs (saved)');
    expect(savedFile('neutral-pairs').ties).toEqual({ Pike: ['Bow'], Horse: ['Sling'] });

    const later = await choose(await openSample('charts/three-triangles.ts'), 'No');
    await (await pressButton(later, 'Tie all ?')).sees('Made 27 ties.', 'Fair');
    await later.press('us').sees('the 27 pairs marked');
  });

  test('of multipliers is asked about, and its useless types are explained', async () => {
    const app = await openSample('charts/multipliers.csv');
    await app.sees('Are these damage multipliers?', 'moss against flint is 2', 'Reverse every win');
    await (await choose(app, 'No')).sees('"2", in row "moss"');
    await (await choose(app, 'Yes')).sees(/dawn +▆+ +1\/2/, 'gale loses 1/2 of a');
  });

  test('with two relations is asked which one wins', async () => {
    const app = await openSample('doubtful/two-relations.json');
    await app.sees('Which field lists the wins?', 'Then moss beats flint.');
    await (await choose(app, 'destructive')).sees('flint beats moss', '"nourishes" (line');
  });

  test('of rates has a pair that is far out marked', async () => {
    const app = await openFile('meta.csv', ',a,b,c\na,50,61,42\nb,60,50,57\nc,58,43,50\n');
    await app.sees('"a" against "b" has 61 against 60');
    await app.press('s').sees('the 1 pair marked');
  });

  test.each([
    ['csv', 'Save the table', /^Points for the row,rock.*\nrock,0,0,1\n/],
    ['svg', 'Save the diagram', /^<svg .*>scissors<.*<\/svg>\n$/s],
  ])('is saved as %s, with the edits', async (extension, entry, text) => {
    const app = await pressButton(edit('rps').press('t'), 'More…', entry);
    await app.sees('Saved');
    expect(app.services.save.mock.calls).toEqual([
      ['throwdown-my-rps', extension, expect.stringMatching(text)],
    ]);
  });

  test('that gives no game is refused with its reason', async () => {
    const app = await openFile('empty.txt', '');
    await app.sees('─ Open a file ─', 'is empty');
  });
});
