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

/** From the main menu to a tool, by its place among them. */
export const toTool = (place) =>
  [KEY.end, KEY.up, KEY.enter, KEY.down.repeat(place), KEY.enter].join('');
