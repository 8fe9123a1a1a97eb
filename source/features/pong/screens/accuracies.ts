// The accuracies that the browser carries from screen to screen, and from one house rule to another.
import { useMemo } from 'react';
import type { PongGame, Team } from '#domain/pong/game.js';
import { DEFAULT_ACCURACY, shotsOf, type Accuracies } from '#domain/pong/shots.js';
import { Odds } from '../model/odds.js';
import type { Scorekeeper } from '../model/scorekeeper.js';

/** A shot that is not named has the default accuracy. */
export const UNSET: Accuracies = { 1: new Map(), 2: new Map() };

/** The input of the odds and score screens. */
export interface Matchup {
  readonly score: Scorekeeper;
  readonly accuracies: Accuracies;
  /** Returns the settings to the screen beneath. */
  readonly keep: (cups: number, accuracies: Accuracies) => void;
}

/** Some shots of some teams, which are shown and changed together. */
export interface Shots {
  readonly teams: readonly Team[];
  readonly shots: readonly string[];
}

export const hasOdds = (rules: PongGame) => shotsOf(rules).length > 0;

export const useOdds = (rules: PongGame, accuracies: Accuracies) =>
  useMemo(() => new Odds(rules, accuracies), [rules, accuracies]);

export const accuracyOf = (accuracies: Accuracies, team: Team, shot: string) =>
  accuracies[team].get(shot) ?? DEFAULT_ACCURACY;

export function meanAccuracy(accuracies: Accuracies, { teams, shots }: Shots): number {
  const all = teams.flatMap((team) => shots.map((shot) => accuracyOf(accuracies, team, shot)));
  return all.reduce((sum, each) => sum + each) / all.length;
}

/** Each of the shots moves by so many percentage points, clamped to 0 and 100. */
export function adjusted(
  accuracies: Accuracies,
  { teams, shots }: Shots,
  points: number,
): Accuracies {
  const adjustedFor = (team: Team) => {
    const accuracy = new Map(accuracies[team]);
    for (const shot of teams.includes(team) ? shots : []) {
      const percent = Math.round(100 * accuracyOf(accuracies, team, shot)) + points;
      accuracy.set(shot, Math.max(0, Math.min(100, percent)) / 100);
    }
    return accuracy;
  };
  return { 1: adjustedFor(1), 2: adjustedFor(2) };
}
