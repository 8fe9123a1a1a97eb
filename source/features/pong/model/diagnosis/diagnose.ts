import { LIMITS } from '#domain/limits.js';
import { cupsTaken, isSameLoss, type Loss, type Play, type PongGame } from '#domain/pong/game.js';
import { isOnePlay, type FormatProblem } from '../verify/findings.js';
import {
  BuggyRules,
  canAffect,
  turnCode,
  type Bug,
  type GameKey,
  type TurnCode,
} from './buggy-rules.js';
import type { Evidence, SpotCheck } from './evidence.js';
import { findOutputBugs, type OutputBug } from './output-bugs.js';

/** The wrong losses tried for a play go up to this many cups, and include its right number. */
const MOST_CUPS_TAKEN = 10;

/**
 * The search gives up after this many steps, so that it ends alike on every machine. A step is one
 * turn followed under buggy rules. A long listing adds enough steps to go through it several times.
 */
const MOST_STEPS = 15_000_000;
const STEPS_PER_GAME = 200;
/** Other work, in steps that take as long. */
const STEPS_A_PAIR = 2;
const STEPS_A_CANDIDATE = 30;

/** Wrong rules, or the right games wrongly written. */
export type Candidate = BuggyRules | OutputBug;

export interface Diagnosis {
  /** The numbers of cups whose listings it accounts for, smallest first. */
  readonly cups: readonly number[];
  /**
   * Every explanation with the fewest bugs that makes exactly these listings. If there are several, the
   * listings do not tell which is true. Right games have one, without bugs.
   */
  readonly candidates: readonly Candidate[];
  /** The search ran out of steps. It then has no candidates, since it may have missed some. */
  readonly gaveUp: boolean;
  readonly formatProblems: readonly FormatProblem[];
  /** One play's turns, if the only format problem is that they lack their space. */
  readonly unspacedTurns: readonly string[];
}

/**
 * Works out which rules one program follows, from its listings for different numbers of cups,
 * smallest first. There is no diagnosis unless one bug, or two in the rules, make exactly those listings.
 */
export function diagnose(listings: readonly Evidence[], lenient: boolean): Diagnosis | undefined {
  if (listings.length === 0) return;
  const candidates = explain(listings);
  if (candidates?.length === 0) return;
  const formatProblems = lenient
    ? []
    : [...new Set(listings.flatMap((each) => each.formatProblems))];
  const cups = listings.map(({ catalogue }) => catalogue.cups);
  const unspacedTurns = formatProblems.includes('spacing') ? unspacedTurnsIn(listings) : [];
  return { cups, candidates: candidates ?? [], gaveUp: !candidates, formatProblems, unspacedTurns };
}

/** There is no answer if the search was cut short. */
function explain(listings: readonly Evidence[]): Candidate[] | undefined {
  const { rules } = listings[0].catalogue;
  const areSets = listings.every(({ isSetOfGames }) => isSetOfGames);
  if (areSets && listings.every(({ isRight }) => isRight)) return [new BuggyRules(rules, [])];
  // An empty listing is no evidence of any bug.
  if (listings.every(({ games }) => games === 0)) return [];
  const inOutput = findOutputBugs(listings);
  if (!areSets) return inOutput;
  // One bug in the output is a simpler explanation than two in the rules.
  const inRules = new BugSearch(rules, listings).run(!inOutput?.length);
  if (!inRules) return undefined;
  return inRules.length === 0 ? inOutput : [...inRules, ...(inOutput ?? [])];
}

function unspacedTurnsIn(listings: readonly Evidence[]): string[] {
  if (!listings.every(({ unspacedTurns }) => unspacedTurns)) return [];
  const turns = [...new Set(listings.flatMap(({ unspacedTurns = [] }) => [...unspacedTurns]))];
  return isOnePlay(turns) ? turns.sort() : [];
}

/** Tries every bug, or pair of bugs: first against a few games, and then against them all. */
class BugSearch {
  private readonly spotChecks: SpotCheck[];
  /** The cups of the largest listing. */
  private readonly cups: number;
  private readonly firstBugs: Bug[];
  private stepsLeft: number;

  constructor(
    private readonly rules: PongGame,
    private readonly listings: readonly Evidence[],
  ) {
    this.spotChecks = listings.toReversed().flatMap((listing) => listing.spotChecks());
    this.cups = listings[listings.length - 1].catalogue.cups;
    this.firstBugs = [...this.cupsBugs(), ...ruleBugs(rules, this.cups)];
    this.stepsLeft = listings.reduce((sum, { games }) => sum + STEPS_PER_GAME * games, MOST_STEPS);
  }

