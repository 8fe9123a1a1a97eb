// Drives the built program in a real pseudo-terminal: press, wait for the screen, look.
import { spawn } from '@lydell/node-pty';
import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { CLI, home } from './command.js';

/** Only a hang reaches this; it turns one into a report that shows the screen. */
const GIVE_UP_MS = 60_000;

export class Player {
  static running = new Set<Player>();

  /** Everything that the program wrote, escape sequences included. */
  output = '';
  clipboard = '';
  exit: { exitCode: number; signal?: number } | undefined;
  readonly terminal: xterm.Terminal;
  private readonly pty;
  private readonly watchers = new Set<() => void>();

  /** `command` runs something else, such as a shell, in place of the program. */
  constructor(args = [], { size = [80, 24], env = {}, command = [process.execPath, CLI] } = {}) {
    const [cols, rows] = size;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.terminal.loadAddon(new unicode.Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    this.terminal.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.slice('c;'.length), 'base64').toString();
      return true;
    });

    // Nothing of the developer's own terminal, such as tmux or a display, may be inherited.
    const { PATH, THROWDOWN_HOME } = process.env;
    this.pty = spawn(command[0], [...command.slice(1), ...args], {
      cols,
      rows,
      cwd: home(),
      env: { PATH, THROWDOWN_HOME, TERM: 'xterm-256color', SSH_TTY: 'none', TZ: 'UTC', ...env },
    });
    const changed = () => this.watchers.forEach((look) => look());
    this.pty.onData((data) => {
      this.output += data;
      this.terminal.write(data, changed);
    });
    this.pty.onExit((exit) =>
      this.terminal.write('', () => {
        this.exit = exit;
        Player.running.delete(this);
        changed();
      }),
    );
    Player.running.add(this);
  }

  get pid() {
    return this.pty.pid;
  }

  get rows() {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      buffer.getLine(buffer.baseY + row).translateToString(true, 0, this.terminal.cols),
    );
  }

  get screen() {
    return this.rows.join('\n');
  }

  /** The normal screen and its scrollback. */
  get scrollback() {
    const buffer = this.terminal.buffer.normal;
    return Array.from({ length: buffer.length }, (_, row) =>
      buffer.getLine(row).translateToString(true),
    ).join('\n');
  }

  /** Sends keys in one write. */
  press(...keys) {
    this.pty.write(keys.join(''));
    return this;
  }

  resize(cols, rows) {
    this.terminal.resize(cols, rows);
    this.pty.resize(cols, rows);
    return this;
  }

  kill(signal = 'SIGKILL') {
    this.pty.kill(signal);
    return this.ends();
  }

  /** Waits until a whole frame shows each text or pattern. */
  sees(...expected) {
    const shows = (one) =>
      one instanceof RegExp ? one.test(this.screen) : this.screen.includes(one);
    return this.until(() => expected.every(shows), expected.join(' and '));
  }

  async ends() {
    await this.until(() => this.exit !== undefined, 'the end');
    return this.exit;
  }

  until(condition, what = String(condition)) {
    return new Promise((resolve, reject) => {
      const finish = (settle) => {
        clearTimeout(timer);
        this.watchers.delete(look);
        settle();
      };
      const fail = () => finish(() => reject(new Error(`Never saw ${what} on:\n${this.screen}`)));
      const look = () => {
        if (!this.terminal.modes.synchronizedOutputMode && condition()) finish(() => resolve(this));
        else if (this.exit) fail();
      };
      const timer = setTimeout(fail, GIVE_UP_MS);
      this.watchers.add(look);
      look();
    });
  }
}
