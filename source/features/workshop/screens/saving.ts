// Playing, saving and closing a design.
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import { counted, printable } from '#domain/words.js';
import type { Choice } from '#ui/routes.js';
import { isUntitled, named, numbered } from '../model/naming.js';
import { originOf } from '../origin.js';
import type { SavedFile } from '../rule-files.js';
import { ask, update } from './edits.js';
import { isUnsaved, type Context } from './state.js';

/** A guess for a marked pair must not be taken for the rule. */
export function resolvedGame({ state }: Context): GestureGame {
  const { game, marks } = state.versions.present;
  if (marks.length === 0) return game;
  throw new InputError(`First choose who wins in the ${counted(marks.length, 'pair')} marked "?".`);
}

export function play(context: Context): void {
  const game = resolvedGame(context);
  const refusal = whyUnplayable(game);
  if (refusal) throw new InputError(refusal);
  context.shell.open({ screen: 'welcome', game });
}

/** `then` follows only if the game was saved. */
export async function save(context: Context, then?: () => void): Promise<void> {
  const game = resolvedGame(context);
  if (!isUntitled(game)) return saveAs(context, game, then);
  const { keeper } = context.shell.services;
  ask(context, 'Save', { question: 'What is the game called?' }, (name) =>
    saveAs(context, named(game, { name }, keeper), then),
  );
}

async function saveAs(context: Context, game: GestureGame, then?: () => void): Promise<void> {
  const { state, shell } = context;
  const { keeper, workshop } = shell.services;
  const { isTaken, pathOf, savedFile, saveUnlessChanged } = await workshop.ruleFiles();
  const own = state.origin?.id === game.id ? state.origin : undefined;

  function write(saved: GestureGame, expected?: SavedFile): void {
    const found = saveUnlessChanged(saved, keeper, expected);
    if (found) return askBeforeReplacing(saved, found);
    const { present } = state.versions;
    const stored = saved === present.game ? present : { ...present, game: saved };
    const origin = originOf(saved.id, keeper);
    update(context, { type: 'saved', design: stored, origin });
    then?.();
    shell.notify(`${saved.name} is under More games, saved as ${printable(pathOf(saved.id))}`);
  }

  function askBeforeReplacing(saved: GestureGame, found: SavedFile): void {
    const beside = numbered(game, (id) => isTaken(id, keeper));
    const replace = { label: 'Replace it', run: () => write(saved, found) };
    const label = `Keep both: save as ${beside.name}`;
    const keepBoth = { label, run: () => write(beside) };
    const offer = (title: string, ...choices: Choice[]) =>
      shell.ask({
        title,
        text: printable(found.file),
        choices: [...choices, { label: 'Do not save' }],
      });
    // Enter takes the first choice, which never loses a game.
    if (own?.id !== saved.id) offer(`You already have a game "${saved.id}"`, keepBoth, replace);
    else if (own.hash === found.origin?.hash)
      offer(`Replace this file with ${saved.id}.json?`, replace, keepBoth);
    else offer('The game was changed elsewhere since you opened it', keepBoth, replace);
  }

  const isSaved = own && !isUnsaved(state) && savedFile(own.id, keeper)?.origin?.hash === own.hash;
  if (isSaved) shell.notify('Nothing has changed since it was saved.');
  else write(game, own && { file: pathOf(own.id), origin: own });
}

export function close(context: Context): void {
  const { state, shell } = context;
  const { autosave } = state;
  function leave(): void {
    autosave.close();
    shell.back();
  }
  function keepForLater(): void {
    autosave.flush();
    if (autosave.failure) throw new InputError(`It cannot be kept: ${autosave.failure}.`);
    leave();
  }
  function discard(): void {
    autosave.discard();
    shell.back();
  }
  if (!isUnsaved(state)) return leave();
  shell.ask({
    title: `${state.versions.present.game.name} is not saved`,
    choices: [
      { label: 'Keep it in the workshop for later', run: keepForLater },
      { label: 'Save it, and put it in the menu', run: () => save(context, leave) },
      { label: 'Discard the changes', run: discard },
    ],
  });
}
