import type { CopyResult } from '../platform/clipboard.js';
import type { Stores } from '../platform/stores.js';

/** All that screens need from the machine. They are handed it, so a test can hand them another. */
export interface Services extends Stores {
  readonly freshSeed: () => number;
  readonly copy: (text: string) => Promise<CopyResult>;
  /** Returns the path of the new file. */
  readonly save: (name: string, extension: string, text: string) => string;
}
