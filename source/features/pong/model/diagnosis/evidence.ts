import type { Catalogue } from '#domain/pong/catalogue.js';
import { teamOfTurn } from '#domain/pong/notation.js';
import { after, thrower, winnerAt, type Position } from '#domain/pong/position.js';
import { Findings, type FormatFault } from '../verify/findings.js';
import type { Seen } from '../verify/index-set.js';
import { keyOf, turnCode, type BuggyRules, type GameKey, type TurnCode } from './buggy-rules.js';

/** About a million illegal games, in about 100 MB. */
const MOST_TURNS_KEPT = 10_000_000;

const SPOT_CHECKS = 64;

/** A game, and whether the listing for some cups has it. */
export interface SpotCheck {
  readonly cups: number;
  readonly game: GameKey;
  readonly listed: boolean;
}

/** Exactly which games a listing holds: the legal ones by index, and the illegal ones whole. */
export class Evidence {
  readonly findings = new Findings();
  private readonly illegal = new Set<GameKey>();
  private readonly illegalFormatFaults = new Set<FormatFault>();
  private turnsKept = 0;

  constructor(
    readonly catalogue: Catalogue,
    readonly seen: Seen,
  ) {}

  get overflowed(): boolean {
    return this.turnsKept > MOST_TURNS_KEPT;
  }

  /** Whether each entry is a different game, as in the listing of any rules. */
  get isSetOfGames(): boolean {
    return this.findings.repeats.count === 0 && this.illegal.size === this.findings.illegal.count;
  }

  get games(): number {
    return this.findings.found + this.illegal.size;
  }

  /** Whether it has every legal game and no other. */
  get isRight(): boolean {
    return this.illegal.size === 0 && BigInt(this.findings.found) === this.catalogue.size;
  }

  get formatFaults(): FormatFault[] {
    return [...this.findings.formatFaults.keys(), ...this.illegalFormatFaults];
  }

  addIllegal(game: GameKey, formatFaults: readonly FormatFault[]): void {
    this.turnsKept += game.length - 1;
    this.illegal.add(game);
    for (const fault of formatFaults) this.illegalFormatFaults.add(fault);
  }

  /** A spread of games, listed and not, by which most wrong candidates are quickly ruled out. */
  spotChecks(): SpotCheck[] {
    const { catalogue, seen, findings } = this;
    const { rules, cups, size } = catalogue;
    const illegal = [...this.illegal];
    const checks = spread(BigInt(illegal.length)).map((at) => ({
      cups,
      game: illegal[Number(at)],
      listed: true,
    }));
    for (const index of new Set([...findings.someIndexes, ...spread(size)])) {
      const legal = catalogue.at(index);
      if (!legal) continue;
      const turns = legal.turns.map((play, turn) => ({ team: teamOfTurn(turn), play }));
      checks.push({ cups, game: keyOf(rules, { ...legal, turns }), listed: seen.has(index) });
    }
    return checks;
  }

  /**
   * Whether buggy rules make exactly this listing: they have as many games, and each of them is listed.
   * The turns that occur in them are added to `played`.
   */
  isListingOf(buggy: BuggyRules, played: Set<TurnCode>): boolean {
    const { catalogue, seen, illegal } = this;
    const { rules } = catalogue;
    const root = buggy.start(catalogue.cups);
    const count = gameCounter(buggy, rules.plays.length, this.games);

    /** The key of the game that is being followed, whose winner is filled in at its end. */
    const key = [0];
    // `legal` and `index` follow the same turns under the right rules, for as long as those allow.
    const allListed = (at: Position, legal: Position | undefined, index: bigint) => {
      const winner = buggy.winnerAt(at);
      if (winner) {
        const isLegal = legal !== undefined && winnerAt(legal) === winner;
        key[0] = winner;
        return isLegal ? seen.has(index) : illegal.has(String.fromCharCode(...key));
      }
      const goesOn = legal !== undefined && !winnerAt(legal) && thrower(legal) === thrower(at);
      for (let playIndex = 0; playIndex < rules.plays.length; playIndex++) {
        const next = buggy.after(at, playIndex);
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

/** Counts the games of buggy rules from a position. More than `most`, or an endless game, is Infinity. */
function gameCounter(buggy: BuggyRules, plays: number, most: number) {
  const counts = new Map<Position, number>();
  return function count(position: Position): number {
    const known = winnerAt(position) ? 1 : counts.get(position);
    if (known !== undefined) return known;
    // Plays that take no cup can lead back here.
    counts.set(position, Infinity);
    let games = 0;
    for (let playIndex = 0; playIndex < plays; playIndex++) {
      const next = buggy.after(position, playIndex);
      if (next !== undefined) games += count(next);
      if (games > most) return Infinity;
    }
    counts.set(position, games);
    return games;
  };
}

/** Evenly spaced indexes into a list. */
function spread(size: bigint): bigint[] {
  const length = Math.min(SPOT_CHECKS, Number(size));
  return Array.from({ length }, (_, step) => (size * BigInt(step)) / BigInt(length));
}
