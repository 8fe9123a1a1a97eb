import { Option } from 'commander';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { DEFAULT_ROUNDS, LIMITS } from '#domain/limits.js';
import { FORMAT_IDS } from '#report/formats.js';
import type { Command } from '#platform/command.js';
import type { ShowScreens } from '#ui/routes.js';
import { parseBestOf, type PlayOptions } from './options.js';
import type { SimulateOptions } from './simulate.js';

export type { ShowOptions } from './options.js';

export const plainOption = () => new Option('--plain', 'play line by line, even on a terminal');

const playerOption = (flag: string, what: string, fallback: string) =>
  new Option(
    `${flag} <player>`,
    `${what}: ${MAIN_THINKER_IDS.join(', ')}, mystery, an animal of the ladder, a bot's path or run:COMMAND`,
  ).default(fallback, fallback);

function addMatchCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .gameArgument()
    .countOption(
      '--rounds',
      `rounds to play; a tie is thrown again (default: ${DEFAULT_ROUNDS})`,
      LIMITS.rounds,
    )
    .countOption('--first-to', 'play until a side has n points', LIMITS.rounds)
    .option('--best-of <n>', 'play until a side has won most of n rounds; n is odd', parseBestOf)
    .addOption(playerOption('--thinker', 'how the Computer plays', 'equilibrium'))
    .botTimeoutOption()
    .seedOption('a match')
    .formatOption(FORMAT_IDS);
}

export function addMatchCommands(program: Command, showScreens: ShowScreens): void {
  addMatchCommand(program, 'play')
    .description('play a gesture game against the computer, or against each other')
    .addOption(new Option('--two-players', 'two people at one keyboard').conflicts('thinker'))
    .option('--names <a,b>', 'what the two people are called')
    .addOption(plainOption())
    .examples(
      'play rps                              100 rounds, a key a throw',
      'play rpskl --thinker learner          against an opponent that learns',
      'play rps --best-of 3                  a quick one',
      'play rps --two-players --names Al,Bo  against the person beside you',
      'play ./my-game.csv --rounds 10        a game of your own',
      'play rps --format json < throws.txt   a throw a line, from a file',
    )
    .action(async (game: string, options: PlayOptions) => {
      const { play } = await import('./play.js');
      await play(game, options, showScreens);
    });

  addMatchCommand(program, 'simulate')
    .description('let two Thinkers or bots play each other')
    .addOption(playerOption('--against', 'how the Friend plays', 'uniform'))
    .examples(
      'simulate rpsfw --thinker learner --rounds 1000',
      'simulate rps --thinker my-bot.py --against learner',
      'simulate rps --seed 7 --format svg > table.svg',
    )
    .action(async (game: string, options: SimulateOptions) => {
      const { simulate } = await import('./simulate.js');
      await simulate(game, options);
    });
}
