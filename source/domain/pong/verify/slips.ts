/** Ways to write a legal game that a grader's exact comparison would refuse. */
export type Slip = 'trailing-space' | 'spacing' | 'letter-case' | 'other-text' | 'shared-line';

const unspaced = (text: string) => text.replace(/\s+/g, '');

/** How a game's text differs from its proper line. */
export function slipsIn(written: string, proper: string): Slip[] {
  const slips: Slip[] = [];
  const mended = written.trimEnd() === written ? `${written} ` : written;
  if (mended !== written) slips.push('trailing-space');
  const sameSpacing = mended.toLowerCase() === proper.toLowerCase();
  if (!sameSpacing) slips.push('spacing');
  const sameCase = sameSpacing ? mended === proper : unspaced(mended) === unspaced(proper);
  if (!sameCase) slips.push('letter-case');
  return slips;
}
