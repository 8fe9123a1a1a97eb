import { Option, type Command } from 'commander';
import type { ShowScreens } from '#ui/routes.js';
import { matchOptions, plainOption, playerOption, type PlayOptions } from './options.js';
import type { SimulateOptions } from './simulate.js';

export { formatOption, plainOption, roundsOption, type ShowOptions } from './options.js';

const PLAY_EXAMPLES = `
Examples:
  throwdown play rps                              100 rounds, a key a throw
  throwdown play rpskl --thinker learner          against an opponent that learns
  throwdown play rps --best-of 3                  a quick one
  throwdown play rps --two-players --names Al,Bo  against the person beside you
  throwdown play ./my-game.csv --rounds 10        a game of your own
  throwdown play rps --format json < throws.txt   a throw a line, from a file`;

const SIMULATE_EXAMPLES = `
Examples:
  throwdown simulate rpsfw --thinker learner --rounds 1000
  throwdown simulate rps --thinker my-bot.py --against learner
  throwdown simulate rps --seed 7 --format svg > table.svg`;

function addMatchCommand(program: Command, name: string): Command {
  const command = program
    .command(name)
    .argument('<game>', "a game's id or the path of a rule file");
  for (const option of matchOptions()) command.addOption(option);
  return command;
}

export function addMatchCommands(program: Command, showScreens: ShowScreens): void {
  addMatchCommand(program, 'play')
    .description('play a gesture game against the computer, or against each other')
    .addOption(new Option('--two-players', 'two people at one keyboard').conflicts('thinker'))
    .option('--names <a,b>', 'what the two people are called')
    .addOption(plainOption())
    .addHelpText('after', PLAY_EXAMPLES)
    .action(async (game: string, options: PlayOptions) => {
      const { play } = await import('./play.js');
      await play(game, options, showScreens);
    });

  addMatchCommand(program, 'simulate')
    .description('let two Thinkers or programs play each other')
    .addOption(playerOption('--against', 'how the Friend plays', 'uniform'))
    .addHelpText('after', SIMULATE_EXAMPLES)
    .action(async (game: string, options: SimulateOptions) => {
      const { simulate } = await import('./simulate.js');
      await simulate(game, options);
    });
}
