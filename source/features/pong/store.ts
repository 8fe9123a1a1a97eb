import type { Accuracies } from '#domain/pong/shots.js';
import { AutosaveFolder, type Autosave } from '#platform/autosave.js';
import { tell } from '#platform/output.js';
import { readScoresheet, writeScoresheet, type Scoresheet } from './model/scoresheet.js';
import { titleOf } from './report/title.js';

/** The scorekeeper's games, a file each. */
export class PongStore extends AutosaveFolder<Scoresheet> {
  /** Set on the odds page, and used by the replay and the scorekeeper until the program ends. */
  accuracies: Accuracies = { 1: new Map(), 2: new Map() };

  constructor() {
    super('scores', { read: readScoresheet, write: writeScoresheet });
  }

  /** A game that could not be saved exists nowhere else, so it is printed. */
  printUnsaved(unsaved: readonly Autosave<Scoresheet>[]): void {
    for (const { work, failure = '' } of unsaved) {
      if (work)
        tell(`This game of ${titleOf(work.score)} was not saved: ${failure}.\n${work.score.line}`);
    }
  }
}
