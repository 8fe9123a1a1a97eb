import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { twoPeople } from '#domain/gestures/setup.js';
import { Lifetime } from '#features/history/model/lifetime.js';
import { MatchStore } from '#features/play/store/matches.js';
import { CLI, home } from '../../support/command.js';
import {
  gameCalled,
  played,
  recordOf,
  setupOf,
  throwInTurn,
  withPoints,
} from '../../support/matches.js';

const fileOf = (id) => join(home(), 'matches', `${id}.jsonl`);

async function saveMatch(throws, setup = setupOf('rps')) {
  const session = await throwInTurn(new MatchStore().start(setup), throws);
  session.leave();
  return session;
}

const savedLog = (id) => new MatchStore().read(id).log;

test('matches begun within one millisecond are listed in the order of their start', async () => {
  vi.setSystemTime('2026-01-01T12:00:00Z');
  onTestFinished(() => vi.useRealTimers());
  const begun = [];
  for (let count = 0; count < 12; count++) begun.push((await saveMatch(1)).id);
  expect(new MatchStore().ids()).toEqual(begun.toReversed());
});

test.each(['rpmfw', 'rps101', 'awkward-names.json'])('%s comes back whole', async (name) => {
  const { id, setup, log } = await saveMatch(20, setupOf(name));
  expect(new MatchStore().read(id)).toMatchObject({
    setup,
    log,
    finished: undefined,
  });
});

test('a match without a throw leaves no file', () => {
  new MatchStore().start(setupOf('rps')).finish();
  expect(new MatchStore().ids()).toEqual([]);
});

test('matches begun at the same moment get files of their own', async () => {
  const store = new MatchStore();
  const sessions = Array.from({ length: 20 }, () => store.start(setupOf('rps')));
  for (const session of sessions) await session.throw(1, 0);
  expect(store.ids().map((id) => store.read(id).log.length)).toEqual(Array(20).fill(1));
});

