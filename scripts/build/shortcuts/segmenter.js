import { narrowWidth } from './narrow.js';

/** Stands in for Intl.Segmenter, which is slow to start and to run. Narrow text needs neither. */
export class QuickSegmenter {
  #real;

  segment(input) {
    if (narrowWidth(input) !== undefined) {
      return input.split('').map((segment, index) => ({ segment, index, input }));
    }
    this.#real ??= new globalThis.Intl.Segmenter();
    return this.#real.segment(input);
  }
}
