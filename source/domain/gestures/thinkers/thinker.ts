/** Chooses throws. It learns of the other side's throw only after its own is made. */
export interface Thinker {
  /** An index into the game's gestures; a fresh draw at every call. */
  choose(): number;
  /** What was really thrown. In a replay `mine` need not be what `choose` returned. */
  observe(mine: number, theirs: number): void;
  /** The probability that it gives each gesture for the other side's next throw. */
  forecast?(): readonly number[];
  /** The gesture that its habit calls for next, if it has a habit and that calls for one. */
  planned?(): number | undefined;
}

/**
 * The Thinkers that are offered first. The others are met in the challenge. It is apart from the
 * registry so that a command can name them without loading them.
 */
export const MAIN_THINKER_IDS = ['equilibrium', 'uniform', 'learner'] as const;
