// Who plays a match and on what terms. The referee needs none of this; History and reports do.
import { LIMITS } from '../limits.js';
import { escapeControls, folded, quoted } from '../words.js';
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
  /** In words, when a program's forfeit has just ended it. That is not saved. */
  readonly forfeit?: string;
}

/** The entrants of the usual match: one person against a Thinker. */
export function againstThinker(id: ThinkerId): Setup['entrants'] {
  return [{ kind: 'thinker', id }, { kind: 'person' }];
}

/** Without names they are Player 1 and Player 2. */
export function twoPeople(names: readonly string[] = []): Setup['entrants'] {
  const person = (name?: string): Entrant => (name ? { kind: 'person', name } : { kind: 'person' });
  return [person(names[0]), person(names[1])];
}

/** Why two people cannot play under these names, if that is so. */
export function whyNotNames(names: readonly [string, string]): string | undefined {
  for (const name of names) {
    const letters = Array.from(name.trim()).length;
    if (letters < 1 || letters > LIMITS.nameLength || escapeControls(name) !== name) {
      return `A name has 1 to ${LIMITS.nameLength} printable characters, unlike ${quoted(name)}.`;
    }
  }
  if (folded(names[0]) !== folded(names[1])) return undefined;
  return `The two names must differ, but both are ${quoted(names[0])}.`;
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
  return entrant.kind === 'thinker' ? entrant.id : escapeControls(entrant.name);
}
