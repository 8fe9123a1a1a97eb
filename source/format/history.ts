import type { About } from '../domain/about.js';
import { percentage } from '../domain/gestures/reporter.js';
import { idOf } from '../domain/gestures/setup.js';
import type { SavedMatch, Standing } from '../domain/history/lifetime.js';
import { grouped, printable } from '../domain/words.js';
import { alignColumns } from './columns.js';
import { summaryFields } from './summary/json.js';

/** "2026-01-31 19:45", in the reader's own time zone. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** "won 57-43", or "unfinished 20-17": the Friend's score comes first. */
export function resultOf({ score, finished }: SavedMatch): string {
  const [computerWins, friendWins] = score.wins;
  const result = ['lost', 'drew', 'won'][Math.sign(friendWins - computerWins) + 1];
  return `${finished ? result : 'unfinished'} ${friendWins}-${computerWins}`;
}

export const HISTORY_HEADINGS = ['ID', 'Started', 'Game', 'Opponent', 'You'];

export function historyRow(match: SavedMatch): string[] {
  const { game, entrants } = match.setup;
  const thinker = idOf(entrants[0]);
  return [printable(match.id), localTime(match.started), game.id, thinker, resultOf(match)];
}

export function historyFields(match: SavedMatch) {
  const { id, started, finished = null } = match;
  return { ...summaryFields(match), id, started, finished };
}

/** The headings, then a row for each game and opponent. Two names come before the figures. */
export function standingsRows(
  standings: readonly Standing[],
  nameOf: (game: About) => string,
): string[][] {
  const rows = standings.map(({ game, thinker, matches, won, drawn, lost, ...rounds }) => {
    const played = rounds.roundsWon + rounds.roundsLost;
    const counts = [matches, won, drawn, lost, played].map(grouped);
    return [nameOf(game), thinker, ...counts, percentage(rounds.roundsWon, played)];
  });
  const headings = ['Game', 'Opponent', 'Matches', 'Won', 'Drawn', 'Lost', 'Rounds', 'Yours'];
  return [headings, ...rows];
}

export function standingsTable(standings: readonly Standing[]): string[] {
  const rows = standingsRows(standings, ({ id }) => id);
  return alignColumns(
    rows,
    rows[0].map((_, column) => (column < 2 ? 'left' : 'right')),
  );
}
