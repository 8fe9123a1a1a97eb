import { finish } from '#domain/steps.js';
import { counted, grouped } from '#domain/words.js';
import type { TournamentFormat } from '#report/formats.js';
import { print, tell } from '#platform/output.js';
import { expandPatterns } from '#platform/patterns.js';
import { standingsOf } from '../model/standings.js';
import { formatTournament } from '../report/standings.js';
import { readResults } from '../results-reader.js';

export async function showStandings(files: string[], format: TournamentFormat): Promise<void> {
  const { results, leftOut } = finish(readResults(await expandPatterns(files)));
  print(formatTournament(standingsOf(results), format));
  if (leftOut > 0) {
    const count = counted(leftOut, 'match', 'matches');
    tell(`Left out: ${count} of earlier runs, whose players or terms have since changed.`);
  }
  const { played, total } = results;
  if (played < total)
    tell(`Missing: ${grouped(total - played)} of ${counted(total, 'match', 'matches')}.`);
}
