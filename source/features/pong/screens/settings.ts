// What several of Party Pong's screens let you set, or say.
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { LIMITS } from '#domain/limits.js';
import { effectOf, type PongGame } from '#domain/pong/game.js';
import { captureKeys } from '#ui/capture.js';
import { distanceOf, STEP, stepOf } from '#ui/keys.js';
import type { Setting } from '#ui/parts/settings.js';
import type { Binding, ShellApi } from '#ui/screen.js';
import type { Scorekeeper } from '../model/scorekeeper.js';

const clampCups = (cups: number) => Math.max(0, Math.min(LIMITS.cups, cups));

export const cupsSetting = <State>(cups: number, set: (cups: number) => State): Setting<State> => ({
  label: 'Cups',
  value: String(cups),
  change: (key) => set(clampCups(cups + distanceOf(key))),
  number: { now: cups, most: LIMITS.cups, set },
});

export const cupsKey = <State>(cups: number, set: (cups: number) => State): Binding<State> => ({
  ...STEP,
  does: 'cups',
  about: 'One cup more or fewer',
  update: (_, key) => set(clampCups(cups + stepOf(key))),
});

export const oddsKey = (score: Scorekeeper, names?: readonly string[]) => ({
  keys: ['o'],
  does: 'odds',
  about: 'See the odds, and set the accuracies',
  run: ({ shell }: { shell: ShellApi }) => shell.open({ screen: 'odds', score, names }),
});

export const RANDOM = { keys: ['r'], does: 'random' };

export const pongGames = (keeper: GameKeeper) =>
  keeper.list().filter((game) => game.kind === 'pong');

export function rulesInWords({ description, plays }: PongGame): string[] {
  const effects = plays.map(
    (play) => `${play.code}: ${play.says ? `${play.says}; ` : ''}${effectOf(play)}.`,
  );
  return [description, ...effects].filter(Boolean);
}

export function copyGameKey(rules: PongGame, line: string | undefined) {
  const subject =
    line === undefined
      ? undefined
      : { name: rules.id, formats: ['text' as const], write: () => `${line}\n` };
  return { ...captureKeys(subject).copy, about: 'Copy this game' };
}
