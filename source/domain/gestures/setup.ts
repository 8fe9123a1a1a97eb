// Who plays a match and on what terms. The referee needs none of this; History and reports do.
import type { GestureGame } from './game.js';
import type { Length, Score, Throw } from './match.js';
import type { ThinkerId } from './thinkers/registry.js';

export type Entrant =
  | { readonly kind: 'thinker'; readonly id: ThinkerId }
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'program'; readonly name: string };

/** All that decides a match, apart from the throws of people and programs. */
export interface Setup {
  readonly game: GestureGame;
  readonly length: Length;
  readonly seed: number;
  /** By side. A lone person is side 1. */
  readonly entrants: readonly [Entrant, Entrant];
}

/** A match as far as it has been played. */
export interface MatchRecord {
  readonly setup: Setup;
  readonly score: Score;
  readonly log: readonly Throw[];
}

/** The entrants of the usual match: one person against a Thinker. */
export function againstThinker(id: ThinkerId): Setup['entrants'] {
  return [{ kind: 'thinker', id }, { kind: 'person' }];
}

export function hasTwoPeople({ entrants }: Setup): boolean {
  return entrants.every(({ kind }) => kind === 'person');
}

/** What tables and reports call the two sides. */
export function namesOf({ entrants: [first, second] }: Setup): [string, string] {
  if (first.kind !== 'person' || second.kind !== 'person') return ['Computer', 'Friend'];
  return [first.name ?? 'Player 1', second.name ?? 'Player 2'];
}

/** What does the throwing: a Thinker's id, a program's name, or "person". */
export function idOf(entrant: Entrant): string {
  if (entrant.kind === 'person') return 'person';
  return entrant.kind === 'thinker' ? entrant.id : entrant.name;
}
