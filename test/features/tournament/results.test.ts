import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '#domain/steps.js';
import { standingsOf } from '#features/tournament/model/standings.js';
import { tournamentJson } from '#features/tournament/report/json.js';
import { readResults } from '#features/tournament/results-reader.js';
import { TournamentRun } from '#features/tournament/run.js';
import {
  always,
  expectNoProcessLeft,
  gameOf,
  notedPids,
  pythonTest,
  shellBot,
  writeBot,
} from '../../support/bots.js';
import { CLI, fixture, home } from '../../support/command.js';
import { jsonOf, matchesIn, reportOf, run, textOf } from '../../support/tournaments.js';

const TERMS = '--throws 20 --matches 3 --seed 4';
const THINKERS = `rps uniform learner equilibrium ${TERMS}`;
const KEPT = `${THINKERS} --results all.jsonl`;
const write = (name, content) => writeFileSync(join(home(), name), content);

test('shards that are cut at any byte and resumed give the standings of the plain run', async () => {
  const tournaments = fc.record({
    players: fc.array(fc.constantFrom('uniform', 'equilibrium', 'magpie', 'hamster'), {
      minLength: 2,
      maxLength: 4,
    }),
    game: fc.constantFrom('rps', 'rpsfw', 'rps101').map(gameOf),
    opponents: fc.nat(1),
    throws: fc.integer({ min: 1, max: 30 }),
    matches: fc.integer({ min: 1, max: 5 }),
    seed: fc.nat(),
  });
  const cuts = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(tournaments, cuts, async ({ players, ...terms }, bytes) => {
    async function play(path, shard) {
      const tournament = new TournamentRun(terms, players, { jobs: 1, shard });
      if (path) await tournament.keepIn(path);
      await tournament.play();
      return tournament.results;
    }
    const folder = mkdtempSync(join(home(), 'shards-'));
    const paths = bytes.map((_, at) => join(folder, `${at}.jsonl`));
    for (const [at, path] of paths.entries()) {
      const shard = { index: at + 1, count: paths.length };
      await play(path, shard);
      const whole = readFileSync(path);
      // The rules can make the header most of the file, so half of the cuts go beneath it.
      const from = bytes[at] % 2 ? whole.indexOf('\n') : 0;
      writeFileSync(path, whole.subarray(0, from + ((bytes[at] >> 1) % (whole.length - from))));
      await play(path, shard);
    }
    const joined = tournamentJson(standingsOf(finish(readResults(paths)).results));
    expect(joined).toEqual(tournamentJson(standingsOf(await play())));
    expect(joined.complete).toBe(true);
  });
  await fc.assert(property, { numRuns: 15 });
});

test('the same report comes from a plain run, a kept one, its file and its shards', () => {
  const plain = reportOf(THINKERS);
  expect(reportOf(KEPT)).toEqual(plain);
  expect(jsonOf('standings all.jsonl')).toEqual(plain);

  for (const k of [1, 2]) reportOf(`${THINKERS} --shard ${k}/2 --results ${k}.jsonl`);
  expect(['1.jsonl', '2.jsonl'].map((name) => matchesIn(name).length)).toEqual([5, 4]);
  expect(jsonOf('standings 2.jsonl 1.jsonl 2.jsonl')).toEqual(plain);
  write('joined.jsonl', textOf('1.jsonl') + textOf('2.jsonl'));
  expect(jsonOf('standings joined.jsonl')).toEqual(plain);

  write('joined.jsonl', `${textOf('1.jsonl')}{"players":["uni${textOf('2.jsonl')}`);
  expect(jsonOf('standings joined.jsonl')).toEqual(plain);

  expect(jsonOf('standings 1.jsonl').complete).toBe(false);
  expect(run('standings 1.jsonl').stderr).toBe('Missing: 4 of 9 matches.\n');
});

