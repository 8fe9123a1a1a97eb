// Where a design goes from the editor: into a match, into the menu, or aside for later.
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import { counted, printable } from '#domain/words.js';
import { fieldOf } from '#ui/components/field.js';
import { isUntitled, named, numbered } from '../model/naming.js';
import { after } from '../model/undo.js';
import { ask, update } from './edits.js';
import { isUnsaved, type Context } from './state.js';

/** A guess for a marked pair must not be taken for the rule. */
export function mendedGame({ state }: Context): GestureGame {
  const { game, marks } = state.steps.present;
  if (marks.length === 0) return game;
  throw new InputError(`First choose who wins in the ${counted(marks.length, 'pair')} marked "?".`);
}

export function play(context: Context): void {
  const game = mendedGame(context);
  const refusal = whyUnplayable(game);
  if (refusal) throw new InputError(refusal);
  context.shell.open({ screen: 'welcome', game });
}

/** `then` follows only if the game was saved. */
export async function save(context: Context, then?: () => void): Promise<void> {
  const game = mendedGame(context);
  if (!isUntitled(game)) return saveAs(context, game, then);
  ask(context, {
    question: 'What is the game called?',
    field: fieldOf(''),
    accept: (name, now) => saveAs(now, named(game, { name }, now.shell.services.keeper), then),
  });
}

async function saveAs(context: Context, game: GestureGame, then?: () => void): Promise<void> {
  const { state, shell } = context;
  const { keeper, workshop } = shell.services;
  const { fileInTheWay, saveGame } = await workshop.ruleFiles();

  function write(saved: GestureGame, replaces = false): void {
    // The keeper may still list a file that has since been deleted.
    const force = replaces || fileInTheWay(saved.id, keeper) === undefined;
    const path = saveGame(saved, keeper, { force });
    const { present } = state.steps;
    const stored = saved === present.game ? present : { ...present, game: saved };
    update(context, { steps: after(state.steps, stored), stored, isInMenu: true });
    then?.();
    shell.notify(`${saved.name} is in the menu, saved as ${printable(path)}`);
  }

  function askBeforeReplacing(file: string): void {
    const beside = numbered(game, (id) => fileInTheWay(id, keeper) !== undefined);
    const replace = { label: 'Replace it', shortcut: 'r', run: () => write(game, true) };
    const label = `Keep both: save as ${beside.name}`;
    const keepBoth = { label, shortcut: 'b', run: () => write(beside) };
    // Enter replaces only the game that is being edited, and never one that merely has its id.
    const isEdited = state.isInMenu && state.stored?.game.id === game.id;
    shell.ask({
      title: `You already have a game "${game.id}"`,
      text: printable(file),
      choices: [
        ...(isEdited ? [replace, keepBoth] : [keepBoth, replace]),
        { label: 'Do not save' },
      ],
    });
  }

  const file = fileInTheWay(game.id, keeper);
  if (file === undefined) write(game);
  else if (state.isInMenu && !isUnsaved(state))
    shell.notify('Nothing has changed since it was saved.');
  else askBeforeReplacing(file);
}

export function close(context: Context): void {
  const { state, shell } = context;
  const { workshop } = shell.services;
  function leave(): void {
    workshop.close(state.id);
    shell.back();
  }
  function keepForLater(): void {
    const trouble = workshop.keep(state.id, state.steps.present);
    if (trouble) throw new InputError(trouble);
    leave();
  }
  function discard(): void {
    workshop.discard(state.id);
    shell.back();
  }
  if (!isUnsaved(state)) return leave();
  shell.ask({
    title: `${state.steps.present.game.name} is not saved`,
    choices: [
      { label: 'Keep it in the workshop for later', run: keepForLater },
      { label: 'Save it, and put it in the menu', shortcut: 's', run: () => save(context, leave) },
      { label: 'Discard the changes', run: discard },
    ],
  });
}

/** Goes on with unsaved work on the same game, in place of the game as it was opened. */
export function resumeEarlier({ state: { earlier }, shell }: Context): void {
  if (earlier) shell.replace({ screen: 'editor', unsaved: earlier.id });
}
