import { InputError } from '#domain/errors.js';
import { grouped, quoted } from '#domain/words.js';
import { oneOf, parseTimeout } from '#platform/arguments.js';
import type { Command } from '#platform/command.js';
import { parseCups, rulesOption } from '#features/pong/commands/index.js';
import { DEFAULT_TIMEOUT, METHODS, MOST_POINTS } from '../model/assignment.js';
import type { FileOptions } from './files.js';
import type { GradeOptions } from './grade.js';
import type { VerifyOptions } from './verify.js';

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

function parsePoints(text: string): number {
  const points = /^\d+(\.\d{1,2})?$/.test(text) ? Number(text) : NaN;
  if (points > 0 && points <= MOST_POINTS) return points;
  throw new InputError(
    `--points must be a number such as 10 or 7.5, up to ${grouped(MOST_POINTS)}, not ${quoted(text)}.`,
  );
}

const withFileOptions = (command: Command) =>
  command
    .option(
      '--export <path>',
      'a whole class, as a zip or folder from Canvas, Moodle, Gradescope or GitHub Classroom',
    )
    .option('--output <file>', 'write the result there; a name in .csv or .json sets the format')
    .option('--feedback <folder>', 'write a Markdown page for each submission');

function withFormatOfFile<Options extends FileOptions>(
  options: Options,
  command: Command,
): Options {
  const extension = /\.(csv|json)$/i.exec(options.output ?? '')?.[1].toLowerCase();
  return extension && command.getOptionValueSource('format') === 'default'
    ? { ...options, format: extension }
    : options;
}

export function addGradingCommands(program: Command): void {
  const grade = program
    .subcommand('pong')
    .command('grade')
    .description("compile and run students' programs, and check their games")
    .argument('<cups>', 'a number, or a range such as 0-5', parseCupsRange)
    .argument('[submission...]', 'each a folder, a zip or a .java file (default: here)');
  withFileOptions(grade)
    .option('--points <n>', 'scale each mark to so many points', parsePoints)
    .option('--only <method>', 'test only main, or only getGames', oneOf('--only', METHODS))
    .option('--run <command>', 'instead of Java: prints the listing; {cups} stands for the number')
    .option('--build <command>', 'with --run: runs once in each folder, first')
    .option(
      '--timeout <seconds>',
      'for each run; a build gets six times as long',
      parseTimeout,
      DEFAULT_TIMEOUT,
    )
    .jobsOption('submissions')
    .option('--lenient', 'let wrong spacing, letter case and extra text pass')
    .addOption(rulesOption())
    .formatOption(['text', 'csv', 'json', 'gradescope'])
    .addHelpText(
      'after',
      '\nWithout --run it tests main and getGames of the Java class PartyPong, which needs a JDK.' +
        '\nThe programs run with your rights. This is not a sandbox.',
    )
    .examples(
      'pong grade 0-5 PartyPong.java',
      'pong grade 0-5 --export submissions.zip --points 10 --output marks.csv --feedback pages',
      'pong grade 0-5 class/*/ --run "python3 pong.py {cups}"',
    )
    .action(async (cups: number[], paths: string[], options: GradeOptions) => {
      await (await import('./grade.js')).grade(cups, paths, withFormatOfFile(options, grade));
    });

  const verify = program
    .command('verify')
    .description("check the summary tables in students' reports")
    .argument('[file...]', 'any text with tables in it (default: standard input)')
    .option('--game <game>', "check only this game's tables: an id or a rule file");
  withFileOptions(verify)
    .formatOption(['text', 'csv', 'json'])
    .examples('verify report.txt', 'verify --export submissions.zip --output tables.csv')
    .action(async (paths: string[], options: VerifyOptions) => {
      await (await import('./verify.js')).verify(paths, withFormatOfFile(options, verify));
    });
}
