// When a match ends, and who has then won. A tie is a throw, but not a round.
import { payoffsOf, type GestureGame } from './game.js';
import { otherSide, SIDES, type Score, type Side } from './score.js';

/** A length as it is saved. */
export type LengthTerms =
  | { readonly rounds: number }
  | { readonly throws: number }
  /** In points. */
  | { readonly firstTo: number }
  /** An odd number of rounds, of which a side must win most. */
  | { readonly bestOf: number }
  /** The rounds that each side must win. Until one has, nobody is ahead. */
  | { readonly race: readonly [number, number] };

export class Length {
  readonly kind: 'rounds' | 'throws' | 'firstTo' | 'bestOf' | 'race';
  /** The number in its terms. In a race it is the larger one. */
  readonly count: number;
  /** The score that each side must reach, unless the match has a fixed length. */
  readonly targets: readonly [number, number] | undefined;

  constructor(readonly terms: LengthTerms) {
    if ('race' in terms) {
      [this.kind, this.count, this.targets] = ['race', Math.max(...terms.race), terms.race];
    } else {
      [[this.kind, this.count]] = Object.entries(terms) as [Length['kind'], number][];
      const target = this.kind === 'bestOf' ? Math.floor(this.count / 2) + 1 : this.count;
      this.targets =
        this.kind === 'rounds' || this.kind === 'throws' ? undefined : [target, target];
    }
  }

  /** The number of rounds, if that is fixed. */
  get rounds(): number | undefined {
    return this.kind === 'rounds' ? this.count : undefined;
  }

  /** Whether the match is decided by rounds won or by points. In a plain game they are the same. */
  get scoredIn(): 'wins' | 'points' {
    return this.kind === 'race' || this.kind === 'bestOf' ? 'wins' : 'points';
  }

  /** Each side's score, in what decides the match. */
  scores(score: Score): readonly [number, number] {
    return score[this.scoredIn];
  }

  /** How near the match is to its end, from 0 to 1. */
  progress(score: Score): number {
    if (!this.targets) return this.played(score) / this.count;
    const scores = this.scores(score);
    return Math.min(1, Math.max(scores[0] / this.targets[0], scores[1] / this.targets[1]));
  }

  isOver(score: Score): boolean {
    return this.progress(score) >= 1;
  }

  /** The result if the match ended now. A race that nobody has won yet has none. */
  resultOf(score: Score): Side | 'draw' | 'unfinished' {
    const [scores, { targets }] = [this.scores(score), this];
    return this.kind === 'race' && targets
      ? (SIDES.find((side) => scores[side] >= targets[side]) ?? 'unfinished')
      : (SIDES.find((side) => scores[side] > scores[otherSide(side)]) ?? 'draw');
  }

  winnerOf(score: Score): Side | undefined {
    const result = this.resultOf(score);
    return typeof result === 'number' ? result : undefined;
  }

  /** The sides that one more round could make the winner, except one that can no longer lose. */
  atMatchPoint(game: GestureGame, score: Score): Side[] {
    if (this.isOver(score)) return [];
    const [scores, { targets }] = [this.scores(score), this];
    const largestWin =
      this.scoredIn === 'wins' ? 1 : Math.max(...payoffsOf(game).map((row) => Math.max(...row)));
    if (targets) return SIDES.filter((side) => scores[side] + largestWin >= targets[side]);
    if (this.count - this.played(score) > 1) return [];
    return SIDES.filter((side) => {
      const lead = scores[side] - scores[otherSide(side)];
      return lead + largestWin > 0 && lead <= largestWin;
    });
  }

  private played(score: Score): number {
    return this.kind === 'throws' ? score.throws : score.rounds;
  }
}
