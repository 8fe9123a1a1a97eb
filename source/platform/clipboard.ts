import { execFile } from 'node:child_process';
import type { Terminal } from './terminal/terminal.js';

/** `sent`: the terminal was asked to copy, and terminals do not answer. */
export type CopyResult = 'copied' | 'sent' | 'impossible';

const PATIENCE_MS = 2000;

/** Tries every way at once: OSC 52, which crosses SSH; tmux; and the system's own clipboard. */
export async function copyText(text: string, terminal: Terminal): Promise<CopyResult> {
  terminal.draw(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  if (process.env.TMUX) await passThroughTmux(text);
  if (!hasOwnClipboard()) return 'sent';
  try {
    const { default: clipboard } = await import('clipboardy');
    await clipboard.write(text);
    return 'copied';
  } catch {
    return 'sent';
  }
}

/** Over SSH the system's clipboard belongs to the wrong machine. */
function hasOwnClipboard(): boolean {
  const { SSH_CONNECTION, SSH_TTY, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (SSH_CONNECTION ?? SSH_TTY) return false;
  return process.platform !== 'linux' || Boolean(DISPLAY ?? WAYLAND_DISPLAY ?? WSL_DISTRO_NAME);
}

/** By default tmux ignores a program's OSC 52, but sends its own when asked. */
async function passThroughTmux(text: string): Promise<void> {
  await new Promise((done) => {
    const tmux = execFile('tmux', ['load-buffer', '-w', '-'], { timeout: PATIENCE_MS }, done);
    tmux.stdin?.on('error', done).end(text);
  });
}
