import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommand, bundleModule } from '../scripts/build/bundle.js';
import { CLI, median, program, race, report, scratchFolder } from './measure.js';
import { launch } from './terminal.js';

const RUNS = 21;
const COMMANDS = ['--version', 'pong count 10', 'solve rps'];

const row = (name, time, ratio) => [name, `${time.toFixed(0)} ms`, `${ratio.toFixed(2)}x`];

async function firstFrame(script, text, home) {
  const app = launch([script], { home });
  const time = await app.startsWith(text);
  await (script === CLI ? app.close() : app.ended);
  return time;
}

export default async function () {
  const home = (process.env.THROWDOWN_HOME = scratchFolder());
  const [node, ...commands] = race(
    [
      program(process.execPath, '-e', '0'),
      ...COMMANDS.map((command) => program(process.execPath, CLI, ...command.split(' '))),
    ],
    RUNS,
  );
  report('Commands, against Node doing nothing', [
    ['Command', 'Median', 'Ratio'],
    row('node -e 0', node, 1),
    ...COMMANDS.map((command, at) => row(command, commands[at], commands[at] / node)),
  ]);

  await bundleCommand('bench/bare-ink.tsx', join(home, 'same'));
  await bundleModule('bench/bare-ink.tsx', join(home, 'plain.js'));
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  const [same, plain, menu] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    same.push(await firstFrame(join(home, 'same', 'cli.js'), 'Hello', home));
    plain.push(await firstFrame(join(home, 'plain.js'), 'Hello', home));
    menu.push(await firstFrame(CLI, 'Feedback', home));
  }
  report('Start to the first frame', [
    ['Program', 'Median', 'The menu takes'],
    ...[
      ['bare Ink app, bundled the same way', same],
      ['bare Ink app, as an ordinary bundle', plain],
      ['the menu', menu],
    ].map(([name, times]) => row(name, median(times), median(menu) / median(times))),
  ]);
}
