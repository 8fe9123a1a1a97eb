import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { countByLength } from '#domain/pong/lengths.js';
import { writeGame } from '#domain/pong/notation.js';
import { filteredTables, houseRules, overkill, partyPong, turnsOf } from './reference.js';

function runToEnd(steps) {
  const shares = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { shares, result: step.value };
    shares.push(step.value);
  }
}

test.each([
  [0, 1n, 1n],
  [1, 3n, 2n],
  [2, 22n, 13n],
  [3, 195n, 107n],
  [4, 1893n, 1007n],
  [5, 19_105n, 9972n],
  [6, 197_672n, 101_901n],
  [8, 22_150_217n, 11_260_126n],
  [10, 2_575_908_646n, 1_300_848_293n],
  [20, 69_184_687_361_318_393_038n, 34_692_061_994_709_296_751n],
])('%i cups have %s games, of which Team 1 wins %s', (cups, games, wins) => {
  const catalogue = new Catalogue(partyPong, cups);
  expect([catalogue.size, catalogue.wins(1)]).toEqual([games, wins]);
});

test('there are more games when an overshoot wins', () => {
  const sizes = [0, 1, 2, 3, 4, 5, 6].map((cups) => Number(new Catalogue(overkill, cups).size));
  expect(sizes).toEqual([1, 5, 37, 325, 3165, 31_981, 331_093]);
});

test('totals and lengths agree with the reference under any filters', () => {
  fc.assert(
    fc.property(filteredTables, ({ rules, cups, filters, passing }) => {
      const catalogue = new Catalogue(rules, cups, filters);
      const won = (team) => passing.filter((line) => line.startsWith(`Team ${team}`)).length;
      expect([catalogue.size, catalogue.wins(1), catalogue.wins(2)]).toEqual(
        [passing.length, won(1), won(2)].map(BigInt),
      );
      const lengths = new Map();
      for (const turns of passing.map((line) => turnsOf(line).length).sort((a, b) => a - b)) {
        lengths.set(turns, (lengths.get(turns) ?? 0n) + 1n);
      }
      expect([...runToEnd(countByLength(catalogue)).result]).toEqual([...lengths]);
    }),
  );
});

test('finding and numbering agree with the reference under any filters', () => {
  fc.assert(
    fc.property(filteredTables, fc.nat(), ({ rules, cups, filters, lines, passing }, pick) => {
      const catalogue = new Catalogue(rules, cups, filters);
      const from = pick % (passing.length + 1);
      expect(catalogue.slice(BigInt(from), 40).map(writeGame)).toEqual(
        passing.slice(from, from + 40),
      );

      for (const game of new Catalogue(rules, cups).slice(BigInt(pick % (lines.length + 1)), 20)) {
        const line = writeGame(game);
        expect(catalogue.numberOf(game)).toBe(BigInt(lines.indexOf(line) + 1));
        expect(catalogue.indexOf(game) ?? -1n).toBe(BigInt(passing.indexOf(line)));
      }
    }),
  );
});

test('a game found among those of 200 cups has the index that it was found by', () => {
  const catalogue = new Catalogue(partyPong, 200, { winner: 2 });
  fc.assert(
    fc.property(fc.bigInt(0n, catalogue.size - 1n), (index) => {
      expect(catalogue.indexOf(catalogue.at(index))).toBe(index);
    }),
  );
  expect([catalogue.at(-1n), catalogue.at(catalogue.size)]).toEqual([undefined, undefined]);
});

test('a catalogue is empty when the rules allow no game, or the opening does not fit', () => {
  const bonus = partyPong.plays[3];
  for (const catalogue of [
    new Catalogue(houseRules([['D', 2]]), 199),
    new Catalogue(partyPong, 2, { opening: [bonus] }),
    new Catalogue(partyPong, 3, { opening: [bonus, bonus] }),
  ]) {
    expect([catalogue.size, catalogue.wins(1), catalogue.slice(0n, 5)]).toEqual([0n, 0n, []]);
    expect(runToEnd(countByLength(catalogue)).result.size).toBe(0);
  }
});

test('long counts pause often, with a share that only rises', () => {
  const catalogue = new Catalogue(partyPong, 60);
  const byLength = runToEnd(countByLength(catalogue));
  expect([...byLength.result.values()].reduce((a, b) => a + b)).toBe(catalogue.size);

  const { shares } = byLength;
  expect(shares.length).toBeGreaterThan(10);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].sort((a, b) => a - b));
});
