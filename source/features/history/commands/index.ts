import type { Command } from 'commander';
import { choiceOption, unknownCommand } from '#platform/arguments.js';
import type { ShowScreens } from '#ui/routes.js';
import {
  formatOption,
  plainOption,
  roundsOption,
  type ShowOptions,
} from '#features/play/commands/index.js';
import type { LatestOptions } from './actions.js';

const EXAMPLES = `
Examples:
  throwdown history                            every match, and your lifetime results
  throwdown history show last --format svg     the last summary as a picture
  throwdown history latest --format markdown   the latest table of each game
  throwdown history latest rps --rounds 100    the latest full match of one game
  throwdown history resume last                go on where you left off`;

const ID_OR_LAST = "a match's id, or last for the one most recently played";

export function addHistoryCommands(program: Command, showScreens: ShowScreens): void {
  const actions = () => import('./actions.js');
  const history = program
    .command('history')
    .description('list, show, resume and remove saved matches')
    .addHelpText('after', EXAMPLES);

  history
    .command('list', { isDefault: true })
    .description('list the matches, newest first, and sum them up')
    .addOption(choiceOption('--format <format>', 'the list as', ['text', 'json']))
    .allowExcessArguments()
    .action(async ({ format }: { format: 'text' | 'json' }, { args }: Command) => {
      if (args.length > 0) throw unknownCommand(history, args[0]);
      (await actions()).list(format);
    });

  history
    .command('show')
    .description("print a match's summary")
    .argument('<id>', ID_OR_LAST)
    .addOption(formatOption())
    .action(async (id: string, { format }: ShowOptions) => (await actions()).show(id, format));

  history
    .command('latest')
    .description('print the latest table of each game')
    .argument('[game...]', 'only these games')
    .addOption(roundsOption('only finished matches of this many rounds'))
    .addOption(choiceOption('--format <format>', 'the tables as', ['text', 'markdown']))
    .action(async (games: string[], options: LatestOptions) =>
      (await actions()).latest(games, options),
    );

  history
    .command('resume')
    .description('go on with an unfinished match')
    .argument('<id>', ID_OR_LAST)
    .addOption(formatOption())
    .addOption(plainOption())
    .action(async (id: string, options: ShowOptions) =>
      (await actions()).resume(id, options, showScreens),
    );

  history
    .command('remove')
    .description('delete a match')
    .argument('<id>', "a match's id")
    .action(async (id: string) => (await actions()).remove(id));
}
