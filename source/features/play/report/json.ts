import { hasPoints } from '#domain/gestures/game.js';
import { luckOf } from '#domain/gestures/luck.js';
import { fullTable } from '#domain/gestures/reporter.js';
import { idOf, type MatchRecord, type Setup } from '#domain/gestures/setup.js';
import { jsonText } from '#domain/words.js';

/** `firstTo` is in points, so it can describe a best-of match only where every win is worth 1. */
export function targetFields({ game, length }: Setup): { firstTo: number | null; bestOf?: number } {
  const { kind, count, targets } = length;
  if (kind === 'bestOf' && hasPoints(game)) return { firstTo: null, bestOf: count };
  return { firstTo: targets && kind !== 'race' ? targets[0] : null };
}

/** The fields that every command's JSON for a match has. Scripts depend on them. */
export function summaryFields(record: MatchRecord) {
  const { game, players, seed } = record.setup;
  const { rounds, throws, ties, wins, points } = record.score;
  const { cells, net } = fullTable(record);
  const { chance, exact } = luckOf(record);
  return {
    game: game.id,
    thinker: idOf(players[0]),
    seed,
    gestures: game.gestures,
    rounds,
    throws,
    ties,
    computerWins: wins[0],
    friendWins: wins[1],
    net,
    luck: chance,
    table: cells,
    players: record.setup.names,
    ...targetFields(record.setup),
    computerPoints: points[0],
    friendPoints: points[1],
    ...(!exact && { luckEstimated: true }),
  };
}

/** Laid out as JSON.stringify would, but a throw at a time, since the log may have millions. */
export function* summaryAsJson(record: MatchRecord): Generator<string, void, void> {
  const { setup, log } = record;
  const friend = setup.players[1];
  const ending = friend.kind === 'person' ? { log: [] } : { against: idOf(friend) };
  const withoutThrows = jsonText({ ...summaryFields(record), ...ending }, 2);
  if (friend.kind !== 'person' || log.length === 0) return yield withoutThrows;

  yield withoutThrows.replace(/]\n}$/, '');
  const names = setup.game.gestures.map((name) => jsonText(name));
  for (const [at, [a, b]] of log.entries()) {
    const comma = at < log.length - 1 ? ',' : '';
    yield `    {\n      "computer": ${names[a]},\n      "friend": ${names[b]}\n    }${comma}`;
  }
  yield '  ]\n}';
}
