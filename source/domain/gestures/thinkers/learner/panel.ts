import type { Experts } from './experts.js';
import { Guess } from './guess.js';
import type { Payoffs } from './payoffs.js';

/** An expert this many points behind the leader has no voice. */
const HOPELESS = 8;

/** In proportion to (1 - behind/8)^8, which is near enough to exp(-behind) and far quicker. */
function voice(behind: number): number {
  const slack = HOPELESS - behind;
  // Twice max(slack, 0), with no branch for the processor to guess wrong.
  const base = slack + Math.abs(slack);
  const fourth = base * base * (base * base);
  return fourth * fourth;
}

/** The experts' vote, in which a point of score multiplies a voice by e: the Hedge algorithm. */
export class Panel {
  readonly vote: Guess;
  private readonly scores: Float64Array;
  /** A number for each gesture, and one more for experts who pass. */
  private readonly byPick: Float64Array;

  /** After each throw, scores are multiplied by `memory`. */
  constructor(
    name: string,
    private readonly experts: Experts,
    private readonly memory: number,
    private readonly payoffs: Payoffs,
  ) {
    this.vote = new Guess(`${name} ${memory}`, payoffs);
    this.scores = new Float64Array(experts.picks.length);
    this.byPick = new Float64Array(payoffs.size + 1);
  }

  /** Credits each expert with what its pick would have won against `thrown`. */
  score(thrown: number): void {
    const { scores, memory, byPick: gains } = this;
    const { picks } = this.experts;
    gains.fill(0).set(this.payoffs.against[thrown]);
    for (let expert = 0; expert < picks.length; expert++) {
      scores[expert] = memory * scores[expert] + gains[picks[expert]];
    }
  }

  poll(): void {
    const { scores, vote, byPick: voices } = this;
    const { picks } = this.experts;
    const { size } = this.payoffs;
    let top = -Infinity;
    for (let expert = 0; expert < picks.length; expert++) {
      if (scores[expert] > top && picks[expert] < size) top = scores[expert];
    }
    voices.fill(0);
    for (let expert = 0; expert < picks.length; expert++) {
      voices[picks[expert]] += voice(top - scores[expert]);
    }
    for (let gesture = 0; gesture < size; gesture++) vote.odds[gesture] = voices[gesture];
    vote.settle();
  }
}
