// What the matches add up to. Every sum is exact, so the order in which they end changes nothing.
import { otherSide, SIDES } from '#domain/gestures/score.js';
import { sum } from '#domain/sum.js';
import type { Result } from './match.js';
import { countFixtures, type Tournament } from './schedule.js';

/** One player's matches against one other, as far as they were played out. */
export class Pairing {
  won = 0;
  drawn = 0;
  lost = 0;
  private sum = 0n;
  private squares = 0n;
  private coinVariance = 0;

  add(net: number, coinVariance: number): void {
    this[net > 0 ? 'won' : net < 0 ? 'lost' : 'drawn']++;
    this.sum += BigInt(net);
    this.squares += BigInt(net) ** 2n;
    this.coinVariance = coinVariance;
  }

  get count(): number {
    return this.won + this.drawn + this.lost;
  }

  /** Net points a match. */
  get mean(): number {
    return Number(this.sum) / this.count;
  }

  /** Of the mean. One match has no sample variance, so that of fair coin tosses is used. */
  get variance(): number {
    const { count, sum, squares } = this;
    if (count === 1) return this.coinVariance;
    return Number(BigInt(count) * squares - sum ** 2n) / (count ** 2 * (count - 1));
  }
}

export interface MatchForfeit {
  readonly player: number;
  readonly against: number;
  /** Which of the pair's matches, from 1. */
  readonly match: number;
  readonly throw: number;
  readonly reason: string;
  readonly stderr: string;
}

/** One player's matches with a bot in them, as far as they were played out. */
interface Timing {
  throws: number;
  microseconds: number;
  invalidThrows: number;
}

export class Results {
  /** `pairings[a][b]` is a's matches against b. */
  readonly pairings: readonly (readonly Pairing[])[];
  /** By player, how often it threw each gesture. */
  readonly thrown: readonly number[][];
  readonly timings: readonly Timing[];
  readonly forfeits: MatchForfeit[] = [];
  readonly total: number;
  /** Forfeited matches too. */
  played = 0;

  constructor(readonly tournament: Tournament) {
    const { players, game } = tournament;
    this.pairings = players.map(() => players.map(() => new Pairing()));
    this.thrown = players.map(() => game.gestures.map(() => 0));
    this.timings = players.map(() => ({ throws: 0, microseconds: 0, invalidThrows: 0 }));
    this.total = countFixtures(tournament);
  }

  add({ fixture: { pair, number }, net, coinVariance, thrown, forfeits, conduct }: Result): void {
    this.played++;
    for (const { side, ...forfeit } of forfeits) {
      const [player, against] = [pair[side], pair[otherSide(side)]];
      this.forfeits.push({ player, against, match: number, ...forfeit });
    }
    if (forfeits.length > 0) return;
    for (const side of SIDES) {
      this.pairings[pair[side]][pair[otherSide(side)]].add(side === 0 ? net : -net, coinVariance);
      thrown[side].forEach((count, gesture) => (this.thrown[pair[side]][gesture] += count));
    }
    conduct?.forEach(({ microseconds, invalidThrows }, side) => {
      const timing = this.timings[pair[side]];
      timing.throws += sum(thrown[side]);
      timing.microseconds += microseconds;
      timing.invalidThrows += invalidThrows;
    });
  }
}
