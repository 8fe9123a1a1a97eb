import { useReducer, useState } from 'react';
import type { Key } from '../../platform/terminal/key-decoder.js';
import { distanceOf } from '../input/key-table.js';
import { theme } from '../theme.js';

/** A place along something too long to show. It learns its limits from being drawn. */
export class Scroller {
  private first = 0;
  private furthest = 0;
  private page = 1;

  constructor(private readonly redraw: () => void) {}

  readonly move = (key: Key): void => {
    this.first = Math.max(0, Math.min(this.furthest, this.first + distanceOf(key, this.page)));
    this.redraw();
  };

  /** The indices that fit in the room, for items of these sizes. At least one always does. */
  visible(sizes: readonly number[], room: number): number[] {
    this.furthest = sizes.length - countThatFit(sizes.toReversed(), room);
    this.first = Math.min(this.first, this.furthest);
    this.page = countThatFit(sizes.slice(this.first), room);
    return Array.from({ length: this.page }, (_, offset) => this.first + offset);
  }

  /** The lines that fit, the last of them saying how many do not. */
  window(lines: readonly string[], room: number): readonly string[] {
    const fits = lines.length <= room;
    const sizes = lines.map(() => 1);
    const shown = this.visible(sizes, fits ? room : room - 1).map((at) => lines[at]);
    const place = `↑↓ lines ${this.first + 1} to ${this.first + this.page} of ${lines.length}`;
    return fits ? shown : [...shown, theme.quiet(place)];
  }
}

function countThatFit(sizes: readonly number[], room: number): number {
  let used = 0;
  const tooMany = sizes.findIndex((size) => (used += size) > room);
  return tooMany < 0 ? sizes.length : Math.max(1, tooMany);
}

export function useScroller(): Scroller {
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  return useState(() => new Scroller(redraw))[0];
}

/** Scrolling in both directions. */
export function useGridScroller() {
  const [rows, columns] = [useScroller(), useScroller()];
  const move = (key: Key) => (['left', 'right'].includes(key.name) ? columns : rows).move(key);
  return { rows, columns, move };
}

export type GridScroller = ReturnType<typeof useGridScroller>;
