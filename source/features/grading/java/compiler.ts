// One javac for a whole class, kept open by Compiler.java.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#domain/errors.js';
import { quoted } from '#domain/words.js';
import { ScratchFolder } from '#platform/files.js';
import { inPackage } from '#platform/package.js';
import type { Program } from '#platform/programs.js';
import { BuildFailure, failureOf, limitTime, start } from '../runner.js';
import { JAVA, JAVA_ENV, withoutGreeting } from './jvm.js';

/** Joining strings in the old way saves each run a tenth of its time. */
const JAVAC = [
  '-encoding',
  'UTF-8',
  '-proc:none',
  '-nowarn',
  '-Xmaxerrs',
  '1',
  '-XDstringConcat=inline',
];
const START_SECONDS = 120;
const ANSWER = /\0(\d+)\n$/;

export class Compiler {
  private readonly scratch = new ScratchFolder();
  /** The class path of the compiled Driver.java. */
  readonly driver = this.scratch.path;
  private program: Program | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly signal?: AbortSignal) {}

  /** Rejects where there is no JDK, before any student can be blamed for that. */
  static async open(signal?: AbortSignal): Promise<Compiler> {
    const compiler = new Compiler(signal);
    try {
      await compiler.compile([compiler.copy('Driver.java')], compiler.driver, START_SECONDS);
      return compiler;
    } catch (error) {
      compiler.close();
      if (!(error instanceof BuildFailure)) throw error;
      throw new InputError(
        `This JDK cannot compile the test driver: ${quoted(error.output || error.message, 200)}.`,
      );
    }
  }

  /** Rejects with a BuildFailure that has the compiler's first message. */
  compile(args: readonly string[], classes: string, seconds: number): Promise<void> {
    const turn = this.queue.then(async () => {
      this.program ??= await this.start();
      const { isOk, text } = await this.ask(
        this.program,
        [...JAVAC, '-cp', classes, '-d', classes, ...args],
        seconds,
      );
      if (isOk) return;
      // If the disk is to blame, this fails too, as our own trouble.
      if (text.includes('error while writing'))
        this.scratch.write('probe', new Uint8Array(2 ** 16));
      const [message] = text.split(/^(?:Note: |1 error)/m, 1);
      throw new BuildFailure('It does not compile.', message.trimEnd());
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  close(): void {
    this.program?.stop();
    this.scratch.remove();
  }

  private copy(name: string): string {
    return this.scratch.write(
      name,
      readFileSync(inPackage(join('source/features/grading/java', name))),
    );
  }

  private async start(): Promise<Program> {
    const command = [...JAVA, '-Xms16m', this.copy('Compiler.java')] as const;
    const program = start(
      command,
      { folder: this.scratch.path, env: JAVA_ENV },
      { seconds: START_SECONDS, signal: this.signal },
    );
    try {
      await this.ask(program, ['-version'], START_SECONDS);
      return program;
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      const said = withoutGreeting(program.stderr).split('\n')[0];
      const lack = said
        ? `the "java" on the path cannot compile: ${quoted(said, 200)}`
        : 'there is none on the path';
      throw new InputError(`Grading Java needs a JDK, version 11 or later, and ${lack}.`);
    }
  }

  private async ask(program: Program, args: readonly string[], seconds: number) {
    let output = '';
    const answered = new Promise<RegExpExecArray>((resolve) => {
      program.stdout.removeAllListeners('data').on('data', (text: string) => {
        output += text;
        const answer = ANSWER.exec(output);
        if (answer) resolve(answer);
      });
    });
    limitTime(program, seconds);
    program.write(`${args.join('\t')}\n`);
    const answer = await Promise.race([answered, program.ended]);
    program.clearTimeLimit();
    if (Array.isArray(answer))
      return { isOk: answer[1] === '0', text: output.slice(0, answer.index) };
    // The next submission gets a new one.
    this.program = undefined;
    throw new BuildFailure(`The compiler ${failureOf(answer, seconds, 'stops') ?? 'stops'}.`);
  }
}
