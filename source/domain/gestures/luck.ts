/**
 * How often a fair coin gives a gap at least this wide: the exact two-sided binomial test.
 * The tail's largest term is found in log space, as 2^-n underflows after 1,074 rounds.
 */
export function luck(wins: number, losses: number): number {
  if (Math.abs(wins - losses) <= 1) return 1;
  const rounds = wins + losses;
  const fewer = Math.min(wins, losses);

  let logLargest = -rounds * Math.LN2;
  for (let k = 1; k <= fewer; k++) logLargest += Math.log((rounds - k + 1) / k);

  let tail = 0;
  for (let k = fewer, term = 1; k >= 0; term *= k / (rounds - k + 1), k--) tail += term;
  return Math.min(1, 2 * tail * Math.exp(logLargest));
}
