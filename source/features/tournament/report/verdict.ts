// Who leads a tournament, by how much, and how surely. Players' names come out printable.
import { LIMITS } from '#domain/limits.js';
import { counted, grouped, listed, printable } from '#domain/words.js';
import { isOpponent } from '../model/schedule.js';
import { isDisqualified, type Standing, type Standings } from '../model/standings.js';
import { signed, unsigned } from './words.js';

const MOST_NAMED = 4;

const named = (rows: readonly Standing[]) =>
  rows.length > MOST_NAMED
    ? counted(rows.length, 'player')
    : listed(rows.map(({ name }) => printable(name)));

export function verdict({ rows, tournament, played, haveAllMet, lead }: Standings): string {
  if (played === 0) return 'No match has counted yet.';
  const rivals = rows.filter(({ player }) => !isOpponent(tournament, player));
  const remaining = rivals.filter((row) => !isDisqualified(row));
  if (remaining.length === 0) return 'Nobody is ranked: every player is disqualified.';
  const [first] = remaining;
  const name = printable(first.name);
  if (remaining.length === 1 && rivals.length > 1)
    return `${name} comes first, as the only player without a forfeit.`;
  if (!haveAllMet) return 'No leader yet: not every pair has met.';
  if (first.mean === undefined) return 'Nobody is ranked: every opponent is disqualified.';
  if (remaining.length === 1)
    return `${name} scores ${signed(first.mean)} ± ${unsigned(first.error)} a match.`;
  if (first.places?.[1] === 1) return `${name} leads, by more than the noise.`;
  // The places are held to a stricter level than the interval is.
  if (lead && !lead.isSignificant && lead.interval[0] > 0)
    return `${name} leads, but not yet beyond doubt.`;
  const contenders = remaining.filter(({ places }) => places?.[0] === 1);
  return contenders.length === 1
    ? `No clear leader: ${name} is not ahead of all by more than the noise.`
    : `No clear leader: ${named(contenders)} are within the noise of each other.`;
}

/** The gap between the first two, and what would settle it. */
export function leadInWords({ lead, tournament }: Standings): string | undefined {
  if (!lead) return undefined;
  const { gap, interval, isSignificant, matchesToSettle } = lead;
  const [first, second] = [lead.first, lead.second].map((at) => printable(tournament.players[at]));
  const range = `95% interval ${interval.map(signed).join(' to ')}`;
  const size =
    gap === 0
      ? `${first} and ${second} are level (${range}).`
      : `${first}'s mean is ${unsigned(gap)} above ${second}'s (${range}).`;
  if (isSignificant) return size;
  const doubt = interval[0] > 0 ? `${size} A place takes 99% certainty.` : size;
  return matchesToSettle === undefined
    ? `${doubt} Even ${grouped(LIMITS.matches)} matches for each pair may not settle it.`
    : `${doubt} If the gap is real, about ${grouped(matchesToSettle)} matches for each pair would settle it.`;
}

export function disqualifiedInWords({ rows }: Standings): string | undefined {
  const out = rows.filter(isDisqualified);
  if (out.length === 0) return undefined;
  const forfeits = counted(out.flatMap((row) => row.forfeits).length, 'forfeit');
  return `Disqualified for ${forfeits}: ${named(out)}.`;
}
