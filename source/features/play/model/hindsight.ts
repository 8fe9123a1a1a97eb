// What a Thinker meant and expected, found by taking it through a match's throws again.
import { thinkerFor } from '#domain/gestures/players.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import type { Thinker } from '#domain/gestures/thinkers/thinker.js';

function thinkerIn({ setup }: MatchRecord): Thinker | undefined {
  const [first] = setup.players;
  return first.kind === 'thinker' ? thinkerFor(first.id, setup, 0) : undefined;
}

/** The indices of the throws in which an animal strayed from its habit. */
export function slipsIn(record: MatchRecord): number[] {
  const thinker = thinkerIn(record);
  return record.log.flatMap(([its, yours], at) => {
    const planned = thinker?.planned?.() ?? its;
    thinker?.observe(its, yours);
    return planned === its ? [] : at;
  });
}

/**
 * How many of your throws were the very one that the Thinker thought likeliest, if it makes
 * forecasts. Of several equally likely, each counts for its share.
 */
export function* countForeseen(record: MatchRecord): Generator<number, number | undefined> {
  const thinker = thinkerIn(record);
  if (!thinker?.forecast) return undefined;
  let foreseen = 0;
  for (const [at, [its, yours]] of record.log.entries()) {
    thinker.choose();
    const odds = thinker.forecast();
    const most = Math.max(...odds);
    if (odds[yours] === most) foreseen += 1 / odds.filter((chance) => chance === most).length;
    thinker.observe(its, yours);
    yield at / record.log.length;
  }
  return Math.round(foreseen);
}
