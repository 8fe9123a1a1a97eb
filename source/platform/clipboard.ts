import { execFile } from 'node:child_process';
import type { Terminal } from './terminal/terminal.js';

/** `sent`: the terminal was asked to copy, and terminals do not answer. tmux may drop the request. */
export type CopyResult = 'copied' | 'sent' | 'sent-to-tmux' | 'impossible';

const TIMEOUT_MS = 2000;
/** GNU screen prints whatever of a sequence overflows its buffer, which may hold only 256 bytes. */
const PIECES_FOR_SCREEN = /[^]{1,200}/g;

/** Tries both ways: through the terminal, which crosses SSH, and the system's own clipboard. */
export async function copyText(text: string, terminal: Terminal): Promise<CopyResult> {
  const result = await askTerminal(text, terminal);
  return (await copyToSystem(text)) ? 'copied' : result;
}

/** Sends OSC 52, in the wrapping that gets it past a multiplexer. */
async function askTerminal(text: string, terminal: Terminal): Promise<CopyResult> {
  const { TERM = '', TMUX, STY } = process.env;
  // The Linux console has no clipboard.
  if (/^(screen\.)?linux/.test(TERM)) return 'impossible';

  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  if (!TMUX && (STY || TERM.startsWith('screen.'))) {
    terminal.draw(request.replace(PIECES_FOR_SCREEN, '\x1bP$&\x1b\\'));
    return 'sent';
  }
  terminal.draw(request);
  // Across SSH this name may mean tmux or GNU screen, so draw over what the latter may have printed.
  if (TERM.startsWith('screen')) terminal.emit('redraw');

  // By default tmux ignores an application's OSC 52, but sends its own when asked.
  if (TMUX && !(await pipeTo('tmux', ['load-buffer', '-w', '-'], text))) {
    // Before 3.2 it has no -w, but passes on any sequence that is wrapped like this.
    terminal.draw(`\x1bPtmux;\x1b${request}\x1b\\`);
    await pipeTo('tmux', ['load-buffer', '-'], text);
  }
  // A tmux on the near side of SSH shows only in TERM, and cannot be asked.
  return !TMUX && /^(tmux|screen)/.test(TERM) ? 'sent-to-tmux' : 'sent';
}

async function copyToSystem(text: string): Promise<boolean> {
  const { SSH_CONNECTION, SSH_TTY, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  // Over SSH the system's clipboard belongs to the wrong machine.
  if (SSH_CONNECTION ?? SSH_TTY) return false;
  // clipboardy would give clip.exe UTF-8, which it garbles.
  if (WSL_DISTRO_NAME) return pipeTo('clip.exe', [], Buffer.from(text, 'utf16le'));
  if (process.platform === 'linux' && !(DISPLAY ?? WAYLAND_DISPLAY)) return false;
  try {
    const { default: clipboard } = await import('clipboardy');
    await clipboard.write(text);
    return true;
  } catch {
    return false;
  }
}

/** Whether the command took the input and succeeded. */
function pipeTo(command: string, args: string[], input: string | Buffer): Promise<boolean> {
  return new Promise((resolve) => {
    const child = execFile(command, args, { timeout: TIMEOUT_MS }, (error) => resolve(!error));
    child.stdin?.on('error', () => resolve(false)).end(input);
  });
}