test('a file cut at any byte gives the throws before the cut, and can be resumed', async () => {
  const { id, log } = await saveMatch(4);
  const whole = readFileSync(fileOf(id), 'utf8');
  for (let cut = whole.indexOf('\n'); cut <= whole.length; cut++) {
    writeFileSync(fileOf(id), whole.slice(0, cut));
    const kept = whole.slice(whole.indexOf('\n'), cut).split('}').length - 1;
    const session = new MatchStore().resume(id);
    await session.throw(1, 2);
    session.leave();
    expect(new MatchStore().read(id).log).toEqual([...log.slice(0, kept), [expect.any(Number), 2]]);
  }
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark and blank lines', (text) => `\ufeff\n${text}\n\n`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file saved again with %s can be resumed', async (_, saveAgain) => {
  const { id, log } = await saveMatch(5);
  writeFileSync(fileOf(id), saveAgain(readFileSync(fileOf(id), 'utf8')));
  await new MatchStore().resume(id).throw(1, 0);
  expect(new MatchStore().read(id).log).toEqual([...log, [expect.any(Number), 0]]);
});

test.each([
  ['newer version', (text) => text.replace('"version":1', '"version":99')],
  ['line 2 is not a throw', (text) => text.replace('\n', '\nnonsense\n')],
  ['line 7 has a gesture that the game lacks', (text) => `${text}{"computer":3,"friend":0}\n`],
  ['line 7 is not a throw', (text) => `${text}{"computer":1,"friend":0,}\n`],
  ['follows the last round', (text) => text.replace('"rounds":100', '"rounds":1')],
  ['"thinker" is missing or wrong', (text) => text.replace('"equilibrium"', '7')],
  ['its rules are not a gesture game', (text) => text.replace('"rock"', '"stone"')],
  ['it is empty', () => ''],
])('a damaged file is reported and left alone: %s', async (reason, damage) => {
  const { id } = await saveMatch(5);
  const damaged = damage(readFileSync(fileOf(id), 'utf8'));
  writeFileSync(fileOf(id), damaged);
  expect(() => new MatchStore().resume(id)).toThrow(reason);
  expect(new MatchStore().waiting()).toBeUndefined();
  expect(readFileSync(fileOf(id), 'utf8')).toBe(damaged);
});

test('a match that was finished early cannot be resumed', async () => {
  const store = new MatchStore();
  const session = store.resume((await saveMatch(5)).id);
  session.finish();
  expect(() => store.resume(session.id)).toThrow('already finished');
});

test('the match that waits is the last one played, not the last one begun', async () => {
  const [first, second] = [await saveMatch(1), await saveMatch(1)];
  utimesSync(fileOf(second.id), 1, 1);
  expect(new MatchStore().waiting()).toMatchObject({ match: { id: first.id }, isLast: true });
});

test('play goes on where nothing can be written, and the file catches up later', async () => {
  writeFileSync(join(home(), 'matches'), 'in the way');
  const session = new MatchStore().start(setupOf('rps'));
  await session.throw(1, 0);
  expect(session.warning).toBe('This match is not being saved: a file is in the way.');
  rmSync(join(home(), 'matches'));
  await session.throw(1, 1);
  expect(session.warning).toBeUndefined();
  expect(new MatchStore().read(session.id).log).toEqual(session.log);
});

test('lines that were given up are never written after a later session', async () => {
  writeFileSync(join(home(), 'matches'), 'in the way');
  const session = await saveMatch(5);
  rmSync(join(home(), 'matches'));
  session.leave();
  expect(session.warning).toContain('not being saved');
  expect(new MatchStore().ids()).toEqual([]);
});

test('a link that leads nowhere hides no other match', async () => {
  const { id } = await saveMatch(1);
  symlinkSync(fileOf('loop'), fileOf('loop'));
  expect(new MatchStore().idsByLastThrow()).toEqual([id, 'loop']);
});

test('different games with one id are summed up apart', async () => {
  await saveMatch(3);
  await saveMatch(3, setupOf('rps', { game: { ...gameCalled('cycle.json'), id: 'rps' } }));
  const store = new MatchStore();
  expect(Lifetime.of(store.ids().map((id) => store.read(id))).latest).toHaveLength(2);
});

test('a match that lost only its last line is finished all the same', async () => {
  const { id } = await saveMatch(Infinity, setupOf('rps', { rounds: 3 }));
  writeFileSync(fileOf(id), readFileSync(fileOf(id), 'utf8').replace(/{"finished".*\n/, ''));
  const store = new MatchStore();
  const { started, finished } = store.read(id);
  expect([finished, store.waiting()]).toEqual([started, undefined]);
  expect(() => store.resume(id)).toThrow('already finished');
});

test.each([
  ['the next throw', (session) => session.throw(1, 0)],
  ['leaving', (session) => session.leave()],
  ['finishing', (session) => session.finish()],
])('a match whose folder is deleted is saved again by %s', async (_, next) => {
  const session = await throwInTurn(new MatchStore().start(setupOf('rps')), 5);
  const { id } = session;
  rmSync(home(), { recursive: true });
  await next(session);
  expect(session).toMatchObject({ id, warning: undefined });
  expect(savedLog(id)).toEqual(session.log);
  expect(new MatchStore().read(id).finished !== undefined).toBe(session.finished);
});

// Within one process the locks see no rival, just as between containers that share a home.
test('of two copies that go on with one match, the later is warned and saves elsewhere', async () => {
  const first = await throwInTurn(new MatchStore().start(setupOf('rps')), 3);
  const { id } = first;
  const second = new MatchStore().resume(id);
  for (const session of [second, first, second, first]) {
    await session.throw(1, session === first ? 0 : 1);
  }
  expect(second).toMatchObject({ id, warning: undefined });
  expect(first).toMatchObject({
    warning: `Its file was changed elsewhere, so this match is now saved as ${id}-2.`,
    howToResume: expect.stringContaining(`resume ${id}-2`),
  });
  expect([savedLog(id), savedLog(`${id}-2`)]).toEqual([second.log, first.log]);
});

test('a throw is not lost to a file that an editor has replaced with its like', async () => {
  const session = await throwInTurn(new MatchStore().start(setupOf('rps')), 3);
  writeFileSync(fileOf('draft'), readFileSync(fileOf(session.id)));
  renameSync(fileOf('draft'), fileOf(session.id));
  await session.throw(1, 0);
  expect(savedLog(session.id)).toEqual(session.log);
});

test('a throw made since a match was resumed is not written over', async () => {
  const first = await throwInTurn(new MatchStore().start(setupOf('rps')), 3);
  const second = new MatchStore().resume(first.id);
  await first.throw(1, 0);
  await second.throw(1, 1);
  expect([savedLog(first.id), savedLog(second.id)]).toEqual([first.log, second.log]);
});

describe.runIf(process.platform === 'linux')('locks', () => {
  const lockFile = (name) => join(home(), 'locks', name);
  const bornOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[19];

  /** Hands the lock of an open match to another holder. */
  async function lockedAs(rename) {
    const { id } = await throwInTurn(new MatchStore().start(setupOf('rps')), 1);
    const [ours] = readdirSync(lockFile(''));
    const theirs = lockFile([id, ...rename(ours.split('.')[1], process.ppid)].join('.'));
    renameSync(lockFile(ours), theirs);
    return { id, theirs };
  }

  test('a live process keeps others out', async () => {
    const { id } = await lockedAs((namespace, pid) => [namespace, pid, bornOf(pid)]);
    expect(() => new MatchStore().resume(id)).toThrow('open in another copy');
    expect(() => new MatchStore().remove(id)).toThrow('open in another copy');
    expect(new MatchStore().waiting()).toBeUndefined();
  });

  test.each([
    [
      'of a dead process whose number is in use again',
      (namespace, pid) => [namespace, pid, 0],
      false,
    ],
    ['from another PID namespace', (_, pid) => [1, pid, bornOf(pid)], true],
    ['that a full disk left without its holder', (_, pid) => [pid], true],
  ])('a lock %s blocks nothing', async (_, rename, stays) => {
    const { id, theirs } = await lockedAs(rename);
    expect(new MatchStore().resume(id).log).toHaveLength(1);
    expect(existsSync(theirs)).toBe(stays);
  });
});

test.runIf(process.platform === 'linux')(
  'a file that cannot grow is named, and stays a prefix',
  async () => {
    const { id } = await saveMatch(1);
    const command = [process.execPath, CLI, 'history', 'resume', id, '--format', 'json'];
    const { stdout, stderr } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...command], {
      input: 'r\n'.repeat(200),
      encoding: 'utf8',
    });
    expect(stderr).toBe(
      'Warning: This match is not being saved: the file has reached its size limit.\n',
    );
    const { gestures, log } = JSON.parse(stdout);
    const whole = log.map(({ computer, friend }) =>
      [computer, friend].map((name) => gestures.indexOf(name)),
    );
    const saved = savedLog(id);
    expect(saved.length).toBeGreaterThan(10);
    expect(saved).toEqual(whole.slice(0, Math.min(saved.length, whole.length - 1)));
  },
);

