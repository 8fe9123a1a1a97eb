/** Past any of these the answer is a quick refusal that names it. */
export const LIMITS = {
  gestures: 255,
  nameLength: 40,
  phraseLength: 200,
  points: 10_000,
  ruleFileBytes: 4 * 1024 * 1024,
  plays: 32,
  cups: 200,
  rounds: 1_000_000,
  /** In a match that keeps every throw. Ties count here, and not as rounds. */
  throws: 3_000_000,
  /** In a tournament. */
  players: 500,
  matches: 100_000,
  seed: 2 ** 32 - 1,
} as const;

export const DEFAULT_ROUNDS = 100;
export const DEFAULT_THROWS = 1000;
export const DEFAULT_MATCHES = 10;
export const DEFAULT_CUPS = 3;
