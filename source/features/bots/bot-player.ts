// A bot as a Player for one match: its process, its time limits, and its ways to forfeit.
import { setTimeout as sleep } from 'node:timers/promises';
import { ResourceError } from '#domain/errors.js';
import { ForfeitError } from '#domain/gestures/forfeits.js';
import type { Player } from '#domain/gestures/players.js';
import { printable, quoted, truncated } from '#domain/words.js';
import type { ScratchFolder } from '#platform/files.js';
import type { Ending, Program } from '#platform/programs.js';
import type { Clock } from './model/clock.js';
import type { Dialect } from './model/dialects.js';

/** Longer than any gesture's name. */
const LONGEST_LINE = 1000;
/** How long a bot, and what it started, may take to exit once its input has ended. */
const EXIT_TIMEOUT_MS = 1000;
/**
 * A job scheduler or a shutdown signals every process, in any order. A bot that is killed forfeits
 * only if we are still running after this long.
 */
const SHUTDOWN_MS = 250;

interface Options {
  readonly dialect: Dialect;
  readonly clock: Clock;
  /** Removed when it is ended. */
  readonly scratch: ScratchFolder;
  /** Its kind, where it could have been another: "a Kaggle agent". */
  readonly takenFor?: string;
  /** Whether it runs in our host, which does the reading and writing for it. */
  readonly hosted?: boolean;
  /** Gives the throw to play in place of an invalid one. Without it, that is a forfeit. */
  readonly standIn?: () => number;
}

export class BotPlayer implements Player {
  /** How many of its throws were invalid, and replaced. */
  invalidThrows = 0;
  /** Output that is not yet a whole line. */
  private unread = '';
  /** Set while a throw is due. The first is asked for before the bot can print. */
  private waiting: { resolve(gesture: number): void; reject(failure: Error): void } | undefined;
  private reply: string | undefined;
  private violation: string | undefined;
  private failure: Error | undefined;
  /** Which of its functions the host calls: "its last function, act,". */
  private called: string | undefined;

  constructor(
    private readonly program: Program,
    private readonly options: Options,
  ) {
    program.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    void program.ended
      .then((ending) => (wasKilled(ending) ? sleep(SHUTDOWN_MS, ending) : ending))
      .then((ending) => this.forfeit(this.violation ?? this.explain(ending)))
      .catch((error: unknown) => error as ResourceError)
      .then((failure) => {
        this.failure ??= failure;
        this.waiting?.reject(this.failure);
      });
  }

  /** Spent on its throws so far. */
  get milliseconds(): number {
    return this.options.clock.spent;
  }

  /** The end of what it has printed, apart from its throws. It settles once the process has ended. */
  async printed(): Promise<string> {
    await this.program.ended;
    return this.program.stderr;
  }

