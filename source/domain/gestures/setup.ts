// Who plays a match and on what terms. The referee needs none of this; History and reports do.
import { LIMITS } from '../limits.js';
import { escapeControls, folded, quoted } from '../words.js';
import type { GestureGame } from './game.js';
import type { Length } from './length.js';
import { SIDES, type Score, type Side, type Throw } from './score.js';
import type { ThinkerId } from './thinkers/registry.js';

/** What is recorded of a player. A bot's kind is "program", as in saved matches. */
export type PlayerInfo =
  | { readonly kind: 'thinker'; readonly id: ThinkerId }
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'program'; readonly name: string };

/** By side. A lone person is side 1. */
export type Players = readonly [PlayerInfo, PlayerInfo];

/** All that decides a match, apart from the throws of people and bots. */
export class Setup {
  readonly game: GestureGame;
  readonly length: Length;
  readonly seed: number;
  readonly players: Players;

  constructor({
    game,
    length,
    seed,
    players,
  }: Pick<Setup, 'game' | 'length' | 'seed' | 'players'>) {
    this.game = game;
    this.length = length;
    this.seed = seed;
    this.players = players;
  }

  get hasTwoPeople(): boolean {
    return this.players.every(({ kind }) => kind === 'person');
  }

  /** The sides that people play. */
  get people(): Side[] {
    return SIDES.filter((side) => this.players[side].kind === 'person');
  }

  /** The sides as they are shown and told: you before the Computer, or two people in order. */
  get displayOrder(): readonly [Side, Side] {
    return this.hasTwoPeople ? [0, 1] : [1, 0];
  }

  /** What tables and reports call the two sides. */
  get names(): [string, string] {
    const [first, second] = this.players;
    if (first.kind !== 'person' || second.kind !== 'person') return ['Computer', 'Friend'];
    return [first.name ?? 'Player 1', second.name ?? 'Player 2'];
  }

  /** What plays the Computer: a Thinker's id or a bot's name. Between two people, "person". */
  get computerId(): string {
    return idOf(this.players[0]);
  }

  /** Whom you play, or who plays whom: "learner", or "Ann v Bob". */
  get opponent(): string {
    return this.hasTwoPeople ? this.names.join(' v ') : this.computerId;
  }

  /** "the Computer's", or "Ann's" */
  possessive(side: Side): string {
    return `${this.hasTwoPeople ? '' : 'the '}${this.names[side]}'s`;
  }

  /** The same match, to be played again. */
  withSeed(seed: number): Setup {
    return new Setup({ game: this.game, length: this.length, players: this.players, seed });
  }
}

/** A match as far as it has been played. */
export interface MatchRecord {
  readonly setup: Setup;
  readonly score: Score;
  readonly log: readonly Throw[];
  /** In words, when a bot's forfeit has just ended it. That is not saved. */
  readonly forfeit?: string;
}

/** The players of the usual match: one person against a Thinker. */
export function againstThinker(id: ThinkerId): Players {
  return [{ kind: 'thinker', id }, { kind: 'person' }];
}

/** Without names they are Player 1 and Player 2. */
export function twoPeople(names: readonly string[] = []): Players {
  const person = (name?: string): PlayerInfo =>
    name ? { kind: 'person', name } : { kind: 'person' };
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

/** What does the throwing: a Thinker's id, a bot's name, or "person". */
export function idOf(player: PlayerInfo): string {
  if (player.kind === 'person') return 'person';
  return player.kind === 'thinker' ? player.id : escapeControls(player.name);
}
