import { parseRules } from '../domain/importer/parse-rules.js';
import { GameKeeper as Keeper } from '../domain/keeper/keeper.js';
import { builtInSources } from '../platform/games.js';

export { parseRules };
export { RulesError } from '../domain/keeper/problems.js';

/** A rule file whose text is fetched when it is needed. */
interface RuleText {
  readonly file: string;
  readonly builtIn: boolean;
  read(): string;
}

export class GameKeeper extends Keeper {
  constructor(texts: readonly RuleText[]) {
    super(
      texts.map((text) => {
        const { file, builtIn } = text;
        return { file, builtIn, load: () => parseRules(text.read(), { file }) };
      }),
    );
  }

  /** The games that come with throwdown. The user's own are left out. */
  static builtIn(): GameKeeper {
    const keeper = new GameKeeper([]);
    for (const source of builtInSources()) keeper.add(source);
    return keeper;
  }
}
