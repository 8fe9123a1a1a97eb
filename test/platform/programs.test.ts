import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Program } from '#platform/programs.js';
import { home } from '../support/command.js';

const start = (command, options = {}) => new Program(command, { folder: home(), ...options });
const nextOutput = async ({ stdout }) => String((await once(stdout, 'data'))[0]);

/** A process that has ended may wait a while for its parent to collect it. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
const expectGone = (pid) => expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);

const WITH_CHILD = 'sleep 60 & echo $!; wait';

test('a program talks over stdin and stdout until its input ends', async () => {
  const program = start('while read -r word; do echo "$GREETING $word"; done; exit 3', {
    env: { GREETING: 'hello' },
  });
  for (const word of ['rock', 'paper']) {
    program.write(`${word}\n`);
    expect(await nextOutput(program)).toBe(`hello ${word}\n`);
  }
  program.endInput();
  expect(await program.ended).toEqual({ kind: 'exited', status: 3 });
});

test('no shell sees a folder or an argument', async () => {
  const name = `it's $(echo a) "b"; c`;
  const folder = join(realpathSync(home()), name);
  mkdirSync(folder);
  expect(await nextOutput(start('pwd', { folder }))).toBe(`${folder}\n`);
  expect(await nextOutput(start(['echo', name]))).toBe(`${name}\n`);
});

test.each([
  [['./no-such-program'], { kind: 'not-started', cause: 'there is no such file or folder' }],
  ['kill -s TERM $$', { kind: 'signalled', signal: 'SIGTERM' }],
])('%j ends as %j', async (command, ending) => {
  const program = start(command);
  program.write('unread\n');
  expect(await program.ended).toEqual(ending);
});

test('only the first line and the last lines of stderr are kept', async () => {
  const program = start('echo first >&2; yes "some noise" | head -n 50000 >&2; echo the cause >&2');
  await program.ended;
  expect(program.stderr).toMatch(/^first\n\.{3}\n(some noise\n){100,200}the cause$/);
});

test('a cleared time limit ends nothing', async () => {
  const [cleared, limited] = [start('cat'), start('cat')];
  cleared.limitTime(1);
  cleared.clearTimeLimit();
  limited.limitTime(2);
  expect(await limited.ended).toEqual({ kind: 'timed-out' });
  cleared.endInput();
  expect(await cleared.ended).toEqual({ kind: 'exited', status: 0 });
});

describe('what a program started ends with it', () => {
  test.each([
    ['timed-out', WITH_CHILD, (program) => program.limitTime(1)],
    ['stopped', WITH_CHILD, (program) => program.stop()],
    ['exited', 'sleep 60 & echo $!; read -r line', (program) => program.endInput()],
  ])('when it has %s', async (kind, command, end) => {
    const program = start(command);
    const child = Number(await nextOutput(program));
    expect(isRunning(child)).toBe(true);
    end(program);
    expect(await program.ended).toMatchObject({ kind });
    await expectGone(child);
  });

  test.runIf(existsSync(`/proc/self/task/${process.pid}/children`))('in any group', async () => {
    const program = start(`setsid sh -c 'echo $$; exec sleep 60' & wait`);
    const child = Number(await nextOutput(program));
    program.stop();
    await expectGone(child);
  });

  test.each(['exit', 'SIGINT', 'SIGKILL'])('when we end by %s', async (route) => {
    const contents = `import { Program } from '#platform/programs.js';
      new Program('${WITH_CHILD}', { folder: '.' }).stdout.pipe(process.stdout);
      process.stdin.on('data', () => process.exit());`;
    const resolveDir = fileURLToPath(new URL('.', import.meta.url));
    const outfile = join(home(), 'host.cjs');
    buildSync({ stdin: { contents, resolveDir }, outfile, bundle: true, platform: 'node' });

    const host = spawn(process.execPath, [outfile]);
    const child = Number(await nextOutput(host));
    if (route === 'exit') host.stdin.write('\n');
    else host.kill(route);
    expect(await once(host, 'exit')).toEqual(route === 'exit' ? [0, null] : [null, route]);
    await expectGone(child);
  });
});
