import { InputError } from '#domain/errors.js';
import { canShowScreens, ClosedPipe, tell } from '#platform/output.js';
import type { ShowScreens } from './opening.js';

/** Runs one command line. Exit status: 0 done, 1 a check found problems, 2 unusable input. */
export async function runCommand(args: string[], showScreens: ShowScreens): Promise<void> {
  try {
    // With nothing to parse, the menu need not wait for a parser.
    if (args.length === 0 && canShowScreens()) await showScreens({ screen: 'menu' });
    else await (await import('./commands.js')).runProgram(args, showScreens);
  } catch (error) {
    if (error instanceof ClosedPipe) return;
    if (!(error instanceof InputError)) throw error;
    tell(`throwdown: ${error.message}`);
    process.exitCode = 2;
  }
}
