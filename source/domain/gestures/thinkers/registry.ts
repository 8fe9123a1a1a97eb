import type { Random } from '#domain/random.js';
import type { GestureGame } from '../game.js';
import { crab, elephant, fox, hamster, magpie, parrot, sloth } from './animals.js';
import { equilibriumThinker } from './equilibrium.js';
import { Learner } from './learner/learner.js';
import { mystery } from './mystery.js';
import type { MAIN_THINKER_IDS, Thinker } from './thinker.js';
import { uniformThinker } from './uniform.js';

interface ThinkerKind {
  /** What every screen calls it. Commands and files use its id. */
  readonly name: string;
  /** One line of at most 60 characters. An animal's does not give its habit away. */
  readonly description: string;
  create(game: GestureGame, random: Random): Thinker;
}

type AnimalId = 'magpie' | 'hamster' | 'parrot' | 'crab' | 'fox' | 'sloth' | 'elephant';

export type ThinkerId = (typeof MAIN_THINKER_IDS)[number] | AnimalId | 'mystery';

export const THINKERS: Readonly<Record<ThinkerId, ThinkerKind>> = {
  equilibrium: {
    name: 'Random',
    description: 'Throws at random in the best proportions: only luck decides',
    create: equilibriumThinker,
  },
  uniform: {
    name: 'Dice roller',
    description: 'Throws every gesture equally often: beatable in some games',
    create: uniformThinker,
  },
  learner: {
    name: 'Mind reader',
    description: 'Learns your habits as you play and uses them against you',
    create: (game, random) => new Learner(game, random),
  },
  magpie: {
    name: 'Magpie',
    description: 'A small-time thief with a habit that is easy to spot',
    create: magpie,
  },
  hamster: {
    name: 'Hamster',
    description: 'All cheeks and no cunning, with a habit to match',
    create: hamster,
  },
  parrot: {
    name: 'Parrot',
    description: 'A retired pirate with loud feathers and one bad habit',
    create: parrot,
  },
  crab: {
    name: 'Crab',
    description: 'Born to throw scissors, but has taken up another habit',
    create: crab,
  },
  fox: {
    name: 'Fox',
    description: 'Has one trick, and is far too pleased with it',
    create: fox,
  },
  sloth: {
    name: 'Sloth',
    description: 'Looks half asleep, and hides its habit well',
    create: sloth,
  },
  elephant: {
    name: 'Elephant',
    description: 'Old, wise and polite, with the subtlest habit of all',
    create: elephant,
  },
  mystery: {
    name: 'Mystery',
    description: 'Has a different habit in each match',
    create: mystery,
  },
};

export const THINKER_IDS = Object.keys(THINKERS) as readonly ThinkerId[];
