// The one way to run other people's programs. It is not a sandbox: they run with the user's rights.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { ignoringErrors, InputError } from '#domain/errors.js';
import { explainFileError, shortageIn } from './file-errors.js';
import { statusOf } from './process-status.js';
import { addHooks, handleSignals } from './signals.js';
import { TimeLimit } from './time-limit.js';

/**
 * A line that the user typed, for the shell; or an executable and its arguments, which no shell
 * sees. The name of a file or folder belongs only in the second kind.
 */
export type Command = string | readonly [string, ...string[]];

export interface ProgramOptions {
  readonly folder: string;
  /** Added to our own environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** An open file for its stdin. Without one, it reads what `write` is given. */
  readonly input?: number;
}

export type Ending =
  | { readonly kind: 'exited'; readonly status: number }
  | { readonly kind: 'signalled'; readonly signal: string }
  | { readonly kind: 'timed-out' }
  | { readonly kind: 'stopped' }
  | { readonly kind: 'not-started'; readonly cause: string };

const IS_WINDOWS = process.platform === 'win32';
const TAIL_CHARACTERS = 2000;
const HEAD_CHARACTERS = 200;

/** How long the output may stay open after the program has exited, held by something it started. */
const DRAIN_MS = 500;
const POLL_MS = 20;

/**
 * The process of a bot, a graded submission or a runtime. Its descendants end with it, at the latest
 * when we exit. On Windows they can be found, and so ended, only while it is still running.
 */
export class Program {
  /** Must be read, or the program blocks. */
  readonly stdout: Readable;
  /** Settles when the program has exited and its output has been read. Rejects with a ResourceError. */
  readonly ended: Promise<Ending>;
  private readonly child: ChildProcess;
  private readonly errors = new Tail();
  private ending: Ending | undefined;
  private readonly timeLimit = new TimeLimit(() => this.end({ kind: 'timed-out' }));
  private readonly throughShell: boolean;
  private readonly untrack: (() => void) | undefined;
  /** The start times of processes that it started, by id: ids are reused. */
  private readonly descendants = new Map<number, number | undefined>();
  /** During a shutdown, what it started may outlive it. */
  private shutdown: Promise<unknown> | undefined;

  constructor(command: Command, options: ProgramOptions) {
    const child = (this.child = start(command, options));
    if (child.pid !== undefined) this.untrack = track(child.pid);
    this.throughShell = typeof command === 'string';
    this.stdout = child.stdout ?? Readable.from([]);
    child.stderr?.setEncoding('utf8').on('data', (text: string) => this.errors.add(text));
    // A program may stop reading. What counts is how it ends.
    child.stdin?.on('error', () => undefined);

    let draining: NodeJS.Timeout | undefined;
    const closeOutput = () => child.stdio.forEach((stream) => stream?.destroy());
    child.on('exit', (status, signal) => {
      this.ending ??= signal
        ? { kind: 'signalled', signal }
        : { kind: 'exited', status: status ?? 0 };
      if (this.shutdown) void this.shutdown.then(() => this.release());
      else this.release();
      // Output that came while we were busy is read first.
      draining = setTimeout(() => setImmediate(closeOutput), DRAIN_MS);
    });
    this.ended = new Promise((resolve, reject) => {
      child.on('error', (error) => {
        this.ending ??= { kind: 'not-started', cause: explainFileError(error) };
        const shortage = shortageIn(error);
        if (shortage) reject(shortage);
      });
      child.on('close', () => {
        clearTimeout(draining);
        this.timeLimit.clear();
        resolve(this.ending ?? { kind: 'stopped' });
      });
    });
  }

  /** The end of what it has written to stderr. */
  get stderr(): string {
    return this.errors.text;
  }

  write(text: string): void {
    this.child.stdin?.write(text);
  }

  endInput(): void {
    this.child.stdin?.end();
  }

  /** Ends it after this time by `clock`, and replaces any earlier limit. */
  limitTime(milliseconds: number, clock?: () => number): void {
    this.timeLimit.set(milliseconds, clock);
  }

  /** Returns how much of it was used. */
  clearTimeLimit(): number {
    return this.timeLimit.clear();
  }

  /** Ends it now, unless it has ended. */
  stop(): void {
    this.end({ kind: 'stopped' });
  }

  /** Remembers what it has started, so that a process that leaves its group is still ended. */
  recordDescendants(): void {
    if (this.ending || this.child.pid === undefined) return;
    for (const pid of withDescendants(this.child.pid).slice(1)) {
      this.descendants.set(pid, statusOf(pid)?.startTime);
    }
  }

  /** Closes stdin and waits this long for an exit. Returns whether it left a process running. */
  shutDown(milliseconds: number): Promise<boolean> {
    const shutdown = this.awaitExit(milliseconds).finally(() => this.stop());
    this.shutdown = shutdown;
    return shutdown;
  }

