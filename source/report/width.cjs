// string-width takes longer to load than Node takes to start, and most output never needs it.
// This file is CommonJS because only `require` can load it late without making every caller async.

/** Printable ASCII, Latin letters and our own punctuation, rules and bars: one cell each. */
const NARROW = /^[ -~\u00ae-\u024f\u2013-\u2026\u2190-\u2193\u2500-\u259f]*$/;

/**
 * The number of terminal cells that the text takes; colour codes take none.
 * @param {string} text
 * @returns {number}
 */
exports.widthOf = (text) =>
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  NARROW.test(text) ? text.length : require('string-width').default(text);
