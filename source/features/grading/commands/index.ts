import { InputError } from '#domain/errors.js';
import { quoted } from '#domain/words.js';
import { parseTimeout } from '#platform/arguments.js';
import type { Command } from '#platform/command.js';
import { parseCups, rulesOption } from '#features/pong/commands/index.js';
import type { GradeOptions } from './grade.js';

/** "3", or a range such as "0-5", as all its numbers. */
function parseCupsRange(text: string): number[] {
  const ends = /^(\d+)-(\d+)$/.exec(text)?.slice(1) ?? [text, text];
  if (!/^\d+$/.test(ends[0])) {
    throw new InputError(`The cups must be a number or a range such as 0-5, not ${quoted(text)}.`);
  }
  const [first, last] = ends.map(parseCups);
  if (first > last) throw new InputError(`The range ${text} is backward; write ${last}-${first}.`);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

export function addGradingCommand(program: Command): void {
  program
    .subcommand('pong')
    .command('grade')
    .description("build and run a class's programs, and check what they print")
    .argument('<cups>', 'a number, or a range such as 0-5', parseCupsRange)
    .argument('[folder...]', 'a folder for each submission (default: here)')
    .requiredOption('--run <command>', 'prints the listing; {cups} stands for the number')
    .option('--build <command>', 'runs once in each folder, first')
    .option('--timeout <seconds>', 'for each run; a build gets six times as long', parseTimeout, 10)
    .jobsOption('submissions')
    .option('--lenient', 'let wrong spacing and letter case pass')
    .addOption(rulesOption())
    .formatOption(['text', 'csv', 'json', 'gradescope'])
    .addHelpText('after', '\nThe programs run with your rights. This is not a sandbox.')
    .examples(
      'pong grade 0-5 class/*/ --build "javac *.java" --run "java PartyPong {cups}"',
      'pong grade 0-5 class/*/ --run "python3 pong.py {cups}" --format csv > grades.csv',
    )
    .action(async (cups: number[], folders: string[], options: GradeOptions) => {
      await (await import('./grade.js')).grade(cups, folders, options);
    });
}
