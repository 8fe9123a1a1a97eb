import { GameKeeper as Keeper } from '../domain/keeper/keeper.js';
import { builtInSources } from '../platform/games.js';

export { parseRules } from '../domain/keeper/parse-rules.js';
export { RulesError } from '../domain/keeper/problems.js';

export class GameKeeper extends Keeper {
  /** The games that come with throwdown. The user's own are left out. */
  static builtIn(): GameKeeper {
    return new GameKeeper(builtInSources());
  }
}
