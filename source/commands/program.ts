import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../domain/errors.js';
import { ClosedPipe, print, tell, writeMessage } from '../platform/output.js';
import { addPongCommands } from './pong/index.js';
import { addRulesCommands } from './rules/index.js';
import type { ShowScreens } from './screens.js';
import { addSolveCommand } from './solve.js';

function createProgram(showScreens: ShowScreens): Command {
  const program = new Command('throwdown')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: writeMessage })
    .action(() => showScreens({ screen: 'menu' }));
  addSolveCommand(program);
  addRulesCommands(program);
  addPongCommands(program, showScreens);
  return program;
}

/** Runs one command line. Exit status: 0 done, 1 a check found problems, 2 unusable input. */
export async function runCommand(args: string[], showScreens: ShowScreens): Promise<void> {
  try {
    await createProgram(showScreens).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof ClosedPipe) return;
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (error instanceof InputError) {
      tell(`throwdown: ${error.message}`);
      process.exitCode = 2;
    } else throw error;
  }
}
