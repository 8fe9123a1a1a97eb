import { CommanderError } from 'commander';
import { printable } from '#domain/words.js';
import { Command } from '#platform/command.js';
import { canShowScreens, print, tell, writeMessage } from '#platform/output.js';
import type { Route, ShowScreens } from '#ui/routes.js';
import { addSolverCommands } from '#features/analysis/commands/index.js';
import { addFeedbackCommand } from '#features/feedback/commands/index.js';
import { addRulesCommands } from '#features/games/commands/index.js';
import { addGradingCommands } from '#features/grading/commands/index.js';
import { addHistoryCommands } from '#features/history/commands/index.js';
import { addMatchCommands } from '#features/play/commands/index.js';
import { addPongCommands } from '#features/pong/commands/index.js';
import { addTournamentCommands } from '#features/tournament/commands/index.js';
import { addWorkshopCommand } from '#features/workshop/commands/index.js';
import { description, version } from '../../package.json';

type Show = (opening: Route, ascii: boolean) => Promise<void>;

const EXAMPLES = `
Examples:
  throwdown                             open the menu
  throwdown play rps                    100 rounds of Rock, Paper, Scissors
  throwdown solve rpsfw                 the exact best play
  throwdown rules add my-game.csv       install a game of your own
  throwdown pong list 3                 every game of Party Pong with 3 cups
  throwdown pong verify 3 output.txt    check a listing
  throwdown play --help                 more on one command`;

const NO_SCREENS = `
The menu needs a terminal that can draw screens. To play line by line:
  throwdown play rps --plain`;

/** Commander's error messages, on one line and in the form of ours. */
function complain(text: string): void {
  const complaint = printable(text.trim().replace('error: ', '').replaceAll('\n', ' '));
  tell(`throwdown: ${complaint} (--help lists what is accepted)`);
}

function createProgram(show: Show): Command {
  const program = new Command('throwdown')
    .description(description)
    .version(version)
    .option('--ascii', 'draw with ASCII alone')
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: writeMessage, outputError: complain })
    .addHelpText('after', EXAMPLES);
  const showScreens: ShowScreens = (opening) => show(opening, 'ascii' in program.opts());

  addMatchCommands(program, showScreens);
  addSolverCommands(program);
  addRulesCommands(program);
  addWorkshopCommand(program, showScreens);
  addPongCommands(program, showScreens);
  addGradingCommands(program);
  addTournamentCommands(program);
  addHistoryCommands(program, showScreens);
  addFeedbackCommand(program);

  // Set last, since commands inherit the settings that stand when they are added.
  program.helpCommand(true).allowExcessArguments();
  return program.action(async () => {
    if (program.args.length > 0) throw program.unknownCommandError(program.args[0]);
    if (canShowScreens()) return showScreens({ screen: 'menu' });
    program.outputHelp({ error: true });
    tell(NO_SCREENS);
    process.exitCode = 2;
  });
}

export async function runProgram(args: string[], show: Show): Promise<void> {
  try {
    await createProgram(show).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its message.
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