  /** The rules with the fewest bugs that make exactly the listings, or nothing if the steps run out. */
  run(triesPairs: boolean): BuggyRules[] | undefined {
    const found = this.fitting(this.firstBugs.map((bug) => [bug]));
    return found?.length === 0 && triesPairs ? this.fitting(this.pairs()) : found;
  }

  private fitting(bugSets: Iterable<Bug[]>): BuggyRules[] | undefined {
    const found: BuggyRules[] = [];
    for (const bugs of bugSets) {
      if (this.stepsLeft < 0) return undefined;
      const candidate = new BuggyRules(this.rules, bugs);
      if (this.fits(candidate)) found.push(candidate);
      this.stepsLeft -= STEPS_A_CANDIDATE + candidate.steps;
    }
    return found;
  }

  private *pairs(): Generator<Bug[]> {
    const { rules, firstBugs } = this;
    for (const [at, first] of firstBugs.entries()) {
      const alone = new BuggyRules(rules, [first]);
      const isAboutCups = first.kind === 'cups' || first.kind === 'cups-offset';
      const seconds = isAboutCups
        ? ruleBugs(rules, alone.cupsFor(this.cups))
        : firstBugs.slice(at + 1);
      // The second bug must affect any game that the first alone gets wrong.
      const wrong = this.counterexample(alone);
      this.stepsLeft -= STEPS_A_PAIR * seconds.length + alone.steps;
      for (const second of seconds) {
        if ((!wrong || canAffect(second, wrong)) && !clash(first, second)) yield [first, second];
      }
    }
  }

  private fits(candidate: BuggyRules): boolean {
    if (this.counterexample(candidate)) return false;
    const played = new Set<TurnCode>();
    if (!this.listings.every((listing) => listing.isListingOf(candidate, played))) return false;
    // A play that takes too many cups ever to be made looks missing, so it is reported as missing.
    return candidate.bugs.every(
      (bug) => bug.kind !== 'play-effect' || bug.turns.some((turn) => played.has(turn)),
    );
  }

  private counterexample(candidate: BuggyRules): GameKey | undefined {
    const checks = this.spotChecks;
    const at = checks.findIndex(({ cups, game, listed }) => candidate.lists(cups, game) !== listed);
    if (at < 0) return undefined;
    // What ruled out these rules will probably rule out the next, so it moves to the front.
    if (at > 0) checks.unshift(...checks.splice(at, 1));
    return checks[0].game;
  }

  /** One listing shows only its cups. Several also show whether those follow the number asked for. */
  private cupsBugs(): Bug[] {
    const losses = this.rules.plays.map(cupsTaken);
    const turns = this.spotChecks.flatMap(({ cups, game, listed }) =>
      listed && cups === this.cups ? game.length - 1 : [],
    );
    const most = Math.min(...turns) * Math.max(MOST_CUPS_TAKEN, ...losses);
    const several = this.listings.length > 1;
    return upTo(Math.min(most, LIMITS.cups)).flatMap((cups): Bug[] => [
      { kind: 'cups', cups },
      ...(several ? [{ kind: 'cups-offset', offset: cups - this.cups } as const] : []),
    ]);
  }
}

/** Every bug but a wrong number of cups. */
function ruleBugs({ plays }: PongGame, cups: number): Bug[] {
  const bugs: Bug[] = [{ kind: 'overshoot' }, { kind: 'winner-swapped' }, { kind: 'first-team' }];
  for (const [at, play] of plays.entries()) {
    const losses = wrongLosses(play, cups);
    for (const team of [undefined, 1, 2] as const) {
      const turns = team ? [turnCode(team, at)] : [turnCode(1, at), turnCode(2, at)];
      bugs.push(
        { kind: 'play-missing', play, team, turns },
        { kind: 'turn-kept', play, team, turns },
      );
      for (const loss of losses) bugs.push({ kind: 'play-effect', play, team, turns, loss });
    }
  }
  return bugs;
}

/** Taking more than all the cups looks like taking them all, or like never making the play. */
function wrongLosses(play: Play, cups: number): Loss[] {
  const amounts = [...upTo(MOST_CUPS_TAKEN), cupsTaken(play)].map((each) => Math.min(each, cups));
  return [...new Set(amounts)]
    .flatMap((amount) => [
      { opponentLoses: amount, throwerLoses: 0 },
      ...(amount > 0 ? [{ opponentLoses: 0, throwerLoses: amount }] : []),
    ])
    .filter((loss) => !isSameLoss(loss, play));
}

/** Whether one bug would undo the other, as a play cannot be both missing and wrong. */
function clash(a: Bug, b: Bug): boolean {
  if (!('play' in a && 'play' in b) || a.play !== b.play) return false;
  if (a.team && b.team && a.team !== b.team) return false;
  return a.kind === b.kind || a.kind === 'play-missing' || b.kind === 'play-missing';
}

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, each) => each);
