import type { About } from '../about.js';
import type { Outcome } from '../gestures/game.js';
import type { PongGame } from '../pong/game.js';
import { type Cycle, outcomeInCycle } from './cycle.js';
import type { Game } from './game.js';
import { idFromFileName, UNNAMED } from './ids.js';
import { assignKeys } from './keys.js';

type Pairs = Record<string, string[] | Record<string, string | null>>;
interface Written extends Partial<About> {
  gestures?: (string | { name: string; key?: string; plural?: boolean })[];
  cycle?: Cycle;
  matrix?: Outcome[][];
  beats?: Pairs;
  ties?: Pairs;
  overshoot?: PongGame['overshoot'];
  plays?: { code: string; opponentLoses?: number; throwerLoses?: number }[];
}

export function parseRules(text: string, { file = UNNAMED }: { file?: string } = {}): Game {
  const written = JSON.parse(text) as Written;
  const { id = idFromFileName(file), name = id, description = '', menu = {}, cycle } = written;
  const about = { id, name, description, menu };
  if (written.plays) {
    const plays = written.plays.map((play) => ({ opponentLoses: 0, throwerLoses: 0, ...play }));
    return { ...about, kind: 'pong', gestures: [], overshoot: written.overshoot ?? 'void', plays };
  }
  const entries = (written.gestures ?? []).map((it) =>
    typeof it === 'string' ? { name: it } : it,
  );
  const gestures = entries.map((entry) => entry.name);
  const matrix =
    written.matrix ??
    gestures.map((_, a) =>
      gestures.map((_, b) => (cycle ? outcomeInCycle(cycle, gestures.length, a, b) : 0)),
    );
  const verbs = gestures.map(() => gestures.map((): string | undefined => undefined));
  for (const pairs of [written.beats, written.ties]) {
    for (const [subject, others] of Object.entries(pairs ?? {})) {
      for (const other of Array.isArray(others) ? others : Object.keys(others)) {
        const [a, b] = [gestures.indexOf(subject), gestures.indexOf(other)];
        if (pairs === written.beats) [matrix[a][b], matrix[b][a]] = [1, -1];
        if (!Array.isArray(others)) verbs[a][b] = others[other] ?? undefined;
      }
    }
  }
  const keys = assignKeys(
    gestures,
    entries.map((entry) => entry.key),
  );
  const plural = entries.map((entry) => entry.plural ?? false);
  return { ...about, kind: 'gestures', gestures, keys, plural, matrix, verbs };
}
