import type { Command } from '#platform/command.js';
import type { ShowScreens } from '#ui/routes.js';

export function addWorkshopCommand(program: Command, showScreens: ShowScreens): void {
  program
    .subcommand('rules')
    .command('edit')
    .description('open the workshop, to invent a game or change one')
    .gameArgument('[game]')
    .examples('rules edit', 'rules edit rpskl', 'rules edit office.csv')
    .action(async (game?: string) => (await import('./edit.js')).editGame(game, showScreens));
}
