/* eslint-disable no-control-regex -- colour codes start with an escape */
const COLOUR_CODES = /\x1b\[[\d;]*m/g;
const NARROW =
  /^[ -~\u00b7\u00c0-\u024f\u2013-\u2026\u2190-\u2193\u2500-\u259f\u25cf\u276f\u2713\u2717\u2039\u203a]*$/;

/** The width of text made of Latin letters and the shapes we draw with; of any other, nothing. */
export function narrowWidth(text) {
  const plain = text.replace(COLOUR_CODES, '');
  return NARROW.test(plain) ? plain.length : undefined;
}
