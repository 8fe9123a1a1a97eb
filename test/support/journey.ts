import { throwdown } from './command.js';
import { KEY } from './keys.js';
import { Player } from './player.js';

export { KEY, pasted } from './keys.js';
export { Player };

export const lastSaved = () =>
  JSON.parse(throwdown(['history', 'show', 'last', '--format', 'json']).stdout);

export const friendThrows = () => lastSaved().log.map(({ friend }) => friend);

/** The numbers in each row of the table on the screen, totals included. */
export function tableOn({ rows }) {
  return rows
    .map((row) => row.split('│').filter((cell) => /^ +-?\d+(\/\d+)? $/.test(cell)))
    .filter((cells) => cells.length > 1)
    .map((cells) => cells.map((cell) => cell.trim()));
}

/** The same, worked out from a match's JSON. */
export function tableOf({ table, net, rounds }) {
  const sum = (cells) => cells.reduce((a, b) => a + b);
  const totals = table.map((_, column) => sum(table.map((row) => row[column])));
  return [...table.map((row) => [...row, sum(row)]), [...totals, `${net}/${rounds}`]].map((row) =>
    row.map(String),
  );
}

/** Moves the menu's pointer to an entry. */
export async function pointAt(player, entry) {
  const rowOf = (text) => player.rows.findIndex((row) => row.startsWith(`│ ${text}`));
  const distance = rowOf(`  ${entry}`) - rowOf('❯');
  const key = distance < 0 ? KEY.up : KEY.down;
  await player.press(key.repeat(Math.abs(distance))).sees(`❯ ${entry}`);
}
