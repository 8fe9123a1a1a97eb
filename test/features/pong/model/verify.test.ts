import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { writeGame } from '#domain/pong/notation.js';
import { verifyListing } from '#features/pong/model/verify/verify.js';
import { asListing, partyPong, referenceGames, tables } from '../../../domain/pong/reference.js';

const gamesOf = (cups, rules = partyPong) => [...referenceGames(rules, cups)];
const games = gamesOf(4);

function verify(text, { rules = partyPong, cups = 4, piece = 9973, lenient = false } = {}) {
  const pieces = text.match(new RegExp(`[^]{1,${piece}}`, 'g')) ?? [];
  return verifyListing(new Catalogue(rules, cups), pieces, { lenient });
}

const totals = ({ missing, findings }) => ({
  missing: Number(missing.count),
  repeats: findings.repeats.count,
  illegal: findings.illegal.count,
  misformatted: findings.misformatted,
});
const CLEAN = { missing: 0, repeats: 0, illegal: 0, misformatted: 0 };
const linesOf = ({ examples }) => examples.map(({ line }) => line);

/** What can happen to a game: the lines that stand for it, each as [the game, as written]. */
const FATES = [
  () => [],
  (game) => [
    [game, game],
    [game, game],
  ],
  (game) => [[game, game.trimEnd()]],
  (game) => [[game, game.replace('Team', 'TEAM')]],
  (game) => [[game, game.replace('Wins: ', 'wins:  ')]],
  (game) => [[undefined, game.replace(/\d/, (winner) => 3 - winner)]],
  (game) => [
    [undefined, `${game}1:Z `],
    [game, game],
  ],
];

test('a mangled, shuffled listing gets the findings of a plain comparison', () => {
  const mishaps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...FATES)));
  const saving = fc.record({
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    piece: fc.integer({ min: 50, max: 20_000 }),
    stride: fc.nat(1000),
  });
  fc.assert(
    fc.property(
      tables,
      mishaps,
      saving,
      ({ rules, cups, lines }, picks, { lineEnd, piece, stride }) => {
        const fates = new Map(picks.map(([pick, fate]) => [pick % lines.length, fate]));
        const entries = lines
          .flatMap((game, at) => fates.get(at)?.(game) ?? [[game, game]])
          .map(([game, written], at) => ({ game, written, place: (at * stride) % 1009 }))
          .sort((a, b) => a.place - b.place);

        const seen = new Set();
        const repeats = [];
        const illegal = [];
        entries.forEach(({ game }, at) => {
          if (!game) illegal.push(at + 1);
          else if (seen.has(game)) repeats.push(at + 1);
          seen.add(game);
        });
        const missing = lines.filter((game) => !seen.has(game));
        const misformatted = entries.filter(({ game, written }) => game && game !== written).length;
        const expected = {
          missing: missing.length,
          repeats: repeats.length,
          illegal: illegal.length,
          misformatted,
        };

        const text = entries.map(({ written }) => written).join(lineEnd);
        const verdict = verify(text, { rules, cups, piece });
        expect(totals(verdict)).toEqual(expected);
        expect(verdict.ok).toBe(Object.values(expected).every((count) => count === 0));
        expect(verdict.missing.examples.map(({ text }) => text)).toEqual(missing.slice(0, 5));
        expect(linesOf(verdict.findings.repeats)).toEqual(repeats.slice(0, 5));
        expect(linesOf(verdict.findings.illegal)).toEqual(illegal.slice(0, 5));
      },
    ),
    { numRuns: 100 },
  );
});

describe('the way a listing was printed or pasted does not matter', () => {
  const plain = asListing(games);
  const java = `[${games.join(', ')}]`;
  test.each([
    ['blank lines', games.join('\n\n \n'), 0],
    ['doubled carriage returns', games.join('\r\r\n'), 0],
    ['a byte-order mark and a DOS end mark', `\ufeff${plain}\x1a`, 0],
    ['terminal colours', asListing(games.map((game) => `\x1b[32m${game}\x1b[0m`)), 0],
    ['prompts on their own lines', `[zoë@lab 12:30]$ java Pong 4\n${plain}[zoë@lab 12:31]$ `, 2],
    ['a command that quotes a game', `$ java Pong 4 | grep -v "Team 1 Wins: 1:Q"\n${plain}`, 1],
    ['a question before the first game', `How many cups? ${plain}`, 1],
    ['a prompt after the last game', `${games.join('\n')}PS C:\\Users\\zoë> `, 1],
    ['totals', `${plain}1893 games\nTeam 1 wins: 1007, Team 2 wins: 886\n`, 2],
    ['a very long line of something else', `${'x'.repeat(100_000)}\n${plain}`, 1],
    ['a Java list on one line', java, 0],
    ['a Java list in jshell', `jshell> getGames(4)\n$1 ==> ${java}\n`, 2],
    ['a list wrapped at spaces', java.replace(/(.{1,70}) /g, '$1\r\n'), 0],
    ['a list cut at 80 columns', java.replace(/.{80}/g, '$&\n'), 0],
    ['a list of strings that end their lines', `[${games.join('\n, ')}\n]`, 0],
    ['a Python list', `['${games.join("', '")}']`, 0],
    ['a Python set', `{'${games.join("', '")}'}`, 0],
    ['a JSON array on one line', JSON.stringify(games), 0],
    ['a JSON array', JSON.stringify(games, null, 2), 0],
  ])('%s', (_, text, skipped) => {
    const verdict = verify(text);
    expect(totals(verdict)).toEqual(CLEAN);
    expect([verdict.findings.skipped.count, verdict.findings.inOrder]).toEqual([skipped, true]);
  });
});

