// What one submission holds, with its zips opened. What cannot be read is noted, and stops nothing.
import { decodeText } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import { sum } from '#domain/sum.js';
import { listedUpTo, quoted } from '#domain/words.js';
import { holdsAnExport } from '../model/layouts.js';
import { isFolder, isZip, type Submission, type SubmittedFile } from '../model/submission.js';
import {
  checkCount,
  checkSize,
  DEEPEST_ZIP,
  LONGEST_TEXT,
  SUBMISSION,
  type Limit,
} from './limits.js';

const NAMES_SHOWN = 5;

/** The library is slow to load, and most students have no zip. */
export const unzip = async (source: string | Uint8Array, limit: Limit) =>
  (await import('./zip.js')).filesInZip(source, limit);

export class Contents {
  readonly files: SubmittedFile[] = [];
  /** A sentence for each file that could not be read. */
  readonly problems: string[] = [];
  private unpackedBytes = 0;

  static async of(submission: Pick<Submission, 'files'>): Promise<Contents> {
    const contents = new Contents();
    await contents.attempt('The submission', async () => {
      await contents.add(submission.files(), 0);
      if (!holdsAnExport(contents.files)) return;
      contents.files.length = contents.problems.length = 0;
      contents.problems.push(
        "This looks like a whole class's export, not one submission. Give it to --export.",
      );
    });
    return contents;
  }

  /** What it holds, for a sentence that says what is lacking. */
  get summary(): string {
    const names = this.files.map(({ path }) => quoted(path));
    if (names.length === 0) return 'The submission is empty.';
    return `The submission holds ${listedUpTo(NAMES_SHOWN, names)}.`;
  }

  bytesOf(file: SubmittedFile, most: number): Promise<Uint8Array | undefined> {
    return this.attempt(quoted(file.path), () => {
      checkSize(file.size, most);
      return file.read();
    });
  }

  async textOf(file: SubmittedFile): Promise<string | undefined> {
    const bytes = await this.bytesOf(file, LONGEST_TEXT);
    return bytes && decodeText(bytes);
  }

  private async add(files: readonly SubmittedFile[], depth: number): Promise<void> {
    checkCount(this.files.length + files.length, SUBMISSION.files);
    for (const file of files) {
      if (isZip(file.path))
        await this.attempt(quoted(file.path), () => this.addZip(file, depth + 1));
      else if (!isFolder(file)) this.files.push(file);
    }
  }

  /** Its name stands as a folder's in their paths. */
  private async addZip(zip: SubmittedFile, depth: number): Promise<void> {
    if (depth > DEEPEST_ZIP) throw new InputError(`zips are opened only ${DEEPEST_ZIP} deep`);
    checkSize(zip.size, SUBMISSION.bytes);
    const files = await unzip(await zip.read(), SUBMISSION);
    checkSize((this.unpackedBytes += sum(files.map(({ size }) => size))), SUBMISSION.bytes);
    await this.add(
      files.map((file) => ({ ...file, path: `${zip.path}/${file.path}` })),
      depth,
    );
  }

  private async attempt<Result>(
    subject: string,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(`${subject} cannot be read: ${error.message}.`);
      return undefined;
    }
  }
}
