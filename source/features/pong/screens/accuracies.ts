// The accuracies that the odds page sets, and that the replay and the scorekeeper use.
import { useMemo } from 'react';
import type { PongGame, Team } from '#domain/pong/game.js';
import { DEFAULT_ACCURACY, shotsOf, type Accuracies } from '#domain/pong/shots.js';
import { useShell } from '#ui/context.js';
import { Odds } from '../model/odds.js';

/** Some shots of some teams, which are shown and changed together. */
export interface Shots {
  readonly teams: readonly Team[];
  readonly shots: readonly string[];
}

export const hasOdds = (rules: PongGame) => shotsOf(rules).length > 0;

/** By the accuracies that were last set, unless others are given. */
export function useOdds(rules: PongGame, given?: Accuracies): Odds {
  const { pong } = useShell().services;
  const accuracies = given ?? pong.accuracies;
  return useMemo(() => new Odds(rules, accuracies), [rules, accuracies]);
}

/** A shot that is not named has the default accuracy. */
export const accuracyOf = (accuracies: Accuracies, team: Team, shot: string) =>
  accuracies[team].get(shot) ?? DEFAULT_ACCURACY;

export function meanAccuracy(accuracies: Accuracies, { teams, shots }: Shots): number {
  const all = teams.flatMap((team) => shots.map((shot) => accuracyOf(accuracies, team, shot)));
  return all.reduce((sum, each) => sum + each) / all.length;
}

/** Each of the shots gets a new percentage, from its old one, clamped to 0 and 100. */
export function adjusted(
  accuracies: Accuracies,
  { teams, shots }: Shots,
  change: (percent: number) => number,
): Accuracies {
  const adjustedFor = (team: Team) => {
    const accuracy = new Map(accuracies[team]);
    for (const shot of teams.includes(team) ? shots : []) {
      const percent = change(Math.round(100 * accuracyOf(accuracies, team, shot)));
      accuracy.set(shot, Math.max(0, Math.min(100, percent)) / 100);
    }
    return accuracy;
  };
  return { 1: adjustedFor(1), 2: adjustedFor(2) };
}