  private async awaitExit(milliseconds: number): Promise<boolean> {
    this.recordDescendants();
    this.endInput();
    for (let left = milliseconds; left > 0; left -= POLL_MS) {
      if (this.ending && (this.ending.kind === 'stopped' || !this.hasOthers())) return false;
      await Promise.race(this.ending ? [sleep(POLL_MS)] : [this.ended, sleep(POLL_MS)]);
    }
    // Under a shell that is still waiting, the program itself is one of the others.
    return (this.ending !== undefined || !this.throughShell) && this.hasOthers();
  }

  private hasOthers(): boolean {
    const { pid } = this.child;
    if (pid === undefined || IS_WINDOWS) return false;
    return this.livingDescendants().length > 0 || hasOtherMembers(pid, this.ending !== undefined);
  }

  private livingDescendants(): number[] {
    return [...this.descendants].flatMap(([pid, started]) =>
      started !== undefined && statusOf(pid)?.startTime === started ? pid : [],
    );
  }

  private release(): void {
    this.livingDescendants().forEach((pid) => signalTree(pid));
    this.untrack?.();
  }

  private end(ending: Ending): void {
    if (this.ending || this.child.pid === undefined) return;
    this.ending = ending;
    signalTree(this.child.pid);
  }
}

/** The end of a text of any length. Its first line is kept too: Java names the cause there. */
export class Tail {
  private head = '';
  private tail = '';
  private length = 0;

  add(text: string): void {
    this.head += text.slice(0, HEAD_CHARACTERS - this.head.length);
    this.tail = (this.tail + text).slice(-TAIL_CHARACTERS);
    this.length += text.length;
  }

  get text(): string {
    const tail = this.tail.trimEnd();
    if (this.length <= TAIL_CHARACTERS) return tail;
    return `${this.head.split('\n')[0]}\n...\n${tail.slice(tail.indexOf('\n') + 1)}`;
  }
}

function start(command: Command, { folder, env, input }: ProgramOptions): ChildProcess {
  const shell = typeof command === 'string';
  const [file, ...args] = shell ? [command] : command;
  handleSignals();
  try {
    if (!IS_WINDOWS) watchdog ??= startWatchdog();
    return spawn(file, args, {
      shell,
      cwd: folder,
      env: env && { ...process.env, ...env },
      stdio: [input ?? 'pipe', 'pipe', 'pipe'],
      // A process group of its own, which can be ended whole, and no controlling terminal.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
  } catch (error) {
    throw (
      shortageIn(error) ?? new InputError(`Cannot start a process: ${explainFileError(error)}.`)
    );
  }
}

/** The process groups of the programs that are running, as negative ids. */
const groups = new Set<number>();

/** Remembers the last line that we sent, and kills those groups when its input ends with us. */
const WATCHDOG = 'while read -r line; do last=$line; done; kill -s KILL -- $last';

let watchdog: Socket | undefined;

/** It covers exits that run no code, as by SIGKILL. */
function startWatchdog(): Socket | undefined {
  const shell = spawn('/bin/sh', ['-c', WATCHDOG], {
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  shell.on('error', () => undefined).unref();
  if (shell.stdin instanceof Socket) return shell.stdin.on('error', () => undefined).unref();
}

/** Ends and suspends a program with us. The result is for when it has exited: it ends its group. */
function track(pid: number): () => void {
  const tellWatchdog = () => watchdog?.write(`${[...groups].join(' ')}\n`);
  const removeHooks = addHooks({
    exit: () => signalTree(pid),
    suspend: () => signalTree(pid, 'SIGSTOP'),
    resume: () => signalTree(pid, 'SIGCONT'),
  });
  groups.add(-pid);
  tellWatchdog();
  return () => {
    if (!IS_WINDOWS) send(-pid, 'SIGKILL');
    removeHooks();
    groups.delete(-pid);
    tellWatchdog();
  };
}

function signalTree(pid: number, signal = 'SIGKILL'): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  // Both the process and its group, since it may be about to create one.
  else for (const id of withDescendants(pid).flatMap((each) => [each, -each])) send(id, signal);
}

/** A negative id stands for the group that the process leads. Returns whether it exists. */
function send(id: number, signal: string | 0): boolean {
  return ignoringErrors(() => process.kill(id, signal)) ?? false;
}

/** Whether a group has any process but its leader. */
function hasOtherMembers(leader: number, leaderHasExited: boolean): boolean {
  if (!send(-leader, 0)) return false;
  if (process.platform !== 'linux') return leaderHasExited;
  const pids = readdirSync('/proc').map(Number);
  return pids.some((pid) => pid > 0 && pid !== leader && statusOf(pid)?.group === leader);
}

/** A descendant may have started a group of its own. Only Linux lists them cheaply. */
function withDescendants(pid: number): number[] {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return [pid, ...children.map(Number).flatMap(withDescendants)];
  } catch {
    return [pid];
  }
}
