import type { Outcome } from '../gestures/game.js';
import { counted } from '../words.js';
import type { Draft } from './open-draft.js';
import { NO_DIRECTION } from '../keeper/check-draft.js';
import { readCells } from './cells.js';
import { readGesture } from './gesture.js';
import { findGrid } from './grid.js';
import { type Entry, mentionOf, type Node, shown, textOf } from './json.js';
import { readOpponents } from './opponents.js';
import { readNamedRecords, readRecords, subjectOf } from './records.js';
import type { Row } from './rows.js';
import { readSentences } from './sentences.js';
import { readTable } from './table.js';
import { readTuples } from './tuples.js';
import { numberIn, resultIn } from './vocabulary.js';

// In these readers `stated` is the outcome that the enclosing field gives, as "beats" does.

/** The value of "gestures": names, records, or a map from name to details. */
export function readGestureList(node: Node, draft: Draft): void {
  if (node.type === 'object') readMap(node.entries, draft);
  else if (node.type === 'array') declareAll(node.items, draft);
  else
    draft.problems.stop(
      node.line,
      `Expected a list such as ["bear", "ninja"], not ${shown(node)}.`,
    );
}

function declareAll(items: readonly Node[], draft: Draft): void {
  for (const item of items) {
    const name = item.type === 'scalar' ? mentionOf(item) : subjectOf(item);
    if (name) draft.declare(name);
  }
  draft.isClosed = true;
  readRecords(
    items.filter(({ type }) => type !== 'scalar'),
    draft,
  );
}

/** A map whose keys are gestures. */
export function readMap(entries: readonly Entry[], draft: Draft, stated?: Outcome): void {
  const gestures = entries.filter(
    ({ name }) => draft.knows(name) || !/^(\/\/|[$_]comment)$/.test(name),
  );
  if (stated === undefined && draft.gestures.size === 0 && readNamedRecords(gestures, draft))
    return;
  draft.introduce(gestures);
  for (const gesture of gestures) {
    const { value } = gesture;
    if (value.type === 'object' && stated === undefined)
      readGesture(gesture, value.entries, draft, 'map');
    else readOpponents(gesture, value, draft, stated ?? 1);
  }
}

/** Whatever holds outcomes: a map, a matrix, or a list of records, tuples or sentences. */
export function readCollection(node: Node, draft: Draft, stated?: Outcome): void {
  if (node.type === 'object') readMap(node.entries, draft, stated);
  else if (node.type === 'array') readList(node.line, node.items, draft, stated);
  else if (textOf(node) !== '')
    draft.problems.add(
      node.line,
      `Expected something like { "bear": ["ninja"] }, not ${shown(node)}.`,
    );
}

function readList(line: number, items: readonly Node[], draft: Draft, stated?: Outcome): void {
  if (items.length === 0) return;
  if (items.every((item) => item.type === 'scalar')) {
    const lines = items.map((item) => ({ line: item.line, text: textOf(item) }));
    if (!readSentences(lines, draft, stated)) draft.problems.add(line, NO_DIRECTION);
    return;
  }
  const rows = items.map(rowOf).filter((row) => row !== undefined);
  if (rows.length === items.length) readRows(rows, draft, stated);
  else readRecords(items, draft, stated);
}

function rowOf(node: Node): Row | undefined {
  if (node.type !== 'array' || !node.items.every((item) => item.type === 'scalar'))
    return undefined;
  return { line: node.line, cells: node.items.map((item) => textOf(item).trim()) };
}

function readRows(rows: readonly Row[], draft: Draft, stated?: Outcome): void {
  const grid = stated === undefined && findGrid(rows, false);
  if (grid && draft.gestures.size === 0) readTable(grid, draft);
  else if ((stated ?? 1) === 1 && isMatrix(rows, draft)) readMatrix(rows, draft);
  else readTuples(rows, draft, stated);
}

/** Tells results from pairs of names, even when the gestures are called -1, 0 and 1. */
function isMatrix(rows: readonly Row[], draft: Draft): boolean {
  const isResult = (cell: string) =>
    cell === '' || (resultIn(cell) ?? numberIn(cell)) !== undefined;
  const hasDiagonal = rows.every(({ cells }, row) => resultIn(cells[row] ?? '') === 0);
  return (
    (hasDiagonal && rows.length === draft.gestures.size) ||
    rows.some(({ cells }) => cells.every(isResult) && !cells.every((cell) => draft.knows(cell)))
  );
}

function readMatrix(rows: readonly Row[], draft: Draft): void {
  const names = [...draft.gestures.values()].map(({ name }) => name);
  if (!draft.isClosed) {
    draft.problems.stop(
      rows[0].line,
      'A matrix needs its gestures in order, as a list under "gestures".',
    );
  }
  if (rows.length !== names.length) {
    draft.problems.stop(
      rows[0].line,
      `The matrix has ${counted(rows.length, 'row')} for ${counted(names.length, 'gesture')}. Give each gesture one.`,
    );
  }
  readCells(
    names,
    rows.map((row, index) => ({ ...row, name: names[index] })),
    draft,
  );
}
