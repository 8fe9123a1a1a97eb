import type { Catalogue } from './catalogue.js';
import { mergeLosses } from './game.js';
import { after, POSITIONS, winnerAt, type Position } from './position.js';

/** Turns → games, shortest first. Lengths that no game has are left out. */
export type Lengths = ReadonlyMap<number, bigint>;

/** About 2 ms of work. */
const ADDITIONS_PER_SLICE = 20_000;

/**
 * Counts a catalogue's games by length, which takes seconds at 200 cups. It yields the share done
 * every few milliseconds, so the caller can draw, or give up by not asking again.
 *
 * All the games are played at once, a turn at a time: `ways` holds how many reach each position.
 */
export function* countByLength(catalogue: Catalogue): Generator<number, Lengths> {
  const { rules, root, cups, opening } = catalogue;
  const lengths = new Map<number, bigint>();
  if (root === undefined) return lengths;

  // The two teams' positions never coincide, so one array holds this turn's and the next's.
  const ways = new Array<bigint>(POSITIONS).fill(0n);
  ways[root] = 1n;
  let reached: Position[] = [root];
  let additions = 0;
  const losses = mergeLosses(rules, () => 1);
  for (let turns = opening.length; reached.length > 0; turns++) {
    const reachedNext: Position[] = [];
    for (const position of reached) {
      const count = ways[position];
      ways[position] = 0n;
      if (winnerAt(position)) {
        if (catalogue.endings(position)) lengths.set(turns, (lengths.get(turns) ?? 0n) + count);
        continue;
      }
      for (const loss of losses) {
        const next = after(rules, position, loss);
        if (next === undefined) continue;
        if (ways[next] === 0n) reachedNext.push(next);
        ways[next] += loss.weight === 1 ? count : count * BigInt(loss.weight);
        if (++additions % ADDITIONS_PER_SLICE === 0) yield shareDone(turns / (2 * cups));
      }
    }
    reached = reachedNext;
  }
  return lengths;
}

/** An estimate from the share of the longest game played: the middle turns reach most positions. */
const shareDone = (played: number) => played * played * (3 - 2 * played);
