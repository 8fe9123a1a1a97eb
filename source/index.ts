// The library. Importing it loads no React and touches no terminal.
export { GameKeeper, parseRules, RulesError } from './library/keeper.js';
export {
  countGames,
  getGames,
  listGames,
  type OddsOptions,
  oddsOf,
  type PongAccuracy,
  type PongOdds,
  type PongOptions,
} from './library/pong.js';
export { balance, solve, type BalanceAdvice, type SolvedGame } from './library/solver.js';
export { createThinker, type ThinkerId, type ThinkerOptions } from './library/thinkers.js';
export {
  runTournament,
  type OwnPlayer,
  type TournamentOptions,
  type TournamentPlayer,
  type TournamentReport,
} from './library/tournament.js';

export type { GestureGame } from '#domain/gestures/game.js';
export type { Thinker } from '#domain/gestures/thinkers/thinker.js';
export type { Game } from '#domain/keeper/game.js';
export type { PongGame } from '#domain/pong/game.js';
