// The two forms in which we export a summary that are not a grid of text.
import * as z from 'zod/mini';
import { ignoringErrors } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import type { Found, WrittenTable } from './table.js';

const Summary = z.object({
  game: z.string(),
  gestures: z.array(z.string()),
  table: z.array(z.array(z.number())),
  net: z.number(),
  rounds: z.number(),
});

/** A summary as we indent it, among other text. */
const INDENTED = /^\{\s+"game":.*(?:\r?\n .*)*\r?\n\}/gm;

/** Summaries in JSON: the whole text, as one or a list, or any that stand in it. */
export function inJson(text: string, games: readonly GestureGame[]): Found[] {
  const read = (json: string, line: number) =>
    ignoringErrors(() => z.array(Summary).parse([JSON.parse(json)].flat()))?.map((summary) => ({
      ...summary,
      line,
    }));
  let [line, counted] = [1, 0];
  const summaries =
    read(text, line) ??
    Array.from(text.matchAll(INDENTED)).flatMap(({ 0: json, index }) => {
      line += text.slice(counted, index).split('\n').length - 1;
      counted = index;
      return read(json, line) ?? [];
    });
  return summaries.map(({ game: id, gestures, table: cells, net, rounds, line }) => {
    const all = [...gestures.keys()];
    const isSquare = [cells, ...cells].every(({ length }) => length === all.length);
    const defect = isSquare
      ? undefined
      : `The table should have ${all.length} rows of ${all.length} numbers.`;
    const readings = games
      .filter((game) => game.gestures.join('\n') === gestures.join('\n'))
      .sort((a, b) => Number(b.id === id) - Number(a.id === id))
      .map((game) => ({ game, line, rows: all, columns: all, cells, net, rounds, defect }));
    return { line, readings };
  });
}

const LIST_HEADING = /^\S.*\bTot {2}against /;
const LIST_ROW = /^(\S.*?) {2,}(-?\d+)(.*)$/;

/** A table too wide for text lists each row's total and its cells that are not 0, beneath its game's name. */
export function inListForm(text: string, games: readonly GestureGame[]): Found[] {
  if (!text.includes('Tot  against ')) return [];
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  return lines.flatMap((heading, at) => {
    if (!LIST_HEADING.test(heading)) return [];
    const game = games.find(({ name }) => lines.slice(Math.max(0, at - 3), at).includes(name));
    const end = lines.indexOf('', at);
    const rows = lines
      .slice(at + 1, end < 0 ? undefined : end)
      .join('\n')
      .replace(/\n +/g, ' ')
      .split('\n');
    const rounds = /^Rounds +([\d,]+)$/m.exec(lines.slice(end, end + 5).join('\n'))?.[1];
    const table = game && readList(game, rows);
    const figures = {
      line: at + 1,
      rounds: rounds ? Number(rounds.replaceAll(',', '')) : undefined,
    };
    return { line: at + 1, readings: table ? [{ ...table, ...figures }] : [] };
  });
}

function readList(
  game: GestureGame,
  lines: readonly string[],
): Omit<WrittenTable, 'line'> | undefined {
  const columns = [...game.gestures.keys()];
  const written = lines.map((line) => LIST_ROW.exec(line) ?? ['', '', '', '']);
  // The last row has the totals of the columns.
  const rows = written.map(([, name]) => game.gestures.indexOf(name));
  const last = rows.pop();
  if (last !== -1 || rows.includes(-1)) return undefined;
  const cells = written.map(([, , , list]) => {
    const scores = new Map(
      Array.from(list.matchAll(/(?:^\S*|,) +(.+?) (-?\d+)(?=,|$)/g), ([, name, score]) => [
        name,
        Number(score),
      ]),
    );
    return game.gestures.map((name) => scores.get(name) ?? 0);
  });
  const rowTotals = written.map(([, , total]) => Number(total));
  return { game, rows, columns, columnTotals: cells.pop(), cells, net: rowTotals.pop(), rowTotals };
}
