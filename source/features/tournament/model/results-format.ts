// A results file is JSON Lines. A header gives the terms and the players of a run, and each line
// beneath it is a match. A later run on other terms adds a header, so files can also be joined.
import * as z from 'zod/mini';
import { ignoringErrors } from '#domain/errors.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { storedGestureGame } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { LIMITS } from '#domain/limits.js';
import { jsonIn, jsonLine, readVersioned, Time, wholeNumber } from '#domain/stored.js';
import { sum } from '#domain/sum.js';
import { counted, grouped } from '#domain/words.js';
import type { Result } from './match.js';
import type { Tournament } from './schedule.js';
import { tallyOf } from './throws.js';

const VERSION = 1;
const HEADER_START = '{"kind":"tournament"';

export interface Header extends Tournament {
  /** By player: a Thinker's id, or a hash of a bot's code. */
  readonly fingerprints: readonly string[];
  /** The seconds for a throw, if they were given. */
  readonly timeout?: number;
  /** An ISO time. */
  readonly started: string;
}

const Entrants = z.array(z.object({ name: z.string(), fingerprint: z.string() }));
const HeaderLine = z
  .object({
    started: Time,
    seed: wholeNumber(0, LIMITS.seed),
    throws: wholeNumber(1, LIMITS.rounds),
    matches: wholeNumber(1, LIMITS.matches),
    timeout: z.optional(z.number()),
    players: Entrants.check(z.minLength(1)),
    against: Entrants,
    rules: z.looseObject({}),
  })
  .check(
    z.refine(
      ({ players, against }) => {
        const { size } = new Set([...players, ...against].map(({ name }) => name));
        return size === players.length + against.length && size > 1 && size <= LIMITS.players;
      },
      { path: ['players'] },
    ),
  );

const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const Conduct = z.object({ microseconds: Count, invalidThrows: Count, printed: z.string() });
const Forfeit = z.object({
  side: z.literal([0, 1]),
  throw: Count,
  reason: z.string(),
  stderr: z.string(),
});
const MatchLine = z.object({
  players: z.tuple([z.string(), z.string()]),
  match: wholeNumber(1, LIMITS.matches),
  seed: wholeNumber(0, LIMITS.seed),
  net: z.int(),
  throws: z.tuple([z.string(), z.string()]),
  forfeits: z.optional(z.array(Forfeit)),
  conduct: z.optional(z.tuple([Conduct, Conduct])),
});

export function headerLine(header: Header): string {
  const { started, seed, throws, matches, timeout, fingerprints } = header;
  const players = header.players.map((name, at) => ({ name, fingerprint: fingerprints[at] }));
  const against = players.splice(players.length - header.opponents);
  const terms = { seed, throws, matches, timeout, players, against };
  const rules = toRuleFile(header.game);
  return jsonLine({ kind: 'tournament', version: VERSION, started, ...terms, rules });
}

export function matchLine({ players }: Tournament, result: Result): string {
  const { fixture, net, throws, forfeits, conduct } = result;
  return jsonLine({
    players: fixture.pair.map((player) => players[player]),
    match: fixture.number,
    seed: fixture.seed,
    net,
    throws,
    forfeits: forfeits.length > 0 ? forfeits : undefined,
    conduct,
  });
}

/** Quick, since it parses nothing. In a match's strings the quotation marks are escaped. */
export const isHeader = (line: string): boolean => /"kind" *: *"tournament"/.test(line);

/** Where files were joined, a header may follow the torn last line of the file before. */
const lastPartOf = (line: string) => line.slice(Math.max(0, line.lastIndexOf(HEADER_START)));

/** Whether it may be what a kill, a full disk or a power cut left of a line. */
export function isTorn(line: string, isFirst: boolean): boolean {
  const fits = isFirst
    ? HEADER_START.startsWith(line) || line.startsWith(HEADER_START)
    : /^[{\0]/.test(line);
  return fits && jsonIn(lastPartOf(line)) === undefined;
}

/** Throws an InputError, whose message is a clause, for a line that cannot be trusted. */
export function readHeader(line: string): Header {
  const { players, against, rules, ...terms } = readVersioned(
    lastPartOf(line),
    VERSION,
    HeaderLine,
  );
  const all = [...players, ...against];
  return {
    ...terms,
    game: storedGestureGame(JSON.stringify(rules)),
    players: all.map(({ name }) => name),
    fingerprints: all.map(({ fingerprint }) => fingerprint),
    opponents: against.length,
  };
}

/** Undefined unless it is a match between this header's players, whose throws give its score. */
export function readMatch(line: string, header: Header): Result | undefined {
  const { data } = MatchLine.safeParse(jsonIn(line));
  if (!data) return undefined;
  const { players, match: number, seed, net, throws, forfeits = [], conduct } = data;
  const [a, b] = players.map((name) => header.players.indexOf(name));
  const tally = ignoringErrors(() => tallyOf(header.game, throws));
  if (a < 0 || b < 0 || tally?.net !== net) return undefined;
  if (forfeits.length === 0 && sum(tally.thrown[0]) !== header.throws) return undefined;
  return { fixture: { number, pair: [a, b], seed }, throws, forfeits, conduct, ...tally };
}

/** By its time, since joined files are in no order. Of equals, the last. */
export const latestOf = (headers: readonly Header[]): Header | undefined =>
  headers.toSorted((a, b) => Date.parse(a.started) - Date.parse(b.started)).at(-1);

/** Why matches that were played on these terms are no part of that tournament, as a clause. */
export function whyApart(had: Tournament, wanted: Tournament): string | undefined {
  const tableOf = (game: GestureGame) => JSON.stringify([game.gestures, payoffsOf(game)]);
  if (had.game !== wanted.game && tableOf(had.game) !== tableOf(wanted.game)) {
    return had.game.name === wanted.game.name
      ? `its matches were played by other rules of ${had.game.name}`
      : `its game is ${had.game.name}, not ${wanted.game.name}`;
  }
  if (had.throws !== wanted.throws)
    return `its matches have ${counted(had.throws, 'throw')}, not ${grouped(wanted.throws)}`;
  return had.seed === wanted.seed ? undefined : `its seed is ${had.seed}, not ${wanted.seed}`;
}
