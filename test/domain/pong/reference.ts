// The plain recursion that every clever part is compared with, and the rules to compare them on.
import fc from 'fast-check';
import { findPongGame } from '#features/games/find.js';

export const partyPong = await findPongGame('party-pong');
export const overkill = await findPongGame('party-pong-overkill');

/** Plays are written as [code, the opponents' loss, the throwers' own loss]. */
export const houseRules = (plays, overshoot = 'void') => ({
  ...partyPong,
  overshoot,
  plays: plays.map(([code, opponentLoses, throwerLoses = 0]) => ({
    code,
    opponentLoses,
    throwerLoses,
  })),
});

/** As many plays as the rules may have, no two with the same loss. */
export const mostPlays = houseRules(
  Array.from({ length: 32 }, (_, at) => {
    const cups = 1 + (at >> 1);
    return at % 2 === 0 ? [`P${at}`, cups] : [`P${at}`, 0, cups];
  }),
);

export function* referenceGames(rules, cups, left = { 1: cups, 2: cups }, team = 1, turns = '') {
  if (rules.overshoot === 'void' && (left[1] < 0 || left[2] < 0)) return;
  if (left[1] <= 0 || left[2] <= 0) {
    yield `Team ${left[2] <= 0 ? 1 : 2} Wins: ${turns}`;
    return;
  }
  const other = 3 - team;
  for (const { code, opponentLoses, throwerLoses } of rules.plays) {
    const next = { [team]: left[team] - throwerLoses, [other]: left[other] - opponentLoses };
    yield* referenceGames(rules, cups, next, other, `${turns}${team}:${code} `);
  }
}

/** What a student's program with some bugs prints, or nothing if that is too long or endless. */
export function buggyGames(rules, asked, bugs, most = Infinity) {
  const bug = (kind, code, team) =>
    bugs.find((each) => each.kind === kind && each.code === code && (each.team ?? team) === team);
  const cups = bug('cups')?.cups ?? asked;
  const overshootWins = (rules.overshoot === 'win') !== Boolean(bug('overshoot'));
  const lines = [];

  function go(left, team, turns) {
    if (!overshootWins && (left[1] < 0 || left[2] < 0)) return true;
    if (left[1] <= 0 || left[2] <= 0) {
      const winner = left[2] <= 0 ? 1 : 2;
      return (
        lines.push(`Team ${bug('winner-swapped') ? 3 - winner : winner} Wins: ${turns}`) <= most
      );
    }
    if (turns.length > 300) return false;
    return rules.plays.every((play) => {
      if (bug('play-missing', play.code, team)) return true;
      const { opponentLoses, throwerLoses } = bug('play-effect', play.code, team)?.loss ?? play;
      const next = {
        [team]: left[team] - throwerLoses,
        [3 - team]: left[3 - team] - opponentLoses,
      };
      const thrower = bug('turn-kept', play.code, team) ? team : 3 - team;
      return go(next, thrower, `${turns}${team}:${play.code} `);
    });
  }
  return go({ 1: cups, 2: cups }, bug('first-team') ? 2 : 1, '') ? lines : undefined;
}

export const turnsOf = (line) => line.split(' ').slice(3, -1);

export const asListing = (lines) => lines.map((line) => `${line}\n`).join('');

// Few letters, so that codes often begin alike, differ only in case, or end in a team's digit.
const code = fc.string({ unit: fc.constantFrom(...'AaB12+'), minLength: 1, maxLength: 8 });
const loss = fc.constantFrom(1, 1, 1, 1, 2, 2, 3, 4, 256, 2 ** 32 + 1);
const play = fc
  .tuple(code, loss, fc.boolean())
  .map(([name, cups, own]) => (own ? [name, 0, cups] : [name, cups, 0]));
const plays = (maxLength) =>
  fc.uniqueArray(play, { selector: ([name]) => name, minLength: 1, maxLength, size: 'max' });

/** Random house rules and a cup count with at most some thousands of games, and those games. */
export const tables = fc
  .tuple(
    fc.oneof(
      fc.tuple(plays(3), fc.integer({ min: 0, max: 5 })),
      fc.tuple(plays(6), fc.integer({ min: 2, max: 3 })),
      fc.tuple(plays(32), fc.integer({ min: 1, max: 2 })),
    ),
    fc.constantFrom('void', 'win'),
  )
  .map(([[written, cups], overshoot]) => {
    const rules = houseRules(written, overshoot);
    return { rules, cups, lines: [...referenceGames(rules, cups)] };
  });

/** The same with filters, the opening taken from one of the games, and the games that pass. */
export const filteredTables = fc
  .tuple(tables, fc.constantFrom(undefined, 1, 2), fc.nat(), fc.nat(2))
  .map(([{ rules, cups, lines }, winner, pick, depth]) => {
    const first = turnsOf(lines[pick % lines.length] ?? '').slice(0, depth);
    const opening = first.map((turn) => rules.plays.find(({ code }) => code === turn.slice(2)));
    const passing = lines.filter(
      (line) =>
        (!winner || line.startsWith(`Team ${winner}`)) &&
        first.every((turn, at) => turnsOf(line)[at] === turn),
    );
    return { rules, cups, lines, filters: { winner, opening }, passing };
  });
