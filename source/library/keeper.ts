import type { Game } from '#domain/keeper/game.js';
import { GameKeeper as Keeper } from '#domain/keeper/keeper.js';
import { builtInSources, type RuleText } from '#features/games/index.js';
import { parseRules as parse } from '#features/importer/model/index.js';

export { RulesError } from '#domain/keeper/problems.js';

// Typed here, because the importer's own declarations lead to zod, which callers do not have.
/** Reads a rule file of any shape. Throws a RulesError unless the text gives exactly one game. */
export const parseRules: (text: string, options?: { readonly file?: string }) => Game = parse;

export class GameKeeper extends Keeper {
  constructor(texts: readonly RuleText[]) {
    const load = (text: RuleText) => parseRules(text.read(), { file: text.file });
    super(
      texts.map((text) => ({ file: text.file, builtIn: text.builtIn, load: () => load(text) })),
    );
  }

  /** The games that come with throwdown. The user's own are left out. */
  static builtIn(): GameKeeper {
    const keeper = new GameKeeper([]);
    for (const source of builtInSources()) keeper.add(source);
    return keeper;
  }
}
