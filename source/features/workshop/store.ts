import { AutosaveFolder, type Waiting } from '#platform/autosave.js';
import { readWork, writeWork, type Work } from './model/design-file.js';

/** The workshop's unsaved work: a file for each design. */
export class WorkshopStore extends AutosaveFolder<Work> {
  /** Reading and saving rule files takes the importer, which is loaded only when it is needed. */
  readonly ruleFiles = () => import('./rule-files.js');

  constructor() {
    super('workshop', { read: readWork, write: writeWork });
  }
}

export type Unsaved = Waiting<Work>;
