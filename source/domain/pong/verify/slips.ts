/** Ways to write a legal game that a grader's exact comparison would refuse. */
export type Slip = 'trailing-space' | 'spacing' | 'letter-case' | 'other-text' | 'shared-line';

const unspaced = (text: string) => text.replace(/\s+/g, '');

/** How a game's text differs from its proper line. */
export function slipsIn(written: string, proper: string): Slip[] {
  if (written === proper) return [];
  const slips: Slip[] = [];
  const bare = written.trimEnd() === written;
  if (bare) slips.push('trailing-space');
  if ((bare ? `${written} ` : written).toLowerCase() !== proper.toLowerCase())
    slips.push('spacing');
  if (unspaced(written) !== unspaced(proper)) slips.push('letter-case');
  return slips;
}
