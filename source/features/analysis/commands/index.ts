import type { Command } from 'commander';
import { textOrJsonOption } from '#platform/arguments.js';
import type { BalanceOptions, SolveOptions } from './actions.js';

const GAME = "a game's id or the path of a rule file";

const SOLVE_EXAMPLES = `
Examples:
  throwdown solve rpsfw                  how often to throw fire
  throwdown solve ./my-game.csv          is my own game balanced?
  throwdown solve rps101 --format json   exact fractions, for a script`;

const BALANCE_EXAMPLES = `
Examples:
  throwdown balance rpsfw                the points that would make it fair
  throwdown balance ./my-game.csv        how to make every gesture worth throwing`;

const actions = () => import('./actions.js');

export function addSolverCommands(program: Command): void {
  program
    .command('solve')
    .description("work out a gesture game's exact best play, and whether it is fair and balanced")
    .argument('<game>', GAME)
    .addOption(textOrJsonOption())
    .option('--exact', 'print the fractions in the text however long they are')
    .addHelpText('after', SOLVE_EXAMPLES)
    .action(async (game: string, options: SolveOptions) =>
      (await actions()).solveGame(game, options),
    );

  program
    .command('balance')
    .description('suggest the smallest changes that make a gesture game balanced, or fair')
    .argument('<game>', GAME)
    .addOption(textOrJsonOption())
    .addHelpText('after', BALANCE_EXAMPLES)
    .action(async (game: string, options: BalanceOptions) =>
      (await actions()).balanceGame(game, options),
    );
}
