import type { Command } from '#platform/command.js';
import type { BalanceOptions, SolveOptions } from './actions.js';

const actions = () => import('./actions.js');

export function addSolverCommands(program: Command): void {
  program
    .command('solve')
    .description("work out a gesture game's exact best play, and whether it is fair and balanced")
    .gameArgument()
    .formatOption()
    .option('--exact', 'print the fractions in the text however long they are')
    .readingOptions()
    .examples(
      'solve rpsfw                  how often to throw fire',
      'solve ./my-game.csv          is my own game balanced?',
      'solve rps101 --format json   exact fractions, for a script',
    )
    .action(async (game: string, options: SolveOptions) =>
      (await actions()).solveGame(game, options),
    );

  program
    .command('balance')
    .description('suggest the smallest changes that make a gesture game balanced, or fair')
    .gameArgument()
    .formatOption()
    .readingOptions()
    .examples(
      'balance rpsfw                the points that would make it fair',
      'balance ./my-game.csv        how to make every gesture worth throwing',
    )
    .action(async (game: string, options: BalanceOptions) =>
      (await actions()).balanceGame(game, options),
    );
}