  choose(): Promise<number> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { resolve, reject };
      this.sendReply();
      this.program.limitTime(this.options.clock.limit);
    });
  }

  observe(mine: number, theirs: number): void {
    const { dialect, clock } = this.options;
    const overage = clock.isInOverage ? ` ${clock.overage / 1000}` : '';
    this.reply = dialect.tell(mine, theirs) + overage;
  }

  async finish(): Promise<void> {
    const { violation, program } = this;
    // What it prints now is not part of the match. Many bots keep looping at the end of input.
    let printed = 0;
    program.stdout.removeAllListeners('data').on('data', (text: string) => {
      if ((printed += text.length) > LONGEST_LINE) program.stop();
    });
    // A hosted bot would be asked for a throw that its contest never asks for.
    if (!this.options.hosted) this.sendReply();
    try {
      const leftProcess = await program.shutDown(EXIT_TIMEOUT_MS);
      if (violation) throw this.forfeit(violation);
      if (leftProcess) throw this.forfeit('left a process running after the match');
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.program.stop();
    this.options.scratch.remove();
  }

  private sendReply(): void {
    if (this.reply === undefined) return;
    this.program.write(`${this.reply}\n`);
    this.reply = undefined;
  }

  private onOutput(text: string): void {
    if (this.violation !== undefined) return;
    if (!this.waiting) return this.disqualify(outOfTurn(text));
    this.unread += text;
    const end = this.unread.indexOf('\n');
    if ((end < 0 ? this.unread.length : end) > LONGEST_LINE) {
      return this.disqualify('flooded its output with a line that is far too long');
    }
    if (end < 0) return;

    const { dialect, hosted } = this.options;
    const [line, rest] = [this.unread.slice(0, end), this.unread.slice(end + 1)];
    this.unread = '';
    if (hosted && line.startsWith('#')) {
      this.onNotice(line.slice(1));
      return this.onOutput(rest);
    }
    const gesture = dialect.read(line) ?? this.replaceInvalid();
    if (gesture === undefined) {
      const shown = hosted ? truncated(line, 60) : quoted(line.trim());
      return this.disqualify(`made an illegal throw, ${shown}: ${dialect.allows}`);
    }
    if (rest !== '') return this.disqualify(outOfTurn(rest));
    this.accept(gesture);
  }

  /** A line from the host itself. */
  private onNotice(notice: string): void {
    const [, kind, text] = /^(\w*) ?(.*)/.exec(notice) ?? [];
    if (kind === 'calls') this.called = text;
    else
      this.failure = new ResourceError(printable(`Cannot make a bot's working folder: ${text}.`));
  }

  private replaceInvalid(): number | undefined {
    const gesture = this.options.standIn?.();
    if (gesture !== undefined) this.invalidThrows++;
    return gesture;
  }

  private accept(gesture: number): void {
    const { clock } = this.options;
    // By now it has started its helpers, and they are known even if it crashes later.
    if (clock.throws === 0) this.program.recordDescendants();
    clock.charge(this.program.clearTimeLimit());
    this.waiting?.resolve(gesture);
    this.waiting = undefined;
  }

  /** The ForfeitError follows when the process has exited, so that all of its stderr is in it. */
  private disqualify(violation: string): void {
    this.violation = violation;
    this.program.stop();
  }

  private forfeit(reason: string): ForfeitError {
    const { takenFor } = this.options;
    const called = this.called ? `, and ${this.called} was called` : '';
    const guess = takenFor ? `. It was taken for ${takenFor}${called}` : '';
    return new ForfeitError(reason + guess, this.program.stderr);
  }

  private explain(ending: Ending): string {
    const cause = causeIn(this.program.stderr);
    switch (ending.kind) {
      case 'timed-out':
        return this.explainTimeout();
      case 'exited':
        if (ending.status === 0) return 'ended before the match did';
        return `crashed with exit status ${ending.status}${cause && `: ${cause}`}`;
      case 'signalled':
        return `crashed with ${ending.signal}`;
      case 'not-started':
        return explainNoStart(ending.cause);
      case 'stopped':
        return 'was stopped';
    }
  }

  private explainTimeout(): string {
    const { clock, hosted } = this.options;
    const late = `was too slow, ${clock.lateness}`;
    if (hosted) return late;
    if (this.unread !== '') return `${late}: it printed ${quoted(this.unread)} with no line break`;
    return `${late}: a likely cause of silence is a forgotten flush after printing`;
  }
}

const wasKilled = (ending: Ending) =>
  ending.kind === 'signalled' && /^SIG(TERM|KILL|HUP|INT)$/.test(ending.signal);

const outOfTurn = (text: string) =>
  `flooded its output: it printed ${quoted(text.split('\n', 1)[0].trim())} before reading the other side's throw`;

/** The bot's own file was found before the match, so what is missing is mostly its runtime. */
function explainNoStart(cause: string): string {
  const advice = cause.includes('no such file')
    ? '. Its #! line may name a missing program, or end in a Windows line break'
    : '';
  return `could not be started: ${cause}${advice}`;
}

/** The line of a crash report that names the cause. */
function causeIn(stderr: string): string {
  const lines = stderr.split('\n').map((line) => line.trim());
  const named = lines.findLast((line) => /^\S*(Error|Exception)\b|: error: /.test(line));
  return truncated(named ?? lines[lines.length - 1], 160).replace(/[.?!]$/, '');
}