test('a game whose heading comes last is illegal, not skipped', () => {
  const { findings } = verify('1:A 2:AB Team 2 Wins\n');
  expect([findings.illegal.count, findings.skipped.count]).toEqual([1, 0]);
});

describe('a legal game written wrongly is found, but passes only when lenient', () => {
  test.each([
    [['trailing-space'], asListing(games.map((game) => game.trimEnd()))],
    [['trailing-space'], `[${games.map((game) => game.trimEnd()).join(', ')}]`],
    [['spacing'], asListing(games.map((game) => `${game} `))],
    [['spacing'], asListing(games.map((game) => `\t${game}`))],
    [['spacing'], asListing(games.map((game) => game.replace(' ', '\u00a0')))],
    [['letter-case'], asListing(games).toLowerCase()],
    [
      ['letter-case'],
      asListing(games.map((game) => game.replace(/[ABX]\+? $/, (last) => last.toLowerCase()))),
    ],
    [
      ['trailing-space', 'letter-case'],
      JSON.stringify(games.map((game) => game.trim().toUpperCase())),
    ],
    [
      ['trailing-space', 'spacing', 'letter-case'],
      asListing(games).toUpperCase().replaceAll(' ', ''),
    ],
    [['other-text'], asListing(games.map((game, at) => `${at + 1}. ${game}`))],
    [['other-text'], asListing(games.map((game) => `"${game}",`))],
    [['shared-line'], games.join('')],
    [['shared-line'], games.join(', ')],
  ])('%j, case %#', (formatProblems, text) => {
    const verdict = verify(text);
    expect(totals(verdict)).toEqual({ ...CLEAN, misformatted: games.length });
    expect([...verdict.findings.formatProblems.keys()]).toEqual(formatProblems);
    expect([verdict.ok, verify(text, { lenient: true }).ok]).toEqual([false, true]);
  });
});

test.each([
  ['no heading', '1:A 2:A 1:AB+ ', 'does not begin with "Team 1 Wins: "'],
  ['another heading', 'Team 1 Won: 1:AB 2:A 1:AB ', 'does not begin with'],
  ['a heading alone', 'Team 1 Wins: ', 'the game is not over'],
  ['a remark', 'Team 1 Wins: 1:AB 2:A 1:AB # quick', 'turn 4 should look like 2:A'],
  ['a game that never ends', `Team 1 Wins: ${'1:A 2:A '.repeat(50_000)}`, 'turn 8 comes after'],
])('%s is one illegal line, even when lenient', (_, text, reason) => {
  const { ok, findings } = verify(asListing(games.toSpliced(100, 0, text)), { lenient: true });
  expect([ok, findings.found]).toEqual([false, games.length]);
  expect(findings.illegal.examples).toMatchObject([
    { line: 101, reason: expect.stringContaining(reason) },
  ]);
});

test.each(['\n', '\r\n'])('an item of a JSON array is placed on its line, ended by %j', (end) => {
  const list = JSON.stringify(games.toSpliced(900, 0, games[5]), null, 2).replaceAll('\n', end);
  expect(verify(list).findings.repeats.examples).toEqual([{ line: 902, text: games[5] }]);
});

test('an item of a wrapped list is placed on the line where it starts', () => {
  const { findings } = verify('[Team 1 Wins: 1:A , Team 1\nWins: 1:B ,\nTeam 1 Wins:\n1:A ]', {
    cups: 1,
  });
  expect(findings.repeats.examples).toEqual([{ line: 3, text: 'Team 1 Wins: 1:A ' }]);
});

test.each([10, 11, 100])('games are told apart exactly at %i cups', (cups) => {
  const catalogue = new Catalogue(partyPong, cups);
  const last = catalogue.slice(catalogue.size - 300n, 300);
  const text = asListing([...catalogue.slice(1n, 300), ...last, last[299]].map(writeGame));
  const { missing, findings } = verify(text, { cups });
  expect(missing.count).toBe(catalogue.size - 600n);
  expect(missing.examples.map(({ number }) => number)).toEqual([1n, 302n, 303n, 304n, 305n]);
  expect(linesOf(findings.repeats)).toEqual([601]);
});
