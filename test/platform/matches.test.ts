import {
  appendFileSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Lifetime } from '../../source/domain/history/lifetime.js';
import { Journal } from '../../source/platform/matches/journal.js';
import { MatchStore } from '../../source/platform/matches/store.js';
import { home } from '../support/command.js';
import { gameCalled, setupOf } from '../support/matches.js';

const fileOf = (id) => join(home(), 'matches', `${id}.jsonl`);

function saveMatch(throws, setup = setupOf('rps')) {
  const sitting = new MatchStore().start(setup);
  for (let count = 0; count < throws && !sitting.finished; count++) sitting.play(count % 3);
  sitting.leave();
  return sitting;
}

test.each(['rpmfw', 'rps101', 'awkward-names.json'])('%s comes back whole', (name) => {
  const { id, match } = saveMatch(20, setupOf(name));
  expect(new MatchStore().read(id)).toMatchObject({
    setup: match.setup,
    log: match.log,
    finished: undefined,
  });
});

test('a match without a throw leaves no file', () => {
  new MatchStore().start(setupOf('rps')).finish();
  expect(new MatchStore().ids()).toEqual([]);
});

test('matches begun at the same moment get files of their own', () => {
  const store = new MatchStore();
  const sittings = Array.from({ length: 20 }, () => store.start(setupOf('rps')));
  for (const sitting of sittings) sitting.play(0);
  expect(store.ids().map((id) => store.read(id).log.length)).toEqual(Array(20).fill(1));
});

test('a file cut at any byte gives the throws before the cut, and can be resumed', () => {
  const { id, match } = saveMatch(4);
  const whole = readFileSync(fileOf(id), 'utf8');
  for (let cut = whole.indexOf('\n'); cut <= whole.length; cut++) {
    writeFileSync(fileOf(id), whole.slice(0, cut));
    const kept = whole.slice(whole.indexOf('\n'), cut).split('}').length - 1;
    const sitting = new MatchStore().resume(id);
    const next = sitting.play(2);
    sitting.leave();
    expect(new MatchStore().read(id).log).toEqual([...match.log.slice(0, kept), next]);
  }
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark and blank lines', (text) => `\ufeff\n${text}\n\n`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file saved again with %s can be resumed', (_, saveAgain) => {
  const { id, match } = saveMatch(5);
  writeFileSync(fileOf(id), saveAgain(readFileSync(fileOf(id), 'utf8')));
  const next = new MatchStore().resume(id).play(0);
  expect(new MatchStore().read(id).log).toEqual([...match.log, next]);
});

test.each([
  ['newer version', (text) => text.replace('"version":1', '"version":2')],
  ['line 2 is not a throw', (text) => text.replace('\n', '\nnonsense\n')],
  ['line 7 has a gesture that the game lacks', (text) => `${text}{"computer":3,"friend":0}\n`],
  ['line 7 is not a throw', (text) => `${text}{"computer":1,"friend":0,}\n`],
  ['follows the last round', (text) => text.replace('"rounds":100', '"rounds":1')],
  ['"thinker" is missing or wrong', (text) => text.replace('equilibrium', 'oracle')],
  ['its rules are no gesture game', (text) => text.replace('"rock"', '"stone"')],
  ['it is empty', () => ''],
])('a damaged file is reported and left alone: %s', (reason, damage) => {
  const { id } = saveMatch(5);
  const damaged = damage(readFileSync(fileOf(id), 'utf8'));
  writeFileSync(fileOf(id), damaged);
  expect(() => new MatchStore().resume(id)).toThrow(reason);
  expect(new MatchStore().waiting()).toBeUndefined();
  expect(readFileSync(fileOf(id), 'utf8')).toBe(damaged);
});

test('a match that was finished early cannot be resumed', () => {
  const store = new MatchStore();
  const sitting = store.resume(saveMatch(5).id);
  sitting.finish();
  expect(() => store.resume(sitting.id)).toThrow('already finished');
});

test('the match that waits is the last one played, not the last one begun', () => {
  const [first, second] = [saveMatch(1), saveMatch(1)];
  utimesSync(fileOf(second.id), 1, 1);
  expect(new MatchStore().waiting()).toMatchObject({ match: { id: first.id }, isLast: true });
});

test('play goes on where nothing can be written, and the file catches up later', () => {
  writeFileSync(join(home(), 'matches'), 'in the way');
  const sitting = new MatchStore().start(setupOf('rps'));
  sitting.play(0);
  expect(sitting.warning).toBe('This match is not being saved: a file is in the way.');
  rmSync(join(home(), 'matches'));
  sitting.play(1);
  expect(sitting.warning).toBeUndefined();
  expect(new MatchStore().read(sitting.id).log).toEqual(sitting.match.log);
});

test('lines that were given up are never written after a later sitting', () => {
  writeFileSync(join(home(), 'matches'), 'in the way');
  const sitting = saveMatch(5);
  rmSync(join(home(), 'matches'));
  sitting.leave();
  expect(sitting.warning).toContain('not being saved');
  expect(new MatchStore().ids()).toEqual([]);
});

test('a link that leads nowhere hides no other match', () => {
  const { id } = saveMatch(1);
  symlinkSync(fileOf('loop'), fileOf('loop'));
  expect(new MatchStore().idsByLastThrow()).toEqual([id, 'loop']);
});

test('different games with one id are summed up apart', () => {
  saveMatch(3);
  saveMatch(3, setupOf('rps', { game: { ...gameCalled('cycle.json'), id: 'rps' } }));
  const store = new MatchStore();
  expect(Lifetime.of(store.ids().map((id) => store.read(id))).latest).toHaveLength(2);
});

test.runIf(process.platform === 'linux')('a full disk is named', () => {
  const journal = new Journal(() => openSync('/dev/full', 'w'));
  journal.append(['a line']);
  journal.close();
  expect(journal.trouble).toBe('the disk is full');
});

test.runIf(process.platform === 'linux')("a dead process's number does not lock a match", () => {
  const { id } = saveMatch(1);
  mkdirSync(join(home(), 'locks'), { recursive: true });
  appendFileSync(join(home(), 'locks', `${id}.${process.ppid}`), 'born at another time');
  expect(new MatchStore().resume(id).match.log).toHaveLength(1);
});

test('lifetime results count rounds of every match, and results of finished ones', () => {
  const [finished, left] = [saveMatch(99, setupOf('rps', { rounds: 9 })), saveMatch(6)];
  const store = new MatchStore();
  const { standings, latest } = Lifetime.of(store.ids().map((id) => store.read(id)));
  const [{ matches, won, drawn, lost, roundsWon }] = standings;
  expect([matches, won + drawn + lost]).toEqual([2, 1]);
  expect(roundsWon).toBe(finished.match.tally.friendWins + left.match.tally.friendWins);
  expect(latest.map(({ id }) => id)).toEqual([finished.id]);
});
