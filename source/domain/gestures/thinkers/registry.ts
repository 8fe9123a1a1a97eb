import type { Random } from '../../random.js';
import type { GestureGame } from '../game.js';
import { equilibriumThinker } from './equilibrium.js';
import { Learner } from './learner/learner.js';
import type { Thinker } from './thinker.js';
import { uniformThinker } from './uniform.js';

interface ThinkerKind {
  /** One honest line of at most 60 characters. */
  readonly description: string;
  create(game: GestureGame, random: Random): Thinker;
}

export type ThinkerId = 'equilibrium' | 'uniform' | 'learner';

export const THINKERS: Readonly<Record<ThinkerId, ThinkerKind>> = {
  equilibrium: {
    description: 'Plays the best mix: unbeatable, but only breaks even',
    create: equilibriumThinker,
  },
  uniform: {
    description: 'Throws every gesture equally often: beatable in some games',
    create: uniformThinker,
  },
  learner: {
    description: 'Learns your habits as you play and uses them against you',
    create: (game, random) => new Learner(game, random),
  },
};

export const THINKER_IDS = Object.keys(THINKERS) as readonly ThinkerId[];
