// One javac for a whole class, kept open by Compiler.java.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, ResourceError } from '#domain/errors.js';
import { quoted } from '#domain/words.js';
import { ScratchFolder } from '#platform/files.js';
import { inPackage } from '#platform/package.js';
import type { Program } from '#platform/programs.js';
import { BuildFailure, failureOf, limitTime, start } from '../runner.js';

/** For short runs: one collector thread, the quick JIT alone, no file of counters, and English messages. */
export const JAVA = [
  'java',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Duser.language=en',
] as const;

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
const ANSWER = /^([^]*)\0(\d+)\n$/;

/** Without the line in which a JVM says that it found options in the environment. */
export const withoutGreeting = (stderr: string) =>
  stderr.replace(/^(NOTE: )?Picked up \w+:.*\n?/gm, '');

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
  compile(files: readonly string[], classes: string, seconds: number): Promise<void> {
    const turn = this.queue.then(async () => {
      this.program ??= await this.start();
      const { isOk, text } = await this.ask(
        this.program,
        [...JAVAC, '-cp', classes, '-d', classes, ...files],
        seconds,
      );
      if (isOk) return;
      if (text.includes('error while writing'))
        throw new ResourceError(`The compiler cannot write to ${classes}.`);
      throw new BuildFailure(
        'It does not compile.',
        text.replace(/^(Note: .*\s*)+|\s+^1 error[^]*/gm, '').trimEnd(),
      );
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
      { folder: this.scratch.path },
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
        const answer = ANSWER.exec((output += text));
        if (answer) resolve(answer);
      });
    });
    limitTime(program, seconds);
    program.write(`${args.join('\t')}\n`);
    const answer = await Promise.race([answered, program.ended]);
    program.clearTimeLimit();
    if (Array.isArray(answer)) return { isOk: answer[2] === '0', text: answer[1] };
    // The next submission gets a new one.
    this.program = undefined;
    throw new BuildFailure(`The compiler ${failureOf(answer, seconds, 'stops') ?? 'stops'}.`);
  }
}
