import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { writeGame } from '#domain/pong/notation.js';
import { asText } from '#report/text.js';
import { verifyListing } from '#features/pong/model/verify/verify.js';
import { verdictAsJson, verdictReport } from '#features/pong/report/verdict.js';
import {
  asListing,
  buggyGames,
  houseRules,
  mostPlays,
  overkill,
  partyPong,
} from '../../../domain/pong/reference.js';

const verify = (lines, { rules = partyPong, cups = 4, lenient = false } = {}) =>
  verifyListing(new Catalogue(rules, cups), [asListing(lines)], { lenient });
const diagnosisOf = (lines, options) => verdictAsJson(verify(lines, options)).diagnosis;

const effect = (code, team, opponentLoses, throwerLoses = 0) => ({
  kind: 'play-effect',
  code,
  team,
  loss: { opponentLoses, throwerLoses },
});

const losses = (amounts) =>
  fc.tuple(amounts, fc.boolean()).map(([cups, own]) => (own ? [0, cups] : [cups, 0]));

const anyRules = fc.oneof(
  fc.constantFrom(partyPong, overkill),
  fc
    .tuple(
      fc.array(losses(fc.constantFrom(1, 1, 2, 3)), { minLength: 1, maxLength: 4 }),
      fc.constantFrom('void', 'win'),
    )
    .map(([plays, overshoot]) =>
      houseRules(
        plays.map((loss, at) => ['P'.repeat(at + 1), ...loss]),
        overshoot,
      ),
    ),
);

function anyBug(rules) {
  const code = fc.constantFrom(...rules.plays.map((play) => play.code));
  const team = fc.constantFrom(undefined, 1, 2);
  return fc.oneof(
    fc
      .tuple(code, team, losses(fc.nat(4)))
      .map(([play, whose, loss]) => effect(play, whose, ...loss)),
    fc.record({ kind: fc.constantFrom('play-missing', 'turn-kept'), code, team }),
    fc.record({ kind: fc.constantFrom('overshoot', 'winner-swapped', 'first-team') }),
    fc.record({ kind: fc.constant('cups'), cups: fc.nat(4) }),
  );
}

/** Two bugs that can be in one program without one undoing the other. */
function independent(a, b) {
  if (!b) return true;
  if (!a.code || !b.code) return a.kind !== b.kind;
  const samePlay = a.code === b.code && (!a.team || !b.team || a.team === b.team);
  return !samePlay || [a.kind, b.kind].sort().join() === 'play-effect,turn-kept';
}

/** A bug as the listing shows it: no more cups than there are, and a play never made as missing. */
function asShown(bug, cups, lines) {
  if (bug.kind !== 'play-effect') return bug;
  const { code, team, loss } = bug;
  if (!lines.some((line) => line.includes(`${team ?? ''}:${code} `))) {
    return { kind: 'play-missing', code, team };
  }
  return effect(code, team, Math.min(loss.opponentLoses, cups), Math.min(loss.throwerLoses, cups));
}

const spelt = (bugs) =>
  bugs
    .map(({ kind, code, team, loss, cups }) => JSON.stringify([kind, code, team, loss, cups]))
    .sort()
    .join();

