import { narrowWidth } from './narrow.js';

/** Stands in for Intl.Segmenter, which is slow to start and to run. Narrow text needs neither. */
export class QuickSegmenter {
  #real;

  segment(input) {
    if (narrowWidth(input) !== undefined) {
      const segments = input.split('').map((segment, index) => ({ segment, index, input }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    this.#real ??= new globalThis.Intl.Segmenter();
    return this.#real.segment(input);
  }
}
