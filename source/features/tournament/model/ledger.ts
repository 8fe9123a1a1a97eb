// Which of the matches in a results file count in a tournament, and which are still to be played.
import { LIMITS } from '#domain/limits.js';
import type { Result } from './match.js';
import type { Header } from './results-format.js';
import { Results } from './results.js';
import { doMeet, type Fixture } from './schedule.js';

/**
 * A match that was played under one header, with its players numbered as under another. Undefined
 * if one of them has left or changed, or if it was forfeited under another time limit.
 */
export function carriedOver(result: Result, from: Header, to: Header): Result | undefined {
  if (from === to) return result;
  const [a, b] = result.fixture.pair.map((player) => numberIn(to, from, player));
  const deservesAnotherTry = result.forfeits.length > 0 && from.timeout !== to.timeout;
  if (a < 0 || b < 0 || deservesAnotherTry) return undefined;
  return { ...result, fixture: { ...result.fixture, pair: [a, b] } };
}

/** -1 if that player has left or changed. */
function numberIn(to: Header, from: Header, player: number): number {
  const [name, fingerprint] = [from.players[player], from.fingerprints[player]];
  const now = to.players.indexOf(name);
  if (now >= 0) return to.fingerprints[now] === fingerprint ? now : -1;
  // A bot goes by its path while another has the same file name.
  const fileOf = (path: string) => path.split(/[\\/]/).at(-1);
  const renamed = to.players.filter(
    (other, at) =>
      to.fingerprints[at] === fingerprint &&
      fileOf(other) === fileOf(name) &&
      !from.players.includes(other),
  );
  return renamed.length === 1 ? to.players.indexOf(renamed[0]) : -1;
}

/** Whole numbers, apart for each pair of players. A Set for each pair would take far more memory. */
class SetsByPair {
  private readonly byPlayer: (Set<number> | undefined)[] = [];

  has([a, b]: Fixture['pair'], value: number): boolean {
    return this.byPlayer[Math.min(a, b)]?.has(keyOf(Math.max(a, b), value)) ?? false;
  }

  add([a, b]: Fixture['pair'], value: number): void {
    (this.byPlayer[Math.min(a, b)] ??= new Set()).add(keyOf(Math.max(a, b), value));
  }
}

const keyOf = (player: number, value: number) => value * LIMITS.players + player;

/** A match is known by its pair and its number, since its seed depends on who else took part. */
export class Ledger {
  readonly results: Results;
  /** Those that do not count, apart from second copies of one that does. */
  leftOut = 0;
  private readonly numbers = new SetsByPair();
  /** Of the matches that were played among other players. */
  private readonly seeds = new SetsByPair();
  private readonly schedules = new WeakMap<Header, boolean>();

  constructor(readonly header: Header) {
    this.results = new Results(header);
  }

  add(stored: Result, from: Header): void {
    const { header } = this;
    const result = carriedOver(stored, from, header);
    if (
      !result ||
      result.fixture.number > header.matches ||
      !doMeet(header, ...result.fixture.pair)
    ) {
      this.leftOut++;
      return;
    }
    const { pair, number, seed } = result.fixture;
    if (this.numbers.has(pair, number)) return;
    this.numbers.add(pair, number);
    if (!this.hasSameSchedule(from)) this.seeds.add(pair, seed);
    this.results.add(result);
  }

  *missingAmong(fixtures: Iterable<Fixture>): Generator<Fixture, void> {
    for (const { number, pair, seed: drawn } of fixtures) {
      if (this.numbers.has(pair, number)) continue;
      // The same seed would give the same match again, which would pass for more evidence.
      let seed = drawn;
      while (this.seeds.has(pair, seed)) seed = (seed + 1) % (LIMITS.seed + 1);
      yield { number, pair, seed };
    }
  }

  private hasSameSchedule(other: Header): boolean {
    const orderOf = ({ players, opponents }: Header) => JSON.stringify([players, opponents]);
    const isSame = this.schedules.get(other) ?? orderOf(other) === orderOf(this.header);
    this.schedules.set(other, isSame);
    return isSame;
  }
}
