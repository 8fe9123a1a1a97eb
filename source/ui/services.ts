import type { GameKeeper } from '../domain/keeper/keeper.js';
import type { CopyResult } from '../platform/clipboard.js';
import type { FeedbackStore } from '../platform/feedback.js';
import type { MatchStore } from '../platform/matches/store.js';

/** All that screens need from the machine. They are handed it, so a test can hand them another. */
export interface Services {
  readonly keeper: GameKeeper;
  readonly matches: MatchStore;
  readonly feedback: FeedbackStore;
  readonly freshSeed: () => number;
  readonly copy: (text: string) => Promise<CopyResult>;
  /** Returns the path of the new file. */
  readonly save: (name: string, extension: string, text: string) => string;
}
