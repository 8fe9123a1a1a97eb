import type { Command } from 'commander';
import { InputError } from '../../domain/errors.js';
import { DEFAULT_CUPS, LIMITS } from '../../domain/limits.js';
import { likelyMeant, quoted } from '../../domain/words.js';
import { textOrJsonOption } from '../arguments.js';
import type { ShowScreens } from '../screens.js';
import type { CountOptions, ListOptions } from './games.js';
import {
  cupsArgument,
  numberOfGames,
  openingOption,
  parseCups,
  type RulesOption,
  rulesOption,
  winnerOption,
} from './options.js';
import type { VerifyOptions } from './verify.js';

const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  throwdown pong ${line}`).join('\n')}`;

export function addPongCommands(program: Command, showScreens: ShowScreens): void {
  const pong = program
    .command('pong')
    .summary('browse, list, count and check the games of Party Pong')
    .description(
      `Every game of Party Pong, for 0 to ${LIMITS.cups} cups. Without a command, this browses.`,
    )
    .usage('[cups] [--rules <game>] | <command>')
    .addHelpText('after', examples('5', '2 > games.txt', 'count 100', 'verify 2 games.txt'));

  pong
    .command('browse', { isDefault: true })
    .description('open the browser, or list the games when the output is piped')
    .argument('[cups]', `cups a team, 0 to ${LIMITS.cups}`, cupsOrCommand(pong), DEFAULT_CUPS)
    .addOption(rulesOption())
    // So that "pong lsit 3" is answered about its first word.
    .allowExcessArguments()
    .addHelpText('after', examples('10', '4 --rules party-pong-overkill'))
    .action(async (cups: number, options: RulesOption, { args }: Command) => {
      if (args.length > 1) {
        throw new InputError(
          `pong takes one number of cups, so ${quoted(args[1])} is one too many.`,
        );
      }
      await (await import('./games.js')).browse(cups, options, showScreens);
    });

  pong
    .command('list')
    .description('stream the games, one a line')
    .addArgument(cupsArgument())
    .addOption(rulesOption())
    .addOption(winnerOption())
    .addOption(openingOption())
    .option('--skip <games>', 'jump over this many, after the filters', numberOfGames('--skip'))
    .option('--limit <games>', 'stop after this many', numberOfGames('--limit'))
    .addHelpText(
      'after',
      examples(
        'list 2',
        "list 4 --winner 2 --opening '1:A 2:X'",
        'list 100 --skip 1000000000000 --limit 20',
      ),
    )
    .action(async (cups: number, options: ListOptions) => {
      await (await import('./games.js')).list(cups, options);
    });

  pong
    .command('count')
    .description('count the games exactly, without listing them')
    .addArgument(cupsArgument())
    .addOption(rulesOption())
    .addOption(winnerOption())
    .addOption(openingOption())
    .option('--by-length', 'also count the games of each number of turns')
    .addOption(textOrJsonOption())
    .addHelpText('after', examples('count 10', 'count 6 --by-length', 'count 200 --format json'))
    .action(async (cups: number, options: CountOptions) => {
      await (await import('./games.js')).count(cups, options);
    });

  pong
    .command('explain')
    .description('tell one game turn by turn, or where it breaks a rule')
    .addArgument(cupsArgument())
    .argument('<line...>', "a game's line; its heading may be left out")
    .addOption(rulesOption())
    .addHelpText('after', examples("explain 2 'Team 2 Wins: 1:A 2:AB'", 'explain 3 1:X 2:AB'))
    .action(async (cups: number, words: string[], options: RulesOption) => {
      await (await import('./games.js')).explain(cups, words.join(' '), options);
    });

  pong
    .command('verify')
    .description('check a listing for missing, repeated and illegal games')
    .addArgument(cupsArgument())
    .argument('<file>', 'the listing, in any order; - for standard input')
    .addOption(rulesOption())
    .option('--lenient', 'let wrong spacing and letter case pass')
    .addOption(textOrJsonOption())
    .addHelpText('after', '\nA game is a line that ends with a space: "Team 2 Wins: 1:A 2:AB "')
    .addHelpText('after', examples('verify 3 games.txt', 'verify 3 - --lenient < games.txt'))
    .action(async (cups: number, file: string, options: VerifyOptions) => {
      await (await import('./verify.js')).verify(cups, file, options);
    });
}

/** Any word after "pong" that is no command is taken for the cups, misspelt commands included. */
function cupsOrCommand(pong: Command) {
  return (text: string): number => {
    const names = pong.commands.map((command) => command.name());
    const meant = likelyMeant(text, names);
    if (meant === undefined) return parseCups(text);
    if (meant === text)
      throw new InputError(`Put "${meant}" straight after pong, before any option.`);
    throw new InputError(`pong has no command ${quoted(text)}. Did you mean "${meant}"?`);
  };
}
