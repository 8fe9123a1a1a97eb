// Neighbouring games, set out turn by turn in columns, and cut alike where they are too long.
import type { Play } from '#domain/pong/game.js';
import { teamOfTurn, writeTurn } from '#domain/pong/notation.js';

const GAP = '… ';

type Turns = readonly Play[];

/**
 * Each game's row, in two parts: what it has in common with the row above, and the rest.
 * Turns that do not fit are left out of every row. Those at which a game first differs from the
 * one above it have priority, starting with the ones nearest the selected game.
 */
export function inColumns(games: readonly Turns[], selected: number, room: number) {
  const length = Math.max(...games.map((turns) => turns.length));
  const widths = Array.from({ length }, (_, turn) =>
    Math.max(...games.map((turns) => textOf(turns, turn).length)),
  );
  const forks = games.map((turns, row) => (row > 0 ? forkOf(games[row - 1], turns) : 0));
  const distance = (row: number) => Math.abs(row - selected - 0.5);
  const rows = [...games.keys()].slice(1).sort((a, b) => distance(a) - distance(b));
  const wanted = [...rows.map((row) => forks[row]), ...[...widths.keys()].reverse()];
  const shown = turnsThatFit(new Set(wanted), widths, room);

  return games.map((turns, row) => {
    const parts = { shared: '', own: '' };
    for (const [turn, width] of widths.entries()) {
      const startsGap = !shown.has(turn) && (turn === 0 || shown.has(turn - 1));
      if (turn >= turns.length || !(startsGap || shown.has(turn))) continue;
      parts[turn < forks[row] ? 'shared' : 'own'] += startsGap
        ? GAP
        : textOf(turns, turn).padEnd(width);
    }
    return { shared: parts.shared, own: parts.own.trimEnd() };
  });
}

const textOf = (turns: Turns, turn: number) =>
  turn < turns.length ? writeTurn(teamOfTurn(turn), turns[turn]) : '';

/** No game is the beginning of another, so any two differ at some turn. */
const forkOf = (above: Turns, turns: Turns) => turns.findIndex((play, at) => play !== above[at]);

/** As many of the wanted turns as fit, in their order, with a mark for each run that is left out. */
function turnsThatFit(wanted: Set<number>, widths: readonly number[], room: number): Set<number> {
  const shown = new Set<number>();
  const isLeftOut = (turn: number) => turn >= 0 && turn < widths.length && !shown.has(turn);
  // The space after the last column need not fit.
  let used = GAP.length - 1;
  for (const turn of wanted) {
    const moreGaps = Number(isLeftOut(turn - 1)) + Number(isLeftOut(turn + 1)) - 1;
    used += widths[turn] + moreGaps * GAP.length;
    if (used > room) break;
    shown.add(turn);
  }
  return shown;
}
