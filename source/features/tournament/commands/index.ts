import { DEFAULT_MATCHES, DEFAULT_THROWS, LIMITS } from '#domain/limits.js';
import { TOURNAMENT_FORMATS } from '#report/formats.js';
import type { Command } from '#platform/command.js';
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
    .gameArgument()
    .argument('<players...>', 'Thinkers, bots or folders of bots')
    .option(
      '--against <player>',
      'play only this one; may be repeated',
      (player, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .countOption('--throws', 'in each match; a tie is a throw', LIMITS.rounds, DEFAULT_THROWS)
    .countOption('--matches', 'for each pair', LIMITS.matches, DEFAULT_MATCHES)
    .seedOption('a tournament')
    .jobsOption('matches')
    .botTimeoutOption()
    .formatOption(TOURNAMENT_FORMATS)
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, players: string[], options: TournamentOptions) => {
      const { playTournament } = await import('./play.js');
      await playTournament(game, players, options);
    });
}
