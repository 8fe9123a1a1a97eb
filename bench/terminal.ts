// A pseudo-terminal that only counts frames, so that it adds next to nothing to what it times.
import { spawn } from '@lydell/node-pty';

const CTRL_C = '\x03';
const END_OF_FRAME = '\x1b[?2026l';

export function launch(args, { size = [80, 24], home }) {
  const [cols, rows] = size;
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', THROWDOWN_HOME: home };
  const started = performance.now();
  const pty = spawn(process.execPath, args, { cols, rows, env });
  const ended = new Promise((resolve) => pty.onExit(resolve));
  let unread = '';
  let look = () => {};
  pty.onData((data) => {
    unread += data;
    look();
  });

  /** Milliseconds from `since` until the output holds the text. */
  const waitFor = (text, since) =>
    new Promise((resolve) => {
      look = () => {
        if (!unread.includes(text)) return;
        look = () => {};
        resolve(performance.now() - since);
      };
      look();
    });

  return {
    pid: pty.pid,
    ended,
    startsWith: (text) => waitFor(text, started),
    /** Milliseconds until the keys are answered: by the next frame, or by a given text. */
    press(keys, answer = END_OF_FRAME) {
      unread = '';
      const since = performance.now();
      pty.write(keys);
      return waitFor(answer, since);
    },
    async close() {
      pty.write(CTRL_C);
      await ended;
    },
  };
}
