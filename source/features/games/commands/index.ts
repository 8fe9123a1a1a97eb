import { InputError } from '#domain/errors.js';
import { ID, ID_RULE } from '#domain/keeper/ids.js';
import { quoted } from '#domain/words.js';
import type { Command } from '#platform/command.js';
import type { NewOptions, Options } from './manage.js';
import type { ShowOptions } from './read.js';

const FILE = 'a rule file: JSON, a table, sentences, a README, or JavaScript or Python';

const reading = () => import('./read.js');
const managing = () => import('./manage.js');

function gameId(text: string): string {
  if (ID.test(text)) return text;
  throw new InputError(`An id must be ${ID_RULE}, not ${quoted(text)}.`);
}

export function addRulesCommands(program: Command): void {
  const rules = program
    .command('rules')
    .description('list and show the games, and write, check, add and remove your own')
    .examples('rules list', 'rules show rpskl', 'rules check office.csv', 'rules add office.csv');

  rules
    .command('list')
    .description('list the built-in games and your own')
    .examples('rules list')
    .action(async () => (await reading()).listGames());

  rules
    .command('show')
    .description("show one game's rules in words, or as a rule file, a spreadsheet or a diagram")
    .gameArgument()
    .formatOption(['text', 'json', 'csv', 'svg'])
    .readingOptions()
    .examples(
      'rules show rpskl',
      'rules show office.csv --format json',
      'rules show rpskl --format csv > rpskl.csv',
      'rules show rps7 --format svg > rps7.svg',
    )
    .action(async (game: string, options: ShowOptions) =>
      (await reading()).showGame(game, options),
    );

  rules
    .command('check')
    .description('report every problem in a rule file, or say back what it means')
    .argument('<file>', FILE)
    .readingOptions()
    .examples(
      'rules check office.csv',
      'rules check types.csv --multipliers',
      'rules check game.py --reverse',
    )
    .action(async (file: string, options: Options) => (await managing()).checkFile(file, options));

  rules
    .command('new')
    .description('write ./ID.json, a working game to edit')
    .argument('<id>', 'lower-case letters, digits and hyphens', gameId)
    .option('--like <game>', 'the id or rule file of the game to start from', 'rps')
    .option('--force', 'overwrite the file if it exists')
    .examples('rules new office', 'rules new house-pong --like party-pong')
    .action(async (id: string, options: NewOptions) => (await managing()).newGame(id, options));

  rules
    .command('add')
    .description('check a rule file, convert it and put it in the menu')
    .argument('<file>', FILE)
    .option('--id <id>', "the game's id, instead of the file's own", gameId)
    .option('--force', 'replace your game with the same id')
    .readingOptions()
    .examples('rules add office.csv', 'rules add Sheet1.csv --id office --force')
    .action(async (file: string, options: Options) => (await managing()).addGame(file, options));

  rules
    .command('remove')
    .description('remove one of your games; its saved matches stay')
    .argument('<id>', "the game's id")
    .option('--force', 'do not complain if there is no such game')
    .examples('rules remove office')
    .action(async (id: string, options: Options) => (await managing()).removeGame(id, options));
}
