import { ignoringErrors } from '#domain/errors.js';
import type { Accuracies } from '#domain/pong/shots.js';
import { AutosaveFolder, type Autosave, type Waiting } from '#platform/autosave.js';
import { tell } from '#platform/output.js';
import {
  isUnfinished,
  readScoresheet,
  writeScoresheet,
  type Scoresheet,
} from './model/scoresheet.js';
import { titleOf } from './report/title.js';

/** The scorekeeper's games, a file each. */
export class PongStore extends AutosaveFolder<Scoresheet> {
  /** Set on the odds page, and used by the replay and the scorekeeper until the program ends. */
  accuracies: Accuracies = { 1: new Map(), 2: new Map() };

  constructor() {
    super('scores', { read: readScoresheet, write: writeScoresheet });
  }

  unfinished(): Waiting<Scoresheet>[] {
    return this.waiting().filter(isUnfinished);
  }

  /** Only the last finished game is kept, for its line and in case its last play was a slip. */
  dropEarlierResults(): void {
    const [, ...earlier] = this.waiting().filter((sheet) => !isUnfinished(sheet));
    for (const { id } of earlier) ignoringErrors(() => this.resume(id).autosave.discard());
  }

  /** A game that could not be saved exists nowhere else, so it is printed. */
  printUnsaved(unsaved: readonly Autosave<Scoresheet>[]): void {
    for (const { work, failure = '' } of unsaved) {
      if (work)
        tell(`This game of ${titleOf(work.score)} was not saved: ${failure}.\n${work.score.line}`);
    }
  }
}
