export type { Bot } from './bot.js';
export {
  entrantOf,
  findContestant,
  findContestants,
  isBot,
  nameOf,
  notesOn,
  playerFor,
  type Contestant,
} from './find.js';
export { BotFolder } from './store.js';
