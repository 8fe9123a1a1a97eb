// Builds and runs submissions in any language, with the teacher's own commands.
import { sum } from '#domain/sum.js';
import { quoted } from '#domain/words.js';
import { namesIn, type ScratchFolder } from '#platform/files.js';
import { Tail } from '#platform/programs.js';
import { BUILD_TIME } from './model/assignment.js';
import {
  COPY_NUMBER,
  copyOf,
  filesUnder,
  isJava,
  onlyFolderOf,
  type Submission,
  type SubmittedFile,
} from './model/submission.js';
import {
  BuildFailure,
  failureOf,
  runProgram,
  start,
  writeIfNameFits,
  type Limits,
  type Runner,
} from './runner.js';
import { Contents } from './submissions/contents.js';
import { SUBMISSION, sizeLimit } from './submissions/limits.js';

export function shellRunner(run: string, build: string | undefined, limits: Limits): Runner {
  return {
    async build(submission, scratch) {
      const { folder, notes } = submission.isInPlace
        ? { folder: submission.folder, notes: [] }
        : await copy(submission, scratch());
      if (build !== undefined)
        await runBuild(build, folder, { ...limits, seconds: BUILD_TIME * limits.seconds });
      return {
        notes,
        async *run(_, verifiers) {
          for (const verifier of verifiers) {
            const command = run.replaceAll('{cups}', String(verifier.catalogue.cups));
            yield await runProgram(command, { folder }, verifier, limits);
          }
        },
      };
    },
  };
}

async function copy(submission: Submission, scratch: ScratchFolder) {
  const contents = await Contents.of(submission);
  if (sum(contents.files.map(({ size }) => size)) > SUBMISSION.bytes) {
    throw new BuildFailure(`The submission is ${sizeLimit(SUBMISSION.bytes)}.`);
  }
  for (const file of asUnpacked(contents.files)) {
    const bytes = await contents.bytesOf(file, SUBMISSION.bytes);
    if (bytes && !writeIfNameFits(scratch, file.path, bytes, file.isExecutable ? 0o755 : 0o644)) {
      contents.problems.push(`${quoted(file.path)} cannot be unpacked under that name.`);
    }
  }
  if (namesIn(scratch.path).length === 0)
    throw new BuildFailure(contents.problems.join(' ') || contents.summary);
  return { folder: scratch.path, notes: contents.problems };
}

/** The files as the commands expect them: out of their zips and their one folder. A later copy comes later. */
function asUnpacked(handedIn: readonly SubmittedFile[]): SubmittedFile[] {
  let files = handedIn
    .toSorted((a, b) => copyOf(a) - copyOf(b))
    .map((file) => ({ ...file, path: file.path.replace(/[^/]*\.zip\//gi, '') }));
  for (let folder; (folder = onlyFolderOf(files));) files = filesUnder(folder, files);
  const paths = new Set(files.map(({ path }) => path));
  return files.flatMap((file) => {
    const unnumbered = { ...file, path: file.path.replace(COPY_NUMBER, '') };
    // The number may be part of the name, as in hw-6.py, but never of a Java class's.
    if (isJava(file.path)) return unnumbered;
    return paths.has(unnumbered.path) ? file : [file, unnumbered];
  });
}

async function runBuild(command: string, folder: string, limits: Limits): Promise<void> {
  const program = start(command, { folder }, limits);
  program.endInput();
  // Some compilers complain on stdout.
  const stdout = new Tail();
  program.stdout.on('data', (text: string) => stdout.add(text));
  const failure = failureOf(await program.ended, limits.seconds, 'fails');
  if (failure) throw new BuildFailure(`The build ${failure}.`, program.stderr || stdout.text);
}
