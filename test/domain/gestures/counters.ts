// The way to beat each animal, written from the words of its habit. Each sees only the rules and
// the throws so far, as `[its, yours]`, and says which throw it expects next.
import { payoffsOf } from '#domain/gestures/game.js';

/** Of equal counts, the latest. */
function commonest(items) {
  const count = (item) => items.filter((other) => other === item).length;
  return items.reduce((best, item) => (count(item) >= count(best) ? item : best), items[0]);
}

export function bestAgainst(game, gesture) {
  if (gesture === undefined) return undefined;
  const gains = payoffsOf(game).map((row) => row[gesture]);
  return gains.indexOf(Math.max(...gains));
}

const its = (throws) => throws.map(([gesture]) => gesture);
const yours = (throws) => throws.map(([, gesture]) => gesture);

export const EXPECTED = {
  magpie: (throws) => commonest(its(throws)),
  hamster: (throws) => commonest(its(throws).filter((_, at) => (throws.length - at) % 3 === 0)),
  parrot: (throws) => yours(throws).at(-1),
  crab(throws, { matrix, gestures: { length: size } }) {
    if (throws.length === 0) return undefined;
    const lost = ([mine, theirs]) => matrix[mine][theirs] < 0;
    const steps = throws
      .slice(1)
      .flatMap(([next], at) => (lost(throws[at]) ? [(next - throws[at][0] + size) % size] : []));
    const way = commonest(steps.filter((step) => step === 1 || step === size - 1)) ?? 1;
    return (its(throws).at(-1) + (lost(throws.at(-1)) ? way : 0)) % size;
  },
  fox: (throws, game) => bestAgainst(game, yours(throws).at(-1)),
  sloth: (throws) => yours(throws).at(-2),
  elephant: (throws, game) => bestAgainst(game, commonest(yours(throws))),
};
