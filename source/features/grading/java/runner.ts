// Finds, compiles and runs a submission's Java class. The submission itself is only read.
import { delimiter } from 'node:path';
import { listed, quoted } from '#domain/words.js';
import type { ScratchFolder } from '#platform/files.js';
import { BUILD_TIME } from '../model/assignment.js';
import type { Run } from '../model/grade.js';
import {
  candidatesAmong,
  CLASS,
  neededBy,
  readJava,
  type JavaSource,
} from '../model/java-sources.js';
import { isJava, type Submission } from '../model/submission.js';
import { BuildFailure, runProgram, type Limits, type Runner } from '../runner.js';
import { Contents } from '../submissions/contents.js';
import { Compiler, JAVA, withoutGreeting } from './compiler.js';
import { callGetGames } from './get-games.js';

export async function javaRunner(limits: Limits): Promise<Runner> {
  const compiler = await Compiler.open(limits.signal);

  /** Each source is saved as UTF-8, under the name that the compiler wants. Messages use the student's. */
  async function compile(sources: readonly JavaSource[], scratch: ScratchFolder): Promise<void> {
    const files = sources.map(({ types, text }, at) =>
      scratch.write(`${at}/${types[0]}.java`, text),
    );
    try {
      await compiler.compile(files, scratch.path, BUILD_TIME * limits.seconds);
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      const output = files.reduce(
        (text, file, at) => text.split(file).join(sources[at].path),
        error.output,
      );
      throw new BuildFailure(error.message, output);
    }
  }

  return {
    async build(submission, scratch) {
      const { main, sources, notes } = await findClass(submission);
      await compile(neededBy(main, sources), scratch());
      const [folder, name] = [scratch().path, main.package + CLASS];
      const java = [...JAVA, '-cp', [compiler.driver, folder].join(delimiter)] as const;
      return {
        notes,
        async *run(method, verifiers) {
          if (method === 'getGames') {
            for await (const run of callGetGames(
              [...java, 'throwdown.Driver', name],
              folder,
              verifiers,
              limits,
            ))
              yield tidied(run);
            return;
          }
          for (const verifier of verifiers) {
            yield tidied(
              await runProgram(
                [...java, name, String(verifier.catalogue.cups)],
                folder,
                verifier,
                limits,
              ),
            );
          }
        },
      };
    },
    close: () => compiler.close(),
  };
}

function tidied(run: Run): Run {
  const stderr = withoutGreeting(run.stderr);
  const lacksMain = run.status === 'crash' && stderr.startsWith('Error: Main method');
  return {
    ...run,
    stderr,
    reason: lacksMain ? 'There is no public static void main(String[]).' : run.reason,
  };
}

async function findClass(submission: Submission) {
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
  const others = candidates
    .filter(({ text }) => text !== main.text)
    .map(({ path }) => quoted(path));
  const guess =
    others.length > 0
      ? [
          `${quoted(main.path)} was graded, which is a guess: ${CLASS} is also in ${listed(others)}.`,
        ]
      : [];
  return { main, sources, notes: [...contents.problems, ...guess] };
}

function whyNoClass(
  { problems, summary, files }: Contents,
  sources: readonly JavaSource[],
): string {
  if (files.length === 0 || problems.length > 0) return problems.join(' ') || summary;
  const types = [...new Set(sources.flatMap((source) => source.types))];
  if (types.length === 0) return `There is no class ${CLASS}. ${summary}`;
  return `There is no class ${CLASS}, only ${listed(types.slice(0, 5))}${types.length > 5 ? ' and others' : ''}.`;
}
