// Finds, compiles and runs a submission's Java class. The submission itself is only read.
import { delimiter, join } from 'node:path';
import { listed, quoted } from '#domain/words.js';
import type { ScratchFolder } from '#platform/files.js';
import { BUILD_TIME } from '../model/assignment.js';
import type { Run } from '../model/grade.js';
import {
  candidatesAmong,
  CLASS,
  helpersOf,
  placeOf,
  readJava,
  type JavaSource,
} from '../model/java-sources.js';
import { isJava, type Submission } from '../model/submission.js';
import {
  BuildFailure,
  runProgram,
  WAITS,
  writeIfNameFits,
  type Limits,
  type Runner,
} from '../runner.js';
import { Contents } from '../submissions/contents.js';
import { Compiler } from './compiler.js';
import { callGetGames } from './get-games.js';
import { JAVA, JAVA_ENV, thrownIn, withoutGreeting } from './jvm.js';

/** No package can have this name, so it never meets the compiled classes beside it. */
const SOURCES = 'java-sources';
const NAMES_SHOWN = 3;

export async function javaRunner(limits: Limits): Promise<Runner> {
  const compiler = await Compiler.open(limits.signal);

  /** Each source is saved as UTF-8, under the name that the compiler wants. Messages use the student's. */
  async function compile({ main, helpers, named }: Program, scratch: ScratchFolder): Promise<void> {
    const sourcePath = join(scratch.path, SOURCES);
    const fileOf = (source: JavaSource) => join(sourcePath, placeOf(source));
    const saved = [main, ...helpers].filter((source) =>
      writeIfNameFits(scratch, join(SOURCES, placeOf(source)), source.text),
    );
    try {
      const args = ['-sourcepath', sourcePath, ...[main, ...named].map(fileOf)];
      await compiler.compile(args, scratch.path, BUILD_TIME * limits.seconds);
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      const output = saved.reduce(
        (text, source) => text.split(fileOf(source)).join(source.path),
        error.output,
      );
      throw new BuildFailure(error.message, output.replaceAll(sourcePath, ''));
    }
  }

  return {
    async build(submission, scratch) {
      const program = await findProgram(submission);
      await compile(program, scratch());
      const place = { folder: scratch().path, env: JAVA_ENV };
      const name = program.main.package + CLASS;
      const java = [...JAVA, '-cp', [compiler.driver, place.folder].join(delimiter)] as const;
      return {
        notes: program.notes,
        async *run(method, verifiers) {
          if (method === 'getGames') {
            yield* callGetGames([...java, 'throwdown.Driver', name], place, verifiers, limits);
            return;
          }
          for (const verifier of verifiers) {
            const cups = String(verifier.catalogue.cups);
            yield inJavaTerms(await runProgram([...java, name, cups], place, verifier, limits));
          }
        },
      };
    },
    close: () => compiler.close(),
  };
}

function inJavaTerms(run: Run): Run {
  const stderr = withoutGreeting(run.stderr);
  const trace = /^Exception in thread "main" (.*)/m.exec(stderr)?.[1];
  let { reason } = run;
  if (reason === WAITS) reason = 'It waits for input, but the cups are given in args[0].';
  else if (run.status === 'crash' && trace) reason = thrownIn(trace);
  else if (run.status === 'crash' && stderr.startsWith('Error: Main method'))
    reason = 'There is no public static void main(String[]).';
  return { ...run, stderr, reason };
}

type Program = Awaited<ReturnType<typeof findProgram>>;

async function findProgram(submission: Submission) {
  const contents = await Contents.of(submission);
  const sources: JavaSource[] = [];
  for (const file of contents.files.filter(({ path }) => isJava(path))) {
    const text = await contents.textOf(file);
    if (text !== undefined) sources.push(readJava(file.path, text));
  }
  const own = sources.filter(({ path }) => path === (submission.mainFile ?? path));
  const candidates = candidatesAmong(own);
  const main = candidates.at(0);
  if (!main) throw new BuildFailure(whyNoClass(contents, own));
  const { helpers, named, rivals } = helpersOf(main, sources);
  const others = candidates.filter(({ text }) => text !== main.text);
  const notes = [
    ...contents.problems,
    ...(others.length > 0 ? [guessNote(main, others)] : []),
    ...(others.length >= NAMES_SHOWN ? ['If this is a whole class, give it to --export.'] : []),
    ...rivals.map(([taken, rival]) => guessNote(taken, [rival])),
  ];
  return { main, helpers, named, notes };
}

const some = (names: readonly string[]) =>
  listed(names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), 'others'] : names);

const guessNote = (taken: JavaSource, others: readonly JavaSource[]) =>
  `${quoted(taken.path)} was used, which is a guess: its class is also in ${some(others.map(({ path }) => quoted(path)))}.`;

function whyNoClass(
  { problems, summary, files }: Contents,
  sources: readonly JavaSource[],
): string {
  if (files.length === 0 || problems.length > 0) return problems.join(' ') || summary;
  const types = [...new Set(sources.flatMap((source) => source.types))];
  if (types.length === 0) return `No .java file has the class ${CLASS}. ${summary}`;
  return `There is no class ${CLASS}, only ${some(types)}.`;
}