test('the latest run counts, however files are joined and whatever the clocks said', () => {
  const playersIn = (name) => jsonOf(`standings ${name}`).players;
  reportOf(`rps uniform magpie ${TERMS} --results old.jsonl`);
  reportOf(`rps uniform hamster ${TERMS} --results new.jsonl`);
  write(
    'all.jsonl',
    textOf('new.jsonl').replace(/"started":"\d/, '"started":"9') + textOf('old.jsonl'),
  );
  expect(playersIn('all.jsonl')).toEqual(['uniform', 'hamster']);
  reportOf(`rps uniform magpie ${TERMS} --results all.jsonl`);
  expect(playersIn('all.jsonl')).toEqual(['uniform', 'magpie']);
});

test('a finished tournament is not played again, and lends its seed to a rerun', () => {
  const first = reportOf('rps uniform learner --throws 20 --results all.jsonl');
  const before = textOf('all.jsonl');
  expect(reportOf('rps uniform learner --throws 20 --results all.jsonl')).toEqual(first);
  expect(textOf('all.jsonl')).toBe(before);
});

describe('only what is new is played', () => {
  const bot = (name, gesture) => shellBot(name, `echo ${name} >> started; ${always(gesture)}`);
  /** Plays, and returns how often each bot was started. */
  function startsIn(line) {
    write('started', '');
    const report = reportOf(`rps ${line} --throws 5 --seed 1 --results all.jsonl`);
    expect(report.complete).toBe(true);
    expect(jsonOf('standings all.jsonl')).toEqual(report);
    return textOf('started').split('\n').sort().join('');
  }

  test('for another player, more matches, or a bot that has changed', () => {
    for (const name of 'rps') bot(name, name);
    expect(startsIn('r p --matches 2')).toBe('pprr');
    expect(startsIn('s p r --matches 2')).toBe('pprrssss');
    expect(startsIn('r p s --matches 3')).toBe('pprrss');
    expect(startsIn('r s --matches 1')).toBe('');
    bot('s', 'p');
    expect(startsIn('r p s --matches 1')).toBe('prss');
    expect(jsonOf('standings all.jsonl').scores[2]).toEqual([5, 0, null]);
    expect(run('standings all.jsonl').stderr).toMatch(/^Left out: 8 matches/);
  });

  test('when a new bot has the file name of an old one', () => {
    for (const name of 'rp') shellBot(`${name}/bot`, `echo ${name} >> ../started; ${always(name)}`);
    expect(startsIn('r/bot uniform --matches 1')).toBe('r');
    expect(startsIn('r/bot p/bot uniform --matches 1')).toBe('ppr');
    expect(startsIn('p/bot uniform --matches 1')).toBe('');
  });

  test('and a forfeit, when the time limit is another', () => {
    bot('r', 'r');
    shellBot('x', 'echo x >> started; exit 1');
    const line = 'r x uniform --matches 1';
    expect([line, line, `${line} --timeout 5`].map(startsIn)).toEqual(['rrxx', '', 'rxx']);
  });

  pythonTest('and a bot whose module has changed', () => {
    writeBot('agent.py', 'from choice import SIGN\ndef agent(obs):\n    return SIGN\n');
    bot('r', 'r');
    const scores = [1, 2].map((sign) => {
      writeBot('choice.py', `SIGN = ${sign}\n`);
      return reportOf('rps agent.py r --throws 5 --matches 1 --results all.jsonl').scores[0][1];
    });
    expect(scores).toEqual([5, -5]);
  });

  test('and no pair plays a seed twice, although a new player moves the seeds', () => {
    reportOf('rps uniform learner --throws 5 --matches 4 --seed 1 --results all.jsonl');
    reportOf('rps magpie uniform learner --throws 5 --matches 4 --seed 1 --results all.jsonl');
    reportOf('rps uniform learner --throws 5 --matches 12 --seed 1 --results all.jsonl');
    reportOf('rps magpie uniform --throws 5 --matches 12 --seed 1 --results all.jsonl');
    const played = matchesIn('all.jsonl').map(({ players, seed }) => `${players.sort()} ${seed}`);
    expect([played.length, new Set(played).size]).toEqual([28, 28]);
  });
});

describe('a run that is ended loses no finished match', () => {
  const LINE = 'rps bot uniform --throws 5 --seed 1 --jobs 1 --timeout 60 --results all.jsonl';

  /** Returns while the third match hangs. */
  async function startHanging() {
    shellBot('bot', `echo $$ >> pids; [ $(wc -l < pids) -ne 3 ] || read -r _; ${always('r')}`);
    const args = [CLI, 'tournament', ...LINE.split(' '), '--format', 'json'];
    const child = spawn(process.execPath, args, { cwd: home() });
    const [stdout, exit] = [text(child.stdout), once(child, 'exit')];
    await expect.poll(notedPids, { timeout: 60_000 }).toHaveLength(3);
    return { child, stdout, exit };
  }

  test('by kill -9, and a second run is refused until then', async () => {
    const { child, exit } = await startHanging();
    expect(run(`tournament ${LINE}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: 'throwdown: Cannot use all.jsonl: another run is using it.\n',
    });
    expect(run('standings all.jsonl').stderr).toBe('Missing: 8 of 10 matches.\n');
    child.kill('SIGKILL');
    await exit;
    expect(reportOf(LINE).complete).toBe(true);
    expect(notedPids()).toHaveLength(11);
    expect(readdirSync(home()).sort()).toEqual(['all.jsonl', 'bot', 'pids']);
  });

  test.each(['SIGTERM', 'SIGHUP', 'SIGUSR2', 'SIGXCPU'])(
    'by %s, which prints the standings so far',
    async (signal) => {
      const { child, stdout, exit } = await startHanging();
      child.kill(signal);
      expect(await exit).toEqual([null, signal]);
      const report = JSON.parse(await stdout);
      expect(report).toMatchObject({ complete: false, faults: [] });
      expect(jsonOf('standings all.jsonl')).toEqual(report);
      expect(matchesIn('all.jsonl')).toHaveLength(2);
      await expectNoProcessLeft();
    },
  );

  test('by a write that fails, as on a full disk', () => {
    const line = 'rps uniform equilibrium --throws 200 --matches 30 --seed 1';
    const command = `trap '' XFSZ; ulimit -f 10; exec "$0" "$1" tournament ${line} --results all.jsonl`;
    const full = spawnSync('sh', ['-c', command, process.execPath, CLI], {
      cwd: home(),
      encoding: 'utf8',
    });
    expect(full).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^throwdown: Cannot write to all.jsonl: .*\n$/),
    });
    const { length } = matchesIn('all.jsonl');
    expect(length).toBeGreaterThan(5);
    expect(full.stdout).toContain(`Only ${length} of 30 were played.`);
    expect(reportOf(`${line} --results all.jsonl`)).toEqual(reportOf(line));
    expect(matchesIn('all.jsonl')).toHaveLength(30);
  });
});

describe('bad input gets one line and status 2, and changes nothing', () => {
  function expectRefusal(line, message) {
    const state = () => readdirSync(home()).map((name) => [name, textOf(name)]);
    const before = state();
    const { status, stdout, stderr } = run(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^.+\n$/);
    expect(stderr).toContain(message);
    expect(state()).toEqual(before);
  }

  test('in the options', () => {
    for (const shard of ['0/2', '3/2', '1/0', '1', '1.5/2'])
      expectRefusal(
        `tournament ${KEPT} --shard ${shard}`,
        `from 1 to N, such as 2/8, not "${shard}"`,
      );
    expectRefusal(`tournament ${THINKERS} --shard 1/2`, '--shard needs --results');
    expectRefusal('tournament rps uniform learner --shard 1/2 --results a', '--shard needs --seed');
  });

  test.each([
    ['notes\n', 'it is not a results file'],
    ['{"name":"a package"}', 'it is not a results file'],
    ['{"kind":"tournament","version":99}\n', 'newer'],
  ])('in a file of %j', (content, message) => {
    write('all.jsonl', content);
    for (const line of [`tournament ${KEPT}`, 'standings all.jsonl', 'replay all.jsonl a b'])
      expectRefusal(line, message);
  });

  test('for a file of another tournament, or a match that is not in it', () => {
    reportOf(KEPT);
    reportOf(`${THINKERS} --seed 5 --results other.jsonl`);
    for (const [line, message] of [
      [`tournament ${KEPT.replace('rps', 'rpsfw')}`, 'its game is Rock, Paper, Scissors, not'],
      [`tournament ${KEPT} --throws 21`, 'its matches have 20 throws, not 21'],
      [`tournament ${KEPT} --seed 5`, 'its seed is 4, not 5'],
      ['standings all.jsonl other.jsonl', 'its seed is 4, not 5'],
      ['standings all.jsonl gone.jsonl', 'gone.jsonl'],
      ['replay all.jsonl lerner uniform', 'no player "lerner"; did you mean learner?'],
      ['replay all.jsonl learner learner', 'two different players'],
      ['replay all.jsonl learner uniform --match 4', 'no match 4 between learner and uniform'],
    ])
      expectRefusal(line, message);
  });

  test('for a score that its throws do not give', () => {
    const plain = reportOf(KEPT);
    const lines = textOf('all.jsonl').split('\n');
    write('all.jsonl', lines.with(3, lines[3].replace(/"net":-?\d+/, '"net":99')).join('\n'));
    for (const line of [`tournament ${KEPT}`, 'standings all.jsonl'])
      expectRefusal(line, 'line 4 is damaged');
    write('all.jsonl', lines.toSpliced(3, 1).join('\n'));
    expect(reportOf(KEPT)).toEqual(plain);
  });
});

test('a file that an editor has saved reads like a clean one, and can be gone on with', () => {
  const plain = reportOf(THINKERS);
  reportOf(`${KEPT} --matches 1`);
  write('all.jsonl', `\ufeff${textOf('all.jsonl').trim().replaceAll('\n', '\r\n')}`);
  expect(reportOf(KEPT)).toEqual(plain);
  write('wide.jsonl', Buffer.from(textOf('all.jsonl'), 'utf16le'));
  expect(jsonOf('standings wide.jsonl')).toEqual(plain);
});

describe('a file of version 1', () => {
  const copy = () => copyFileSync(fixture('stored/tournament-1.jsonl'), join(home(), 'old.jsonl'));

  test('opens whole', () => {
    copy();
    const { complete, scores, standings, faults } = jsonOf('standings old.jsonl');
    expect([complete, faults.length]).toEqual([true, 6]);
    expect(scores).toEqual([
      [null, 3, -1.5, null],
      [-3, null, -8.5, null],
      [1.5, 8.5, null, null],
      [null, null, null, null],
    ]);
    expect(standings[0]).toMatchObject({ player: 'camp-none.py', invalidThrows: 4 });
    expect(run('replay old.jsonl uniform magpie').stdout).toMatch(/uniform +RRRSSPRSPS SR\n/);
  });

  pythonTest('still knows its bots, and plays none of them again', () => {
    copy();
    const [before, bots] = [textOf('old.jsonl'), ['camp-none.py', 'kaggle-helper-last.py']];
    for (const name of bots) copyFileSync(fixture(`bots/samples/${name}`), join(home(), name));
    reportOf(`rps uniform magpie ${bots.join(' ')} --throws 12 --matches 2 --results old.jsonl`);
    expect(textOf('old.jsonl')).toBe(before);
  });
});
