import { basename, join } from 'node:path';
import { ignoringErrors } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { userFolder } from '#platform/files.js';
import { fileBot, type Bot } from './bot.js';
import { botsIn } from './find.js';

/** The user's own bots. Listing them runs none. */
export class BotFolder {
  readonly folder = userFolder('bots');

  /** A folder that cannot be read must not keep anybody from playing. */
  names(): string[] {
    return ignoringErrors(() => botsIn(this.folder).map((path) => basename(path))) ?? [];
  }

  open(name: string, game: GestureGame): Promise<Bot> {
    return fileBot(join(this.folder, name), { game });
  }
}