test('planted bugs are named wherever the listing determines them, and never wrongly', () => {
  const programs = anyRules.chain((rules) =>
    fc.record({
      rules: fc.constant(rules),
      cups: fc.constantFrom(1, 2, 3, 3, 3, 4, 4),
      bugs: fc
        .array(anyBug(rules), { minLength: 1, maxLength: 2 })
        .filter(([a, b]) => independent(a, b)),
    }),
  );
  const named = new Set();
  fc.assert(
    fc.property(programs, ({ rules, cups, bugs }) => {
      const lines = buggyGames(rules, cups, bugs, 3000);
      fc.pre(lines?.length > 0);
      const verdict = verify(lines.toReversed(), { rules, cups });
      const { candidates } = verdict.diagnosis;
      // In a tiny listing, wrong labels can look like wrong rules.
      fc.pre(candidates.every((candidate) => candidate.bugs));
      const found = candidates.map((candidate) =>
        candidate.bugs.map((bug) => ({ ...bug, code: bug.play?.code })),
      );

      // Each that is found makes this listing, so if there are several it determines none.
      for (const each of found) expect(buggyGames(rules, cups, each, 3000)).toEqual(lines);
      expect(new Set(found.map(spelt)).size).toBe(found.length);
      const { diagnosis } = verdictAsJson(verdict);
      expect(diagnosis).toHaveLength(found.length === 1 ? found[0].length : 0);

      // The planted ones are among them, unless fewer bugs do the same.
      if (found[0].length < bugs.length) return;
      const realCups = bugs.find(({ kind }) => kind === 'cups')?.cups ?? cups;
      expect(found.map(spelt)).toContain(spelt(bugs.map((bug) => asShown(bug, realCups, lines))));
      for (const { kind } of diagnosis) named.add(`${kind} of ${diagnosis.length}`);
    }),
    { numRuns: 300, seed: 12 },
  );
  expect(named.size, 'each of the seven kinds, alone and in a pair').toBe(14);
});

test.each([
  [effect('X', 2, 1), '2:X', '2:X takes a cup from Team 1; it should cost Team 2 its own.'],
  [effect('AB+', undefined, 2), 'AB+', 'AB+ takes 2 cups from the opponents; it should take 3.'],
  [effect('A', 1, 0, 1), '1:A', '1:A takes a cup from Team 1; it should take a cup from Team 2.'],
  [effect('X', 1, 0), '1:X', '1:X takes no cup; it should cost Team 1 a cup of its own.'],
  [{ kind: 'play-missing', code: 'B', team: 2 }, '2:B', '2:B is never played.'],
  [
    { kind: 'turn-kept', code: 'AB' },
    'AB',
    'After AB the same team throws again; the other team should.',
  ],
  [
    { kind: 'overshoot' },
    undefined,
    'A play that takes more cups than are left ends the game; it should not be allowed.',
  ],
  [{ kind: 'winner-swapped' }, undefined, 'The team that lost is named as the winner.'],
  [{ kind: 'first-team' }, undefined, 'Team 2 throws first; Team 1 should.'],
  [{ kind: 'cups', cups: 3 }, undefined, 'Each team starts with 3 cups, not 4.'],
])('%j is put in words', (bug, play, text) => {
  expect(diagnosisOf(buggyGames(partyPong, 4, [bug]))).toEqual([{ kind: bug.kind, play, text }]);
});

test('where an overshoot wins, the cups that a play takes may be known only from below', () => {
  const lines = buggyGames(overkill, 3, [effect('A', undefined, 7)]);
  expect(diagnosisOf(lines, { rules: overkill, cups: 3 })).toMatchObject([
    { text: 'A takes at least 3 cups from the opponents; it should take 1.' },
  ]);
});

test('a play that is never made is missing, though a loss that never fits would look the same', () => {
  // Team 2 never has all its cups when it throws, so it could never pay them all.
  const rules = houseRules([
    ['A', 1],
    ['D', 2],
  ]);
  const lines = buggyGames(rules, 4, [{ kind: 'play-missing', code: 'D', team: 2 }]);
  expect(diagnosisOf(lines, { rules })).toMatchObject([{ kind: 'play-missing', play: '2:D' }]);
});

test('formatting is named beside the bugs, unless it is forgiven', () => {
  const lines = buggyGames(partyPong, 4, [{ kind: 'first-team' }]).map((line) =>
    line.trim().toLowerCase(),
  );
  expect(diagnosisOf(lines)).toMatchObject([
    { kind: 'first-team' },
    { kind: 'formatting', text: 'The trailing space is missing and the letter case is wrong.' },
  ]);
  expect(diagnosisOf(lines, { lenient: true })).toMatchObject([{ kind: 'first-team' }]);
});

