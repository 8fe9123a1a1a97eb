import type { Game } from '#domain/keeper/game.js';
import { GameKeeper as Keeper } from '#domain/keeper/keeper.js';
import { builtInSources, type RuleText } from '#features/games/index.js';
import { parseRules as parse } from '#features/importer/model/index.js';

export { RulesError } from '#domain/keeper/problems.js';

// Typed here, because the importer's own declarations lead to zod, which callers do not have.
interface ParseOptions {
  /** The file's name: shown in errors, and the game's id and name unless it gives its own. */
  readonly file?: string;
  /** The cells are the damage that the row deals to the column. */
  readonly multipliers?: boolean;
  /** Pairs that the text does not mention are ties. */
  readonly unlisted?: 'tie';
  /** The field or column that lists what each gesture beats. */
  readonly wins?: string;
}

/** Reads a rule file of any shape. Throws a RulesError unless the text gives exactly one game. */
export const parseRules: (text: string, options?: ParseOptions) => Game = parse;

export class GameKeeper extends Keeper {
  constructor(texts: readonly RuleText[]) {
    const load = (text: RuleText) => parse(text.read(), { file: text.file, isInstalled: true });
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
