import type { PongGame } from '#domain/pong/game.js';

export const METHODS = ['main', 'getGames'] as const;

export type Method = (typeof METHODS)[number];

export interface Assignment {
  readonly rules: PongGame;
  /** Smallest first. */
  readonly cups: readonly number[];
  /** The seconds that one run may take. */
  readonly timeout: number;
  readonly lenient: boolean;
  /** The mark for passing every run. Without it, each run is worth a point. */
  readonly points?: number;
  /** Shell commands for each submission's folder, instead of Java. `{cups}` in `run` stands for the number. */
  readonly run?: string;
  readonly build?: string;
  /** Of a Java class. The default is both. */
  readonly only?: Method;
}

export const MOST_POINTS = 10_000;
export const DEFAULT_TIMEOUT = 10;
/** A compiler gets this many times as long as a run. */
export const BUILD_TIME = 6;

/** Each cup more makes ten times as many games, and this many make 200,000. */
export const MOST_USUAL_CUPS = 6;

/** From 0 cups up, as the screens set it. */
export const javaAssignment = (rules: PongGame, mostCups: number): Assignment => ({
  rules,
  cups: Array.from({ length: mostCups + 1 }, (_, cups) => cups),
  timeout: DEFAULT_TIMEOUT,
  lenient: false,
});

/** A teacher's own command has no method. */
export const methodsOf = ({ run, only }: Assignment): readonly (Method | undefined)[] =>
  run !== undefined ? [undefined] : only ? [only] : METHODS;
