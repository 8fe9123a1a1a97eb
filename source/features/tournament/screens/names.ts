import { plainNameOf } from '#features/play/report/index.js';
import type { Standings } from '../model/standings.js';

/** With each Thinker's name, as on every screen. What is copied has their ids, as the command does. */
export function withNames(standings: Standings): Standings {
  const players = standings.tournament.players.map(plainNameOf);
  return {
    ...standings,
    tournament: { ...standings.tournament, players },
    rows: standings.rows.map((row) => ({ ...row, name: players[row.player] })),
  };
}
