import { InputError } from '../errors.js';
import { seededRandom } from '../random.js';
import { isAllTies, type GestureGame, type Throw } from './game.js';
import { Tally } from './tally.js';
import { THINKERS, type ThinkerId } from './thinkers/registry.js';
import type { Thinker } from './thinkers/thinker.js';

/** All that decides a match, apart from the Friend's throws. */
export interface Setup {
  readonly game: GestureGame;
  readonly thinker: ThinkerId;
  /** In a simulation, the Thinker that stands in for the Friend. */
  readonly against?: ThinkerId;
  readonly seed: number;
  readonly rounds: number;
}

/** A match as far as it has been played. */
export interface MatchRecord {
  readonly setup: Setup;
  readonly tally: Tally;
  readonly log: readonly Throw[];
}

/** Why no match of this game could ever end, if that is so. */
export function whyUnplayable(game: GestureGame): string | undefined {
  if (!isAllTies(game)) return undefined;
  return `${game.name} cannot be played: every throw is a tie, so no round could end.`;
}

/** The one engine behind every screen and command that plays a gesture game. */
export class Match implements MatchRecord {
  readonly tally: Tally;
  readonly log: Throw[] = [];
  private readonly thinker: Thinker;
  private readonly keepsLog: boolean;
  /** Chosen before the Friend's throw is known, which is why no Thinker can cheat. */
  private ready: number;

  /** `past` resumes a match: going through it again leaves the Thinker as it was. */
  constructor(
    readonly setup: Setup,
    { past = [], keepsLog = true }: { past?: readonly Throw[]; keepsLog?: boolean } = {},
  ) {
    const refusal = whyUnplayable(setup.game);
    if (refusal) throw new InputError(refusal);
    this.keepsLog = keepsLog;
    this.tally = new Tally(setup.game);
    this.thinker = THINKERS[setup.thinker].create(setup.game, seededRandom(setup.seed));
    this.ready = this.thinker.choose();
    for (const thrown of past) this.record(thrown);
  }

  get over(): boolean {
    return this.tally.rounds >= this.setup.rounds;
  }

  play(friend: number): Throw {
    if (this.over) throw new Error('The match is over.');
    const thrown = { computer: this.ready, friend };
    this.record(thrown);
    return thrown;
  }

  private record(thrown: Throw): void {
    this.tally.add(thrown);
    if (this.keepsLog) this.log.push(thrown);
    this.thinker.observe(thrown.computer, thrown.friend);
    this.ready = this.thinker.choose();
  }
}
