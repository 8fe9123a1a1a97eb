import type { Catalogue } from '#domain/pong/catalogue.js';
import { after, thrower, winnerAt, type Position } from '#domain/pong/position.js';
import { Findings, type Excerpt, type FormatProblem } from '../verify/findings.js';
import type { IndexSet } from '../verify/index-set.js';
import {
  keyOfLegal,
  turnCode,
  type BuggyRules,
  type GameKey,
  type TurnCode,
} from './buggy-rules.js';

/** About a million illegal games, in about 100 MB. */
const MOST_TURNS_KEPT = 10_000_000;

/** Enough for 6 cups. A longer listing is not counted game by game. */
export const MOST_TALLIED = 500_000;

const SPOT_CHECKS = 64;

/** A game, and whether the listing for some cups has it. */
export interface SpotCheck {
  readonly cups: number;
  readonly game: GameKey;
  readonly listed: boolean;
}

/** Exactly which games a listing holds: the legal ones by index, and the illegal ones whole. */
export class Evidence {
  /** How often each is listed. */
  private readonly illegal = new Map<GameKey, number>();
  /** How often each legal game is listed again, by index. */
  private readonly repeats = new Map<bigint, number>();
  private readonly illegalFormatProblems = new Set<FormatProblem>();
  private turnsKept = 0;

  constructor(
    readonly catalogue: Catalogue,
    readonly seen: IndexSet,
    readonly findings = new Findings(),
  ) {}

  get overflowed(): boolean {
    return this.turnsKept > MOST_TURNS_KEPT;
  }

  /** Whether each segment is a different game, as in the listing of any rules. */
  get isSetOfGames(): boolean {
    return this.findings.repeats.count === 0 && this.illegal.size === this.findings.illegal.count;
  }

  get lines(): number {
    const { found, repeats, illegal } = this.findings;
    return found + repeats.count + illegal.count;
  }

  get games(): number {
    return this.findings.found + this.illegal.size;
  }

  /** Whether it has every legal game and no other. */
  get isRight(): boolean {
    return this.illegal.size === 0 && BigInt(this.findings.found) === this.catalogue.size;
  }

  get formatProblems(): FormatProblem[] {
    return [...this.findings.formatProblems.keys(), ...this.illegalFormatProblems];
  }

  /** The turns that lack their space, if that is the only format problem. */
  get unspacedTurns(): ReadonlySet<string> | undefined {
    return this.illegalFormatProblems.size === 0 ? this.findings.unspacedTurns : undefined;
  }

  addRepeat(index: bigint, excerpt: Excerpt): void {
    this.findings.addRepeat(excerpt);
    if (this.lines <= MOST_TALLIED) this.repeats.set(index, (this.repeats.get(index) ?? 0) + 1);
  }

  addIllegal(game: GameKey, formatProblems: readonly FormatProblem[]): void {
    this.turnsKept += game.length - 1;
    this.illegal.set(game, (this.illegal.get(game) ?? 0) + 1);
    for (const problem of formatProblems) this.illegalFormatProblems.add(problem);
  }

  /** How often each game is listed, in a listing of at most MOST_TALLIED lines. */
  tally(): Map<GameKey, number> {
    const { catalogue, seen, repeats } = this;
    const tally = new Map(this.illegal);
    let index = 0n;
    for (const game of catalogue.from(index)) {
      if (seen.has(index))
        tally.set(keyOfLegal(catalogue.rules, game), 1 + (repeats.get(index) ?? 0));
      index++;
    }
    return tally;
  }

  /** A sample of games, listed and not, which quickly rules out most wrong candidates. */
  spotChecks(): SpotCheck[] {
    const { catalogue, seen, findings } = this;
    const { rules, cups, size } = catalogue;
    const illegal = [...this.illegal.keys()];
    const checks = sampleIndexes(BigInt(illegal.length)).map((at) => ({
      cups,
      game: illegal[Number(at)],
      listed: true,
    }));
    for (const index of new Set([...findings.someIndexes, ...sampleIndexes(size)])) {
      const legal = catalogue.at(index);
      if (legal) checks.push({ cups, game: keyOfLegal(rules, legal), listed: seen.has(index) });
    }
    return checks;
  }

  /**
   * Whether a candidate produces exactly this listing: it has as many games, and each is listed.
   * The turns that occur in them are added to `played`.
   */
  isListingOf(candidate: BuggyRules, played: Set<TurnCode>): boolean {
    const { catalogue, seen, illegal } = this;
    const { rules } = catalogue;
    const root = candidate.start(catalogue.cups);
    const count = gameCounter(candidate, rules.plays.length, this.games);

    /** The key of the game that is being followed, whose winner is filled in at its end. */
    const key = [0];
    // `legal` and `index` follow the same turns under the right rules, for as long as those allow.
    const allListed = (at: Position, legal: Position | undefined, index: bigint) => {
      const winner = candidate.winnerAt(at);
      if (winner) {
        const isLegal = legal !== undefined && winnerAt(legal) === winner;
        key[0] = winner;
        return isLegal ? seen.has(index) : illegal.has(String.fromCharCode(...key));
      }
      const goesOn = legal !== undefined && !winnerAt(legal) && thrower(legal) === thrower(at);
      for (let playIndex = 0; playIndex < rules.plays.length; playIndex++) {
        const next = candidate.after(at, playIndex);
        const legalNext = goesOn ? after(rules, legal, rules.plays[playIndex]) : undefined;
        if (next !== undefined && count(next) > 0) {
          const turn = turnCode(thrower(at), playIndex);
          played.add(turn);
          key.push(turn);
          if (!allListed(next, legalNext, index)) return false;
          key.pop();
        }
        if (legalNext !== undefined) index += catalogue.endings(legalNext);
      }
      return true;
    };
    if (root === undefined) return this.games === 0;
    return count(root) === this.games && allListed(root, catalogue.root, 0n);
  }
}

/** Counts a candidate's games from a position. Over `most`, or an endless game, is Infinity. */
function gameCounter(candidate: BuggyRules, plays: number, most: number) {
  const counts = new Map<Position, number>();
  return function count(position: Position): number {
    const known = winnerAt(position) ? 1 : counts.get(position);
    if (known !== undefined) return known;
    // Plays that take no cup can lead back here.
    counts.set(position, Infinity);
    let games = 0;
    for (let playIndex = 0; playIndex < plays; playIndex++) {
      const next = candidate.after(position, playIndex);
      if (next !== undefined) games += count(next);
      if (games > most) return Infinity;
    }
    counts.set(position, games);
    return games;
  };
}

/** Evenly spaced indexes into a list. */
function sampleIndexes(size: bigint): bigint[] {
  const length = Math.min(SPOT_CHECKS, Number(size));
  return Array.from({ length }, (_, step) => (size * BigInt(step)) / BigInt(length));
}
