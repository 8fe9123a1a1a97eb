import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { Blocks, writeListing } from '#domain/pong/listing.js';
import { writeGame } from '#domain/pong/notation.js';
import { start } from '#domain/pong/position.js';
import { asListing, filteredTables, partyPong, referenceGames } from './reference.js';

function listingOf(catalogue, range = {}) {
  const pieces = [];
  writeListing(catalogue, range, (bytes) => pieces.push(Buffer.from(bytes).toString()));
  return pieces.join('');
}

/** A failure names the first wrong line, where `toBe` would print megabytes. */
function expectLines(listing, lines) {
  const listed = listing.split('\n');
  const wrong = [...lines, ''].findIndex((line, at) => line !== listed[at]);
  expect(listed[wrong], `line ${wrong + 1}`).toBe(lines[wrong]);
  expect(listed.length).toBe(lines.length + 1);
}

test('any range of any filtered listing is that of the reference', () => {
  const range = fc.record(
    { skip: fc.bigInt(0n, 60n), limit: fc.bigInt(0n, 900n) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(filteredTables, range, ({ rules, cups, filters, passing }, { skip, limit }) => {
      const wanted = passing.slice(Number(skip ?? 0)).slice(0, Number(limit ?? Infinity));
      expect(listingOf(new Catalogue(rules, cups, filters), { skip, limit })).toBe(
        asListing(wanted),
      );
    }),
  );
});

test('a listing that reuses its blocks many times is that of the reference', () => {
  expectLines(listingOf(new Catalogue(partyPong, 6)), [...referenceGames(partyPong, 6)]);
});

test('deep in a long listing under any rules, the blocks agree with the walk', () => {
  const cups = fc.integer({ min: 6, max: 30 });
  fc.assert(
    fc.property(filteredTables, cups, ({ rules, filters }, size) => {
      const catalogue = new Catalogue(rules, size, filters);
      const skip = catalogue.size / 3n;
      const listing = listingOf(catalogue, { skip, limit: 4000n });
      expectLines(listing, catalogue.slice(skip, 4000).map(writeGame));
    }),
    { numRuns: 40 },
  );
});

test('a block is right after others have pushed it out of memory', () => {
  const blocks = new Blocks(new Catalogue(partyPong, 200));
  const endings = [...referenceGames(partyPong, 2)];
  const get = (turns) => blocks.get(start(2), turns).bytes;

  const first = get('1:A 2:A ');
  const firstText = Buffer.from(first).toString();
  for (let length = 1000; length < 2000; length++) get('-'.repeat(length));
  expect(Buffer.from(first).toString()).not.toBe(firstText);

  expect(Buffer.from(get('1:B 2:A ')).toString()).toBe(
    asListing(endings).replaceAll('Wins: ', 'Wins: 1:B 2:A '),
  );
});
