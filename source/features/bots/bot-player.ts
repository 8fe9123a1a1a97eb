// A bot as a Player for one match: its process, its time limits, and its ways to forfeit.
import type { ResourceError } from '#domain/errors.js';
import { ForfeitError } from '#domain/gestures/forfeits.js';
import type { Player } from '#domain/gestures/players.js';
import { quoted, truncated } from '#domain/words.js';
import type { Ending, Program } from '#platform/programs.js';
import type { Dialect } from './model/dialects.js';

/** In seconds. */
export interface TimeLimits {
  readonly first: number;
  readonly each: number;
}

/** Longer than any gesture's name. */
const LONGEST_LINE = 1000;
/** How long a bot, and what it started, may take to exit once its input has ended. */
const EXIT_TIMEOUT_MS = 1000;

interface Options {
  readonly dialect: Dialect;
  readonly limits: TimeLimits;
  /** Whether it runs in our host, which does the reading and writing for it. */
  readonly hosted: boolean;
  /** Called when it is ended. */
  readonly cleanUp?: () => void;
}

export class BotPlayer implements Player {
  /** Output that is not yet a whole line. */
  private unread = '';
  private throws = 0;
  /** Set while a throw is due. The first is asked for before the bot can print. */
  private waiting: { resolve(gesture: number): void; reject(failure: Error): void } | undefined;
  private reply: string | undefined;
  private violation: string | undefined;
  private failure: Error | undefined;

  constructor(
    private readonly program: Program,
    private readonly options: Options,
  ) {
    program.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    void program.ended
      .then((ending) => new ForfeitError(this.violation ?? this.explain(ending), program.stderr))
      .catch((error: unknown) => error as ResourceError)
      .then((failure) => {
        this.failure = failure;
        this.waiting?.reject(failure);
      });
  }

  choose(): Promise<number> {
    const { first, each } = this.options.limits;
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { resolve, reject };
      this.sendReply();
      this.program.limitTime(1000 * (this.throws === 0 ? first : each));
    });
  }

  observe(mine: number, theirs: number): void {
    this.reply = this.options.dialect.tell(mine, theirs);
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
      if (violation) throw new ForfeitError(violation, program.stderr);
      if (leftProcess)
        throw new ForfeitError('left a process running after the match', program.stderr);
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.program.stop();
    this.options.cleanUp?.();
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

    const { dialect } = this.options;
    const [line, rest] = [this.unread.slice(0, end), this.unread.slice(end + 1)];
    const gesture = dialect.read(line);
    if (gesture === undefined) {
      const shown = this.options.hosted ? truncated(line, 60) : quoted(line.trim());
      return this.disqualify(`made an illegal throw, ${shown}: ${dialect.allows}`);
    }
    if (rest !== '') return this.disqualify(outOfTurn(rest));
    this.accept(gesture);
  }

  private accept(gesture: number): void {
    this.unread = '';
    // By now it has started its helpers, and they are known even if it crashes later.
    if (this.throws++ === 0) this.program.recordDescendants();
    this.program.clearTimeLimit();
    this.waiting?.resolve(gesture);
    this.waiting = undefined;
  }

  /** The ForfeitError follows when the process has exited, so that all of its stderr is in it. */
  private disqualify(violation: string): void {
    this.violation = violation;
    this.program.stop();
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
    const { limits, hosted } = this.options;
    const late = `was too slow, with no throw in ${this.throws === 0 ? limits.first : limits.each} s`;
    if (hosted) return late;
    if (this.unread !== '') return `${late}: it printed ${quoted(this.unread)} with no line break`;
    return `${late}: a likely cause of silence is a forgotten flush after printing`;
  }
}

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