const tooMany = buggyGames(partyPong, 4, [{ kind: 'overshoot' }]);
const right = new Set(buggyGames(partyPong, 4, []));
const lastLegal = tooMany.findLastIndex((line) => right.has(line));
const lastIllegal = tooMany.findLastIndex((line) => !right.has(line));

test.each([
  ['a game missing', tooMany.toSpliced(lastLegal, 1)],
  ['a legal game replaced', tooMany.with(lastLegal, 'Team 1 Wins: 1:A ')],
  ['an illegal game replaced', tooMany.with(lastIllegal, 'Team 1 Wins: 1:A ')],
  ['a stray game', [...tooMany, 'Team 1 Wins: 1:A ']],
  ['a legal game twice', [...tooMany, tooMany[lastLegal]]],
  ['an illegal game twice', [...tooMany, tooMany[lastIllegal]]],
  ['an unknown play', [...tooMany, 'Team 1 Wins: 1:Z ']],
  [
    'two more bugs',
    buggyGames(
      partyPong,
      3,
      ['overshoot', 'first-team', 'winner-swapped'].map((kind) => ({ kind })),
    ),
  ],
])('a bug with %s gets no diagnosis', (_, lines) => {
  expect(verify(lines).diagnosis).toBeUndefined();
});

test('a small part of a huge listing gets no diagnosis', () => {
  const lines = new Catalogue(partyPong, 50).slice(10n ** 30n, 200).map(writeGame);
  expect(verify(lines, { cups: 50 }).diagnosis).toBeUndefined();
});

test.each([50, 200])('with 32 plays and %i cups the search gives up, and says so', (cups) => {
  const lines = new Catalogue(mostPlays, cups).slice(0n, 500).map(writeGame);
  expect(verdictAsJson(verify(lines, { rules: mostPlays, cups }))).toMatchObject({
    ok: false,
    diagnosis: [],
    alternatives: [],
    notes: [expect.stringContaining('The search for a cause was cut short')],
  });
});

test('with 32 plays and few cups two bugs are still named', () => {
  const bugs = [effect('P2', 1, 1), { kind: 'turn-kept', code: 'P1', team: 2 }];
  expect(diagnosisOf(buggyGames(mostPlays, 4, bugs), { rules: mostPlays })).toMatchObject([
    { kind: 'turn-kept', play: '2:P1' },
    { kind: 'play-effect', play: '1:P2' },
  ]);
});

test('when several bugs fit, all are shown and none is the diagnosis', () => {
  const verdict = verify(['Team 1 Wins: 1:A ', 'Team 1 Wins: 1:B '], { cups: 1 });
  expect(verdictAsJson(verdict)).toMatchObject({
    diagnosis: [],
    alternatives: [[{ play: 'X' }], [{ play: '1:X' }]],
  });
  expect(asText(verdictReport(verdict))).toContain('  1:X is never played.');
});

test('the headline of a listing with every game says what is too much', () => {
  expect(asText(verdictReport(verify(buggyGames(overkill, 2, []), { cups: 2 })))[0]).toBe(
    'FAIL: found the 22 games for 2 cups, but also extra lines; 15 illegal.',
  );
});

test('illegal games count alike before and after the few that are shown', () => {
  const swapped = [...buggyGames(partyPong, 2, [{ kind: 'winner-swapped' }])];
  const lastAs = (change) => swapped.with(-1, change(swapped.at(-1)));
  const kindsOf = (lines) => diagnosisOf(lines, { cups: 2 }).map(({ kind }) => kind);
  expect(verify(swapped, { cups: 2 }).findings.illegal.count).toBe(22);
  expect(kindsOf(swapped)).toEqual(['winner-swapped']);
  expect(kindsOf(lastAs((line) => line.trimEnd()))).toEqual(['winner-swapped', 'formatting']);
  expect(kindsOf(lastAs((line) => `${line}1:`))).toEqual([]);
  expect(kindsOf(lastAs(() => swapped[0]))).toEqual([]);
});
