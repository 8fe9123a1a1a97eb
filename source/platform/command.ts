import { Command as BaseCommand, Option } from 'commander';
import { InputError } from '#domain/errors.js';
import { LIMITS } from '#domain/limits.js';
import { didYouMean, listed, quoted } from '#domain/words.js';
import { oneOf, parseTimeout, wholeNumber } from './arguments.js';

/** Commander's Command, with the arguments and options that our commands have in common. */
export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** For the help, each without "throwdown". */
  examples(...lines: string[]): this {
    const heading = '\nExamples:';
    return this.addHelpText('after', [heading, ...lines].join('\n  throwdown '));
  }

  gameArgument(name = '<game>'): this {
    return this.argument(name, "a game's id or the path of a rule file");
  }

  /** They say what a rule file cannot. */
  readingOptions(): this {
    return this.option(
      '--multipliers',
      "the file's cells are the damage that the row deals to the column",
    )
      .option(
        '--unlisted <outcome>',
        'tie: pairs that the file leaves out are ties',
        oneOf('--unlisted', ['tie']),
      )
      .addOption(
        new Option(
          '--wins <field>',
          'only this field or column lists what each gesture beats',
        ).conflicts('multipliers'),
      )
      .option('--reverse', 'read every win in the file the other way round');
  }

  /** A whole number from 1 to `max`. */
  countOption(flag: string, description: string, max: number, fallback?: number): this {
    return this.option(`${flag} <n>`, description, wholeNumber(flag, 1, max), fallback);
  }

  seedOption(what: string): this {
    return this.option(
      '--seed <n>',
      `repeat ${what} exactly`,
      wholeNumber('--seed', 0, LIMITS.seed),
    );
  }

  jobsOption(what: string): this {
    return this.countOption('--jobs', `${what} at a time (default: one a core)`, 256);
  }

  /** The first format is the default. */
  formatOption(formats: readonly string[] = ['text', 'json']): this {
    const option = new Option('--format <format>', listed(formats, 'or'));
    return this.addOption(
      option.argParser(oneOf('--format', formats)).default(formats[0], formats[0]),
    );
  }

  botTimeoutOption(): this {
    const description = "for a bot's throw (default: 1; its first has at least 10)";
    return this.option('--timeout <seconds>', description, parseTimeout);
  }

  /** One that another feature has declared, to add one's own beneath it. */
  subcommand(name: string): Command {
    const found = this.commands.find((command) => command.name() === name);
    if (!(found instanceof Command)) throw new Error(`The command ${name} must be declared first.`);
    return found;
  }

  unknownCommandError(typed: string): InputError {
    const names = this.commands.map((command) => command.name());
    return new InputError(
      `There is no command ${quoted(typed)}${didYouMean(typed, names)} The commands are ${listed(names)}.`,
    );
  }
}
