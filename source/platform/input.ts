import { isatty } from 'node:tty';
import { TextDecoder } from 'node:util';
import { detectEncoding } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import { explainFileError } from './file-errors.js';

/** No gesture is this long, and input without a line end must not fill the memory. */
const LONGEST_LINE = 1000;

export const isPersonTyping = (): boolean => isatty(0);

export const endOfInputKeys = (): string =>
  process.platform === 'win32' ? 'Ctrl+Z and then Enter' : 'Ctrl+D';

/** The lines of stdin as they arrive, however they were saved. Ctrl+C ends them, as Ctrl+D does. */
export async function* inputLines(): AsyncGenerator<string> {
  const endInput = () => process.stdin.push(null);
  if (process.stdin.isTTY) process.once('SIGINT', endInput);
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  try {
    for await (const bytes of process.stdin as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(detectEncoding(bytes));
      const lines = (unfinished + decoder.decode(bytes, { stream: true })).split(/\r\n?|\n/);
      unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
      for (const line of lines) {
        // process.stdin passes a Windows console's Ctrl+Z on as a character.
        if (line === '\x1a') return;
        yield line;
      }
    }
  } catch (error) {
    throw new InputError(`Cannot read the input: ${explainFileError(error)}.`);
  } finally {
    process.off('SIGINT', endInput);
  }
  yield unfinished;
}