test('lifetime results count rounds of every match, and results of finished ones', () => {
  const [WIN, TIE, LOSS] = [
    [0, 1],
    [0, 0],
    [1, 0],
  ];
  const saved = (id, log, finished) => ({
    ...recordOf(setupOf('rps'), log),
    id,
    started: id,
    finished,
  });
  const { standings, latest } = Lifetime.of([
    ...['1', '2', '3'].map((id) => saved(id, [WIN, WIN, LOSS], id)),
    ...['4', '5'].map((id) => saved(id, [TIE], id)),
    saved('6', [LOSS], '6'),
    saved('7', [WIN], undefined),
  ]);
  expect(standings).toMatchObject([
    { matches: 7, won: 3, drawn: 2, lost: 1, roundsWon: 7, roundsLost: 4 },
  ]);
  expect(latest.map(({ id }) => id)).toEqual(['6']);
});

test.each([
  ['a classic match', 1, {}],
  ['first to', 2, { length: { firstTo: 10 } }],
  ['best of', 3, { length: { bestOf: 5 } }],
  ['a race', 2, { length: { race: [4, 10] } }],
  ['two people', 2, { players: twoPeople(['Zoë "Z"', '=Bo']) }],
  ['two people without names', 2, { players: twoPeople() }],
  ['points', 2, { game: withPoints(3, 6, 6) }],
])('%s is saved as version %i, and resumes', async (_, version, terms) => {
  const setup = setupOf('rps', terms);
  const throwOnce = async (session) => {
    if (setup.players[0].kind === 'person') await session.throw(0, 1);
    await session.throw(1, 2);
    session.leave();
    return session;
  };
  const { id } = await throwOnce(new MatchStore().start(setup));
  const { log, score } = await throwOnce(new MatchStore().resume(id));
  expect(readFileSync(fileOf(id), 'utf8')).toMatch(new RegExp(`^{"version":${version},`));
  expect(new MatchStore().read(id)).toMatchObject({
    setup,
    log,
    score: { points: score.points, throws: 2 },
  });
});

test('a match against a program, or a Thinker of another release, opens and does not resume', async () => {
  const store = new MatchStore();
  const players = [{ kind: 'program', name: 'bot.py' }, { kind: 'person' }];
  const bot = await throwInTurn(
    store.start(setupOf('rps', { players }), { start: () => ({ choose: () => 0, observe() {} }) }),
    2,
  );
  bot.leave();
  expect(bot.howToResume).toBeUndefined();
  const { id } = await saveMatch(2);
  writeFileSync(fileOf(id), readFileSync(fileOf(id), 'utf8').replace('equilibrium', 'oracle'));

  expect([savedLog(bot.id).length, savedLog(id).length, store.waiting()]).toEqual([
    2,
    2,
    undefined,
  ]);
  expect(() => store.resume(bot.id)).toThrow('not resumed: bot.py');
  expect(() => store.resume(id)).toThrow('not resumed: oracle');
});

test('lifetime results go by points, and keep two people apart from your own record', () => {
  const saved = (throws, terms) => ({
    ...played(throws, terms),
    id: '1',
    started: '1',
    finished: '1',
  });
  const { standings, rivalries } = Lifetime.of([
    saved('rs rs rp', { game: withPoints(1, 5, 1) }),
    saved('rp rp rs', { length: { race: [1, 3] } }),
    saved('rp', { length: { race: [1, 3] } }),
    saved('rs', { players: twoPeople(['Al', 'Bo']) }),
    saved('rp rp', { players: twoPeople(['bo', 'AL']) }),
  ]);
  expect(standings).toMatchObject([
    { matches: 2, won: 0, drawn: 0, lost: 1 },
    { matches: 1, won: 1, roundsWon: 1, roundsLost: 2, pointsWon: 5, pointsLost: 2 },
  ]);
  expect(rivalries).toMatchObject([
    { player: 'Al', opponent: 'Bo', won: 2, lost: 0, roundsWon: 3 },
  ]);
});
