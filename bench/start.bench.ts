import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../scripts/build/bundle.js';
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

  await bundle({ bare: 'bench/bare-ink.tsx' }, home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  const [bare, menu] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await firstFrame(join(home, 'bare.js'), 'Hello', home));
    menu.push(await firstFrame(CLI, 'Quit', home));
  }
  report('Start to the first frame', [
    ['Program', 'Median', 'Ratio'],
    row('bare Ink app', median(bare), 1),
    row('the menu', median(menu), median(menu) / median(bare)),
  ]);
}
