import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#domain/errors.js';
import { explainFileError } from '#platform/file-errors.js';

export const CREDIT =
  'Fitted on matches that Erik Brockbank and Edward Vul collected and released under CC0 ' +
  '(Cognitive Psychology 151, 101654, 2024).';

const MATCH = /^([rps]+) ([rps]+)$/;

/** The recorded matches in a folder, each a list of `{ computer, friend }` in the game `rps`. */
export function readRecordings(folder) {
  return {
    adaptive: readMatches(join(folder, 'against-adaptive-bots.txt')),
    fixed: readMatches(join(folder, 'against-fixed-bots.txt')),
  };
}

function readMatches(file) {
  let text;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${explainFileError(error)}.`);
  }
  return text
    .trimEnd()
    .split('\n')
    .map((line, index) => {
      const [, person, bot] = MATCH.exec(line.trim()) ?? [];
      if (!person || person.length !== bot.length) {
        throw new InputError(
          `${file}, line ${index + 1}: expected two runs of r, p and s of the same length.`,
        );
      }
      return [...person].map((letter, at) => ({
        computer: 'rps'.indexOf(bot[at]),
        friend: 'rps'.indexOf(letter),
      }));
    });
}
