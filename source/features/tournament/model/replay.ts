// One stored match, seen from the side of one of its players.
import type { Forfeit } from '#domain/gestures/forfeits.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { otherSide, Score, SIDES, type Side, type Throw } from '#domain/gestures/score.js';
import type { Conduct, Result } from './match.js';
import type { Tournament } from './schedule.js';
import { readThrows } from './throws.js';

/** Side 0 is the player that was asked about. */
export interface Replay {
  readonly game: GestureGame;
  readonly names: readonly string[];
  /** Which of the pair's matches it is, from 1. */
  readonly number: number;
  readonly seed: number;
  readonly log: readonly Throw[];
  readonly score: Score;
  /** Side 0's points less side 1's, after each throw. */
  readonly leads: readonly number[];
  /** By points, or by the other side's forfeit. */
  readonly winner: Side | undefined;
  readonly forfeits: readonly Forfeit[];
  readonly conduct: readonly Conduct[] | undefined;
}

export function replayOf({ game, players }: Tournament, result: Result, player: number): Replay {
  const { pair, number, seed } = result.fixture;
  const stored = (side: Side) => (pair[0] === player ? side : otherSide(side));
  const log = readThrows(game, [result.throws[stored(0)], result.throws[stored(1)]]);
  const score = new Score(game);
  log.forEach((thrown) => score.add(thrown));
  let lead = 0;
  const leads = log.map(([a, b]) => (lead += payoffsOf(game)[a][b]));
  const forfeits = result.forfeits.map((forfeit) => ({ ...forfeit, side: stored(forfeit.side) }));
  const hasWon = (side: Side) =>
    forfeits.length > 0
      ? forfeits.every((forfeit) => forfeit.side !== side)
      : leaderAt(lead) === side;
  const { conduct } = result;
  return {
    game,
    names: SIDES.map((side) => players[pair[stored(side)]]),
    number,
    seed,
    log,
    score,
    leads,
    winner: SIDES.find(hasWon),
    forfeits,
    conduct: conduct && SIDES.map((side) => conduct[stored(side)]),
  };
}

const leaderAt = (lead: number): Side | undefined => (lead === 0 ? undefined : lead > 0 ? 0 : 1);

/** Throws in a row after which one side was ahead. They are counted from 1. */
export interface Spell {
  readonly side: Side;
  readonly from: number;
  to: number;
  /** Its largest lead in that time. */
  most: number;
}

export function spellsOf({ leads }: Replay): Spell[] {
  const spells: Spell[] = [];
  leads.forEach((lead, at) => {
    const side = leaderAt(lead);
    if (side === undefined) return;
    let spell = spells.at(-1);
    if (spell?.side !== side || spell.to !== at)
      spells.push((spell = { side, from: at + 1, to: at + 1, most: 0 }));
    spell.to = at + 1;
    spell.most = Math.max(spell.most, Math.abs(lead));
  });
  return spells;
}
