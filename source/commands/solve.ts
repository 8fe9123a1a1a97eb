import type { Command } from 'commander';
import { textOrJsonOption } from './arguments.js';
import type { SolveOptions } from './solve-game.js';

const EXAMPLES = `
Examples:
  throwdown solve rpsfw                  how often to throw fire
  throwdown solve ./my-game.csv          is my own game balanced?
  throwdown solve rps101 --format json   exact fractions, for a script`;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description("work out a gesture game's exact best play, and whether it is fair and balanced")
    .argument('<game>', "a game's id or the path of a rule file")
    .addOption(textOrJsonOption())
    .option('--exact', 'print the fractions in the text however long they are')
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, options: SolveOptions) => {
      const { solveGame } = await import('./solve-game.js');
      await solveGame(game, options);
    });
}
