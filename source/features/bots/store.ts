import { basename, join } from 'node:path';
import { existsSync } from 'node:fs';
import { ignoringErrors } from '#domain/errors.js';
import { userFolder } from '#platform/files.js';
import { kindOf } from '#platform/paths.js';
import { botOf, botsIn, foldersIn, isPython, scriptIn } from './bot-files.js';
import { fileBot, type Bot, type BotOptions } from './bot.js';
import { parseBotFile, withEntry } from './model/conventions.js';
import { playersIn } from './model/recognize.js';

/** The user's own bots. Listing them runs none. */
export class BotFolder {
  readonly folder = userFolder('bots');

  /** Files, the players in a file of several, and folders. What cannot be read hides no other. */
  names(): string[] {
    const files = ignoringErrors(() => botsIn(this.folder)) ?? [];
    const folders = ignoringErrors(() => foldersIn(this.folder)) ?? [];
    return [
      ...files.flatMap((file) => {
        const entries = isPython(file) ? playersIn(scriptIn(file)) : [];
        return entries.length > 0 ? entries.map((entry) => withEntry(file, entry)) : file;
      }),
      ...folders.filter((folder) => ignoringErrors(() => botOf(folder))),
    ].map((path) => basename(path));
  }

  open(name: string, options: BotOptions): Promise<Bot> {
    const { path, entry } = parseBotFile(join(this.folder, name), existsSync);
    const file = kindOf(path) === 'folder' ? botOf(path) : undefined;
    return fileBot({ path: file ?? path, entry }, options, name);
  }
}
