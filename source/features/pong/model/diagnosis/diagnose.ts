import { LIMITS } from '#domain/limits.js';
import type { Loss, Play, PongGame } from '#domain/pong/game.js';
import type { FormatFault } from '../verify/findings.js';
import type { Evidence, SpotCheck } from './evidence.js';
import {
  BuggyRules,
  hasTurn,
  turnCodesOf,
  type Bug,
  type GameKey,
  type TurnCode,
} from './buggy-rules.js';

/** A play's wrong effect is looked for up to this many cups, and at its right number. */
const MOST_CUPS_TAKEN = 10;

export interface Diagnosis {
  readonly rules: PongGame;
  /** The numbers of cups whose listings it accounts for, smallest first. */
  readonly cups: readonly number[];
  /**
   * Every set of rules with the fewest bugs that makes exactly these listings. If there are several, the
   * listings do not tell which the program follows. Right games have one, without bugs.
   */
  readonly candidates: readonly BuggyRules[];
  readonly formatFaults: readonly FormatFault[];
}

/**
 * Works out which rules one program follows, from its listings for different numbers of cups,
 * smallest first. There is no diagnosis unless at most two bugs make exactly those listings.
 */
export function diagnose(listings: readonly Evidence[], lenient: boolean): Diagnosis | undefined {
  if (listings.length === 0 || !listings.every(({ isSetOfGames }) => isSetOfGames)) return;
  const { rules } = listings[0].catalogue;
  let candidates = [new BuggyRules(rules, [])];
  if (!listings.every(({ isRight }) => isRight)) {
    // Printing nothing shows nothing of the rules.
    if (listings.every(({ games }) => games === 0)) return;
    const search = new BugSearch(rules, listings);
    candidates = search.withOneBug();
    if (candidates.length === 0) candidates = search.withTwoBugs();
    if (candidates.length === 0) return;
  }
  const formatFaults = lenient ? [] : [...new Set(listings.flatMap((each) => each.formatFaults))];
  return { rules, cups: listings.map(({ catalogue }) => catalogue.cups), candidates, formatFaults };
}

/** Tries every bug, or pair of bugs: first against a few games, and then against them all. */
class BugSearch {
  private readonly spotChecks: SpotCheck[];
  /** The cups of the largest listing. */
  private readonly cups: number;
  private readonly firstBugs: Bug[];

  constructor(
    private readonly rules: PongGame,
    private readonly listings: readonly Evidence[],
  ) {
    this.spotChecks = listings.toReversed().flatMap((listing) => listing.spotChecks());
    this.cups = listings[listings.length - 1].catalogue.cups;
    this.firstBugs = [...this.cupsBugs(), ...ruleBugs(rules, this.cups)];
  }

  withOneBug(): BuggyRules[] {
    return this.firstBugs.flatMap((bug) => this.ifItFits([bug]) ?? []);
  }

  withTwoBugs(): BuggyRules[] {
    const { rules, firstBugs } = this;
    return firstBugs.flatMap((first, at) => {
      const alone = new BuggyRules(rules, [first]);
      const cups = alone.cupsFor(this.cups);
      const isAboutCups = first.kind === 'cups' || first.kind === 'cups-offset';
      const seconds = isAboutCups ? ruleBugs(rules, cups) : firstBugs.slice(at + 1);
      // The second bug must bear on any game that the first alone gets wrong.
      const wrong = this.counterexample(alone);
      return seconds
        .filter((second) => !clash(first, second) && (!wrong || bearsOn(rules, second, wrong)))
        .flatMap((second) => this.ifItFits([first, second]) ?? []);
    });
  }

  private ifItFits(bugs: Bug[]): BuggyRules | undefined {
    const buggy = new BuggyRules(this.rules, bugs);
    if (this.counterexample(buggy)) return undefined;
    const played = new Set<TurnCode>();
    if (!this.listings.every((listing) => listing.isListingOf(buggy, played))) return undefined;
    // A play that takes too many cups ever to be made counts as missing, which is all that shows.
    const shows = (bug: Bug) =>
      bug.kind !== 'play-effect' || turnCodesOf(this.rules, bug).some((turn) => played.has(turn));
    return bugs.every(shows) ? buggy : undefined;
  }

  private counterexample(buggy: BuggyRules): GameKey | undefined {
    const checks = this.spotChecks;
    const at = checks.findIndex(({ cups, game, listed }) => buggy.lists(cups, game) !== listed);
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
  for (const play of plays) {
    const losses = wrongLosses(play, cups);
    for (const team of [undefined, 1, 2] as const) {
      bugs.push({ kind: 'play-missing', play, team }, { kind: 'turn-kept', play, team });
      for (const loss of losses) bugs.push({ kind: 'play-effect', play, team, loss });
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
    .filter(
      (loss) =>
        loss.opponentLoses !== play.opponentLoses || loss.throwerLoses !== play.throwerLoses,
    );
}

/** Whether one bug would undo the other, as a play cannot be both missing and wrong. */
function clash(a: Bug, b: Bug): boolean {
  if (!('play' in a && 'play' in b) || a.play !== b.play) return false;
  if (a.team && b.team && a.team !== b.team) return false;
  return a.kind === b.kind || a.kind === 'play-missing' || b.kind === 'play-missing';
}

function bearsOn(rules: PongGame, bug: Bug, game: GameKey): boolean {
  return !('play' in bug) || turnCodesOf(rules, bug).some((turn) => hasTurn(game, turn));
}

const cupsTaken = (loss: Loss) => loss.opponentLoses + loss.throwerLoses;

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, each) => each);
