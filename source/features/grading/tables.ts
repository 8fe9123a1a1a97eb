// Reads the texts in which summary tables are handed in.
import { createReadStream } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { decodeText, isPlainText } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { listed, quoted } from '#domain/words.js';
import { explainFileError } from '#platform/file-errors.js';
import { endOfInputKeys, isPersonTyping } from '#platform/input.js';
import { tell } from '#platform/output.js';
import { playableGames } from '#features/games/index.js';
import { authorOf, isZip, type Submission, type Watching } from './model/submission.js';
import {
  failing,
  verifyTables,
  type Games,
  type TableResults,
  type TableVerdict,
} from './model/tables/verify.js';
import { Contents } from './submissions/contents.js';
import { checkSize, LONGEST_TEXT } from './submissions/limits.js';

/** Where a table is likely to be, and out of our reach. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|xlsx?|png|jpe?g|heic|gif)$/i;
const COMPILED = /\.(class|jar|pyc|o|exe)$/i;

export const gamesIn = (keeper: GameKeeper): Games => ({ known: playableGames(keeper) });

const noTable = ({ chosen }: Games) =>
  chosen ? `No summary table of ${chosen.name} was found.` : 'No summary table was found.';

const NOT_TEXT = 'not plain text. Hand the tables in as a text file.';

/** A text without a table gets a verdict that says so. */
export function verifyText(file: string, text: string, games: Games): TableVerdict[] {
  if (isZip(file))
    return [failing(file, 'unreadable', 'It is a zip. For a whole class, give it to --export.')];
  if (!isPlainText(text)) return [failing(file, 'unreadable', `It is ${NOT_TEXT}`)];
  const verdicts = verifyTables(file, text, games);
  return verdicts.length > 0 ? verdicts : [failing(file, 'no-table', noTable(games))];
}

/** "-" is standard input. */
export async function verifyFile(path: string, games: Games): Promise<TableVerdict[]> {
  if (path === '-' && isPersonTyping())
    tell(`Paste the tables, then press ${endOfInputKeys()} on a line of its own.`);
  const chunks: Buffer[] = [];
  try {
    let size = 0;
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length), LONGEST_TEXT);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`${quoted(path, Infinity)} cannot be read: ${explainFileError(error)}.`);
  }
  return verifyText(path, decodeText(Buffer.concat(chunks)), games);
}

export async function verifyAll(
  submissions: readonly Submission[],
  games: Games,
  { signal, onResult }: Watching<TableResults> = {},
): Promise<TableResults[]> {
  const results: TableResults[] = [];
  for (const [index, submission] of submissions.entries()) {
    await setImmediate(undefined, { signal });
    results.push(await verifySubmission(submission, games));
    onResult?.(results[index], index);
  }
  return results;
}

/** The tables may be in any of its files, and the other files do no harm. */
async function verifySubmission(submission: Submission, games: Games): Promise<TableResults> {
  const contents = await Contents.of(submission);
  const verdicts: TableVerdict[] = [];
  const documents: string[] = [];
  for (const file of contents.files.filter(({ path }) => !COMPILED.test(path))) {
    const text = DOCUMENT.test(file.path) ? undefined : await contents.textOf(file);
    if (DOCUMENT.test(file.path)) documents.push(file.path);
    else if (text && isPlainText(text)) verdicts.push(...verifyTables(file.path, text, games));
  }
  const unread = [
    ...contents.problems,
    ...(documents.length > 0
      ? [
          `${listed(documents.slice(0, 3).map((file) => quoted(file)))} ${documents.length > 1 ? 'are' : 'is'} ${NOT_TEXT}`,
        ]
      : []),
  ];
  if (verdicts.length > 0)
    return { ...authorOf(submission), notes: [...submission.notes, ...unread], verdicts };
  const verdict =
    unread.length > 0
      ? failing(documents.at(0) ?? '', 'unreadable', unread.join(' '))
      : failing('', 'no-table', `${noTable(games)} ${contents.summary}`);
  return { ...authorOf(submission), verdicts: [verdict] };
}
