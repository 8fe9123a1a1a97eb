// A design's name and id. The id is never a built-in game's, as the two would share results.
import { shortName, type About } from '#domain/about.js';
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { idFromFileName } from '#domain/keeper/ids.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { tidy } from '#domain/keeper/text.js';
import { checked } from './checked.js';

export const UNTITLED: About = { id: 'untitled', name: 'Untitled', description: '', menu: {} };

/** Leaves room in an id for "my-" before it and a number after it. */
const MAX_STEM_LENGTH = 56;

interface Naming {
  readonly name: string;
  readonly description?: string;
  /** Without one, a new name makes a new id. */
  readonly id?: string;
}

export const isUntitled = ({ name }: About): boolean => name === UNTITLED.name;

/** The game itself, or a renamed copy if its id is a built-in game's. */
export function ownCopy(game: GestureGame, keeper: GameKeeper): GestureGame {
  if (!keeper.isBuiltIn(game.id)) return game;
  return { ...game, id: `my-${game.id}`, name: `My ${shortName(game)}`, menu: {} };
}

export function named(game: GestureGame, naming: Naming, keeper: GameKeeper): GestureGame {
  const name = tidy(naming.name);
  if (name === '') throw new InputError('A game needs a name.');
  const id = naming.id?.trim() || (name === game.name ? game.id : idFor(name, keeper));
  if (keeper.isBuiltIn(id)) throw new InputError(`"${id}" is a built-in game. Choose another id.`);
  const description = tidy(naming.description ?? game.description);
  if (id === game.id && name === game.name && description === game.description) return game;
  // A label would go on showing the old name in the menu.
  const menu = { ...game.menu };
  if (name !== game.name) delete menu.label;
  return checked({ ...game, id, name, description, menu });
}

function idFor(name: string, keeper: GameKeeper): string {
  const id = idFromFileName(name.replace(/[./\\]/g, ' ')).slice(0, MAX_STEM_LENGTH);
  return keeper.isBuiltIn(id) ? `my-${id}` : id;
}

/** "Elements 2" for "Elements": the first number whose id is free. */
export function numbered(game: GestureGame, isTaken: (id: string) => boolean): GestureGame {
  const stem = game.id.slice(0, MAX_STEM_LENGTH);
  let number = 2;
  while (isTaken(`${stem}-${number}`)) number++;
  const name = `${shortName(game)} ${number}`;
  return checked({ ...game, id: `${stem}-${number}`, name, menu: {} });
}
