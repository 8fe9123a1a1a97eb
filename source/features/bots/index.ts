export type { Bot } from './bot.js';
export type { BotPlayer } from './bot-player.js';
export {
  playerInfoOf,
  findPlayer,
  findPlayers,
  isBot,
  playerName,
  notesOn,
  playerFor,
  type PlayerSource,
} from './find.js';
export { BotFolder } from './store.js';
