import { LIMITS } from '#domain/limits.js';
import { FORMAT_IDS } from '#report/formats.js';
import type { Command } from '#platform/command.js';
import type { ShowScreens } from '#ui/routes.js';
import { plainOption, type ShowOptions } from '#features/play/commands/index.js';
import type { LatestOptions } from './actions.js';

const ID_OR_LAST = "a match's id, or last for the one most recently played";

export function addHistoryCommands(program: Command, showScreens: ShowScreens): void {
  const actions = () => import('./actions.js');
  const history = program
    .command('history')
    .description('list, show, resume and remove saved matches')
    .examples(
      'history                            every match, and your lifetime results',
      'history show last --format svg     the last summary as a picture',
      'history latest --format markdown   the latest table of each game',
      'history latest rps --rounds 100    the latest full match of one game',
      'history resume last                go on where you left off',
    );

  history
    .command('list', { isDefault: true })
    .description('list the matches, newest first, and sum them up')
    .formatOption()
    .allowExcessArguments()
    .action(async ({ format }: { format: 'text' | 'json' }, { args }: Command) => {
      if (args.length > 0) throw history.unknownCommandError(args[0]);
      (await actions()).list(format);
    });

  history
    .command('show')
    .description("print a match's summary")
    .argument('<id>', ID_OR_LAST)
    .formatOption(FORMAT_IDS)
    .action(async (id: string, { format }: ShowOptions) => (await actions()).show(id, format));

  history
    .command('latest')
    .description('print the latest table of each game')
    .argument('[game...]', 'only these games')
    .countOption('--rounds', 'only finished matches of this many rounds', LIMITS.rounds)
    .formatOption(['text', 'markdown'])
    .action(async (games: string[], options: LatestOptions) =>
      (await actions()).latest(games, options),
    );

  history
    .command('resume')
    .description('go on with an unfinished match')
    .argument('<id>', ID_OR_LAST)
    .formatOption(FORMAT_IDS)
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
