// Builds and runs submissions in any language, with the teacher's own commands.
import { ResourceError } from '#domain/errors.js';
import { sum } from '#domain/sum.js';
import { quoted } from '#domain/words.js';
import { errorCode } from '#platform/file-errors.js';
import { namesIn, type ScratchFolder } from '#platform/files.js';
import { Tail } from '#platform/programs.js';
import { BUILD_TIME } from './model/assignment.js';
import {
  filesUnder,
  onlyFolderOf,
  type Submission,
  type SubmittedFile,
} from './model/submission.js';
import { BuildFailure, failureOf, runProgram, start, type Limits, type Runner } from './runner.js';
import { Contents } from './submissions/contents.js';
import { SUBMISSION, sizeLimit } from './submissions/limits.js';

/** These come from a file's name. Any other failure to write is this machine's. */
const BAD_NAME = ['EEXIST', 'EINVAL', 'EISDIR', 'ENAMETOOLONG', 'ENOTDIR', 'ERR_INVALID_ARG_VALUE'];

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
            yield await runProgram(command, folder, verifier, limits);
          }
        },
      };
    },
  };
}

/** Students often hand in a folder that holds their work, and the commands are meant for that. */
async function copy(submission: Submission, scratch: ScratchFolder) {
  const contents = await Contents.of(submission);
  let files: SubmittedFile[] = contents.files;
  if (sum(files.map(({ size }) => size)) > SUBMISSION.bytes)
    throw new BuildFailure(`It is ${sizeLimit(SUBMISSION.bytes)}.`);
  for (let folder; (folder = onlyFolderOf(files));) files = filesUnder(folder, files);
  for (const file of files) {
    const bytes = await contents.bytesOf(file, SUBMISSION.bytes);
    try {
      if (bytes) scratch.write(file.path, bytes, file.isExecutable ? 0o755 : 0o644);
    } catch (error) {
      if (!(error instanceof ResourceError && BAD_NAME.includes(errorCode(error.cause) ?? '')))
        throw error;
      contents.problems.push(`${quoted(file.path)} cannot be unpacked under that name.`);
    }
  }
  if (namesIn(scratch.path).length === 0)
    throw new BuildFailure(contents.problems.join(' ') || contents.summary);
  return { folder: scratch.path, notes: contents.problems };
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
