import type { Command } from 'commander';
import { examples, subcommand } from '#platform/arguments.js';
import type { ShowScreens } from '#ui/routes.js';

export function addWorkshopCommand(program: Command, showScreens: ShowScreens): void {
  subcommand(program, 'rules')
    .command('edit')
    .description('open the workshop, to invent a game or change one')
    .argument('[game]', "a game's id, or the path of a rule file")
    .addHelpText('after', examples('rules edit', 'rules edit rpskl', 'rules edit office.csv'))
    .action(async (game?: string) => (await import('./edit.js')).editGame(game, showScreens));
}
