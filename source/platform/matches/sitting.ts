import type { Throw } from '../../domain/gestures/game.js';
import type { Match } from '../../domain/gestures/match.js';
import { endLine, throwLine } from '../../domain/history/match-file.js';
import { Journal } from './journal.js';
import { release } from './locks.js';

/** A claimed match file, open for appending. */
export interface OpenFile {
  readonly id: string;
  readonly descriptor: number;
}

/** One spell of play at a match. Each throw is in the file before anybody is shown it. */
export class Sitting {
  /** Absent until the match has a file. */
  id: string | undefined;
  finished = false;
  private readonly journal: Journal;

  constructor(
    readonly match: Match,
    open: () => OpenFile,
    id?: string,
  ) {
    this.id = id;
    this.journal = new Journal(() => {
      const file = open();
      this.id = file.id;
      return file.descriptor;
    });
  }

  get warning(): string | undefined {
    const { trouble } = this.journal;
    return trouble && `This match is not being saved: ${trouble}.`;
  }

  /** For somebody who leaves with rounds to go. */
  get howToResume(): string | undefined {
    if (this.finished || this.id === undefined || this.warning) return undefined;
    return `The match is saved. To go on: throwdown history resume ${this.id}`;
  }

  play(friend: number): Throw {
    const thrown = this.match.play(friend);
    this.journal.append([throwLine(thrown)]);
    if (this.match.over) this.finish();
    return thrown;
  }

  /** Ends the match for good, even with rounds to go. */
  finish(): void {
    this.finished = true;
    if (this.match.log.length > 0) this.journal.append([endLine(new Date().toISOString())]);
    this.leave();
  }

  /** Lets go of the match, so that any copy of the program can resume it. */
  leave(): void {
    this.journal.close();
    if (this.id !== undefined) release(this.id);
  }
}
