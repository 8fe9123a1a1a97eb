import { InputError } from '#domain/errors.js';
import { DEFAULT_CUPS, LIMITS } from '#domain/limits.js';
import { likelyMeant, listed, quoted } from '#domain/words.js';
import type { Command } from '#platform/command.js';
import type { ShowScreens } from '#ui/routes.js';
import type { CountOptions, ListOptions } from './games.js';
import type { OddsOptions } from './odds.js';
import { numberOfGames, parseCups, parseWinner, rulesOption, type RulesOption } from './options.js';
import type { VerifyOptions } from './verify.js';

export { parseCups, rulesOption, type RulesOption };

const CUPS_HELP = `cups a team, 0 to ${LIMITS.cups}`;

export function addPongCommands(program: Command, showScreens: ShowScreens): void {
  const pong = program
    .command('pong')
    .summary('browse, count and check the games of Party Pong; odds and grading')
    .description(
      `Every game of Party Pong, for 0 to ${LIMITS.cups} cups. Without a command, this browses.`,
    )
    .usage('[cups] [--rules <game>] | <command>')
    .examples('pong 5', 'pong 2 > games.txt', 'pong count 100', 'pong verify 2 games.txt');

  pong
    .command('browse', { isDefault: true })
    .description('open the browser, or list the games when the output is piped')
    .argument('[cups]', CUPS_HELP, cupsOrCommand(pong), DEFAULT_CUPS)
    .addOption(rulesOption())
    // So that the error for "pong lsit 3" is about the misspelt command.
    .allowExcessArguments()
    .examples('pong 10', 'pong 4 --rules party-pong-overkill')
    .action(async (cups: number, options: RulesOption, { args }: Command) => {
      if (args.length > 1) {
        throw new InputError(
          `pong takes one number of cups, so ${quoted(args[1])} is one too many.`,
        );
      }
      await (await import('./games.js')).browse(cups, options, showScreens);
    });

  const addCommand = (name: string, description: string) =>
    pong
      .command(name)
      .description(description)
      .argument('<cups>', CUPS_HELP, parseCups)
      .addOption(rulesOption());
  const addFilteredCommand = (name: string, description: string) =>
    addCommand(name, description)
      .option('--winner <team>', 'only the games that team 1 or 2 wins', parseWinner)
      .option('--opening <turns>', 'only the games that begin so, such as "1:A 2:X"');

  addFilteredCommand('list', 'stream the games, one a line')
    .option('--skip <games>', 'jump over this many, after the filters', numberOfGames('--skip'))
    .option('--limit <games>', 'stop after this many', numberOfGames('--limit'))
    .examples(
      'pong list 2',
      'pong list 4 --winner 2 --opening "1:A 2:X"',
      'pong list 100 --skip 1000000000000 --limit 20',
    )
    .action(async (cups: number, options: ListOptions) => {
      await (await import('./games.js')).list(cups, options);
    });

  addFilteredCommand('count', 'count the games exactly, without listing them')
    .option('--by-length', 'also count the games of each number of turns')
    .formatOption()
    .examples('pong count 10', 'pong count 6 --by-length', 'pong count 200 --format json')
    .action(async (cups: number, options: CountOptions) => {
      await (await import('./games.js')).count(cups, options);
    });

  addCommand('explain', 'tell one game turn by turn, or where it breaks a rule')
    .argument('<line...>', "a game's line; its heading may be left out")
    .examples('pong explain 2 "Team 2 Wins: 1:A 2:AB"', 'pong explain 3 1:X 2:AB')
    .action(async (cups: number, words: string[], options: RulesOption) => {
      await (await import('./games.js')).explain(cups, words.join(' '), options);
    });

  addCommand('verify', 'check a listing, and name the bugs behind a wrong one')
    .argument('[file]', 'the listing, in any order (default: standard input)')
    .option('--lenient', 'let wrong spacing and letter case pass')
    .formatOption()
    .addHelpText('after', '\nA game is a line that ends with a space: "Team 2 Wins: 1:A 2:AB "')
    .examples('pong verify 3 games.txt', 'pong list 3 | throwdown pong verify 3')
    .action(async (cups: number, file: string | undefined, options: VerifyOptions) => {
      await (await import('./verify.js')).verify(cups, file ?? '-', options);
    });

  addCommand('odds', "each team's chance of winning, and how long the game lasts")
    .option('--accuracy <chance>', 'of both teams: 0.4, 40%, 40 or A=60%,B=20% (default: 50%)')
    .option('--team1 <chance>', "Team 1's own accuracy")
    .option('--team2 <chance>', "Team 2's own accuracy")
    .option('--opening <turns>', 'the turns played so far, such as "1:A 2:X"')
    .formatOption()
    .examples(
      'pong odds 10',
      'pong odds 6 --team1 A=60%,B=20% --team2 40%',
      'pong odds 6 --opening "1:AB 2:X"',
    )
    .action(async (cups: number, options: OddsOptions) => {
      await (await import('./odds.js')).odds(cups, options);
    });

  pong
    .command('score')
    .description('keep score at a real table, or go on with the game that was left')
    .argument('[cups]', `${CUPS_HELP} (default: ${DEFAULT_CUPS})`, parseCups)
    .addOption(rulesOption())
    .examples('pong score 10', 'pong score 6 --rules party-pong-overkill')
    .action(async (cups: number | undefined, options: RulesOption) => {
      await (await import('./score.js')).keepScore(cups, options, showScreens);
    });
}

/** Anything after "pong" that is not a command arrives as the cups, misspelt commands included. */
function cupsOrCommand(pong: Command) {
  return (text: string): number => {
    if (!/^\p{L}/u.test(text)) return parseCups(text);
    const names = pong.commands.map((command) => command.name());
    const meant = likelyMeant(text, names);
    if (meant === text) {
      throw new InputError(`Put "${meant}" straight after pong, before any option.`);
    }
    const help = meant ? `Did you mean "${meant}"?` : `Its commands are ${listed(names)}.`;
    throw new InputError(`pong has no command ${quoted(text)}. ${help}`);
  };
}
