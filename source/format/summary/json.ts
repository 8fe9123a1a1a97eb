import { luck } from '../../domain/gestures/luck.js';
import type { MatchRecord } from '../../domain/gestures/match.js';
import { fullTable } from '../../domain/gestures/reporter.js';
import { jsonText } from '../../domain/words.js';

/** The fields that every command's JSON for a match has. Scripts depend on them. */
export function summaryFields(record: MatchRecord) {
  const { game, thinker, seed } = record.setup;
  const { rounds, throws, ties, computerWins, friendWins } = record.tally;
  const { cells, net } = fullTable(record);
  return {
    game: game.id,
    thinker,
    seed,
    gestures: game.gestures,
    rounds,
    throws,
    ties,
    computerWins,
    friendWins,
    net,
    luck: luck(computerWins, friendWins),
    table: cells,
  };
}

export function summaryAsJson(record: MatchRecord): string[] {
  const { game, against } = record.setup;
  const log = record.log.map(({ computer, friend }) => ({
    computer: game.gestures[computer],
    friend: game.gestures[friend],
  }));
  const ending = against ? { against } : { log };
  return [jsonText({ ...summaryFields(record), ...ending }, 2)];
}
