import type { Command } from 'commander';
import { DEFAULT_MATCHES, DEFAULT_THROWS, LIMITS } from '#domain/limits.js';
import { TOURNAMENT_FORMATS } from '#report/formats.js';
import { choiceOption, timeoutOption, wholeNumber } from '#platform/arguments.js';
import type { TournamentOptions } from './play.js';

const EXAMPLES = `
A player is a Thinker's id, the path of a bot, run:COMMAND, or a folder of bots.
Bots run with your rights: this is not a sandbox.

Examples:
  throwdown tournament rps learner uniform my-bot.py    every pair
  throwdown tournament rps bots/ --against learner      each against the bot to beat
  throwdown tournament rpsfw class/ --format csv        who plays the best mix?`;

export function addTournamentCommand(program: Command): void {
  program
    .command('tournament')
    .description('find out whose bot is best')
    .argument('<game>', "a game's id or the path of a rule file")
    .argument('<players...>', 'Thinkers, bots or folders of bots')
    .option(
      '--against <player>',
      'play only this one; may be repeated',
      (player, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .option(
      '--throws <n>',
      'in each match; a tie is a throw',
      wholeNumber('--throws', 1, LIMITS.rounds),
      DEFAULT_THROWS,
    )
    .option(
      '--matches <n>',
      'for each pair',
      wholeNumber('--matches', 1, LIMITS.matches),
      DEFAULT_MATCHES,
    )
    .option('--seed <n>', 'repeat a tournament exactly', wholeNumber('--seed', 0, LIMITS.seed))
    .option('--jobs <n>', 'matches at a time (default: one a core)', wholeNumber('--jobs', 1, 256))
    .addOption(timeoutOption())
    .addOption(choiceOption('--format <format>', 'the standings as', TOURNAMENT_FORMATS))
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, players: string[], options: TournamentOptions) => {
      const { playTournament } = await import('./play.js');
      await playTournament(game, players, options);
    });
}
