import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../support/command.js';
import { Player } from '../support/journey.js';

const GAME = 'Team 1 Wins: 1:A \n';

/** Copies a game, with a stand-in first on the path that notes its arguments and its input. */
function copyThrough(program, env) {
  const script = `#!/bin/sh\n{ echo "$@"; cat; } > "${join(home(), 'notes')}"\n`;
  writeFileSync(join(home(), program), script, { mode: 0o755 });
  const PATH = home() + delimiter + process.env.PATH;
  return new Player(['pong', '1'], { env: { PATH, ...env } })
    .sees('3 games')
    .then((player) => player.press('c'));
}

const notes = () => readFileSync(join(home(), 'notes'), 'utf8');

test('inside tmux, tmux is asked to copy', async () => {
  const player = await copyThrough('tmux', { TMUX: 'a stand-in' });
  await player.sees("Sent to the terminal's clipboard");
  expect([notes(), player.clipboard]).toEqual([`load-buffer -w -\n${GAME}`, GAME]);
});

test.runIf(process.platform === 'linux')(
  "with a display, the system's clipboard is used",
  async () => {
    const player = await copyThrough('xsel', { SSH_TTY: '', DISPLAY: 'a stand-in' });
    await player.sees('Copied to the clipboard');
    expect(notes()).toBe(`--clipboard --input\n${GAME}`);
  },
);

test.each(['tmux-256color', 'screen'])(
  'with tmux on the near side of SSH (%s), the setting that it needs is named',
  async (TERM) => {
    const player = await new Player(['pong', '1'], { env: { TERM } }).sees('3 games');
    await player.press('c').sees('Sent to');
    expect(player.screen).toContain('set-clipboard on');
  },
);
