import { InputError } from '#domain/errors.js';
import { canShowScreens, ClosedPipe, tell } from '#platform/output.js';
import { prepareForInk } from '#platform/runtime.js';
import type { Route } from '#ui/routes.js';

/** Runs one command line. Exit status: 0 done, 1 a check found problems, 2 unusable input. */
export async function runCommand(args: string[]): Promise<void> {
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

/** React is loaded only here, so that other commands start almost as quickly as Node does. */
async function showScreens(opening: Route, ascii = false): Promise<void> {
  prepareForInk();
  // The rule files are read while another thread compiles Ink's layout engine.
  const screens = import('./show.js');
  const keeper = await (await import('#features/games/index.js')).loadKeeper();
  if (opening.screen === 'menu') keeper.list();
  await (await screens).showScreens(opening, keeper, ascii);
}
