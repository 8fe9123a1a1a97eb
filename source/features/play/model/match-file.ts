// A saved match is JSON Lines: a header with the rules as they were, a line a throw, and a last
// line once it is finished. Lines are only ever added, so a crash can truncate only the last.
import * as z from 'zod/mini';
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import type { Throw } from '#domain/gestures/score.js';
import { idOf, Setup, type MatchRecord, type PlayerInfo } from '#domain/gestures/setup.js';
import { THINKER_IDS } from '#domain/gestures/thinkers/registry.js';
import { storedGestureGame } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { LIMITS } from '#domain/limits.js';
import { jsonIn, jsonLine, readVersioned, Time, wholeNumber } from '#domain/stored.js';
import { escapeControls, printable } from '#domain/words.js';

const VERSION = 3;

/** The Thinkers of the first release, which reports a file with another as damaged. */
const VERSION_1_THINKERS: readonly string[] = ['equilibrium', 'uniform', 'learner'];

const Name = z.string().check(z.minLength(1), z.overwrite(escapeControls));
const Count = wholeNumber(1, LIMITS.rounds);
const Person = z.object({ kind: z.literal('person'), name: z.optional(Name) });
const Opponent = z.union([
  Person,
  z.object({ kind: z.literal('thinker'), id: Name }),
  z.object({ kind: z.literal('program'), name: Name }),
]);
const everyHeader = {
  started: Time,
  seed: wholeNumber(0, LIMITS.seed),
  rules: z.looseObject({}),
};
const Header = z.discriminatedUnion('version', [
  z.object({ version: z.literal(1), ...everyHeader, thinker: Name, rounds: Count }),
  z.object({
    version: z.literal([2, 3]),
    ...everyHeader,
    entrants: z.tuple([Opponent, Person]),
    length: z.union([
      z.strictObject({ rounds: Count }),
      z.strictObject({ firstTo: Count }),
      z.strictObject({ throws: Count }),
      z.strictObject({ bestOf: Count.check(z.refine((count) => count % 2 === 1)) }),
      z.strictObject({ race: z.tuple([Count, Count]) }),
    ]),
  }),
]);
const ThrowLine = z.object({ computer: z.uint32(), friend: z.uint32() });
const EndLine = z.object({ finished: Time });

interface MatchFile extends MatchRecord {
  /** ISO times. A match that can be resumed has not finished. */
  readonly started: string;
  readonly finished: string | undefined;
  /** The first line, as it was written. */
  readonly header: string;
}

/** In the oldest version that can say it, so that earlier releases open the match too. */
export function headerLine({ game, length, seed, players }: Setup, started: string): string {
  const rules = toRuleFile(game);
  const [opponent] = players;
  const knownThinker = opponent.kind === 'thinker' && VERSION_1_THINKERS.includes(opponent.id);
  if (knownThinker && length.rounds && rules.version === 1) {
    return jsonLine({
      version: 1,
      started,
      thinker: opponent.id,
      seed,
      rounds: length.rounds,
      rules,
    });
  }
  const version = length.kind === 'bestOf' ? 3 : 2;
  return jsonLine({ version, started, entrants: players, seed, length: length.terms, rules });
}

function playersAndLengthIn(header: z.infer<typeof Header>): Pick<Setup, 'players' | 'length'> {
  if (header.version === 1) {
    const players = [thinkerCalled(header.thinker), { kind: 'person' }] as const;
    return { players, length: new Length({ rounds: header.rounds }) };
  }
  const [first, second] = header.entrants;
  const players = [first.kind === 'thinker' ? thinkerCalled(first.id) : first, second] as const;
  return { players, length: new Length(header.length) };
}

/** An unknown Thinker is treated as a program: a name that can be shown but not played. */
function thinkerCalled(name: string): PlayerInfo {
  const id = THINKER_IDS.find((known) => known === name);
  return id ? { kind: 'thinker', id } : { kind: 'program', name };
}

export function throwLines(log: readonly Throw[]): string {
  return log.map(([computer, friend]) => jsonLine({ computer, friend })).join('');
}

export const endLine = (finished: string) => jsonLine({ finished });

/** Reads many files quickly: matches mostly repeat one another's rules and lines. */
export class MatchFileReader {
  private readonly games = new Map<string, GestureGame>();
  private readonly throws = new Map<string, Throw>();

  /** Throws an InputError, whose message is a clause, for a file that cannot be trusted. */
  read(text: string): MatchFile {
    const lines = linesIn(text);
    const first = lines.next().value;
    if (!first) throw new InputError('it is empty');
    const header = readVersioned(first.text, VERSION, Header);
    const { started, rules, seed } = header;
    const game = this.gameIn(rules);
    const setup = new Setup({ game, seed, ...playersAndLengthIn(header) });

    const match = new Match(game, setup.length);
    let finished: string | undefined;
    for (const line of lines) {
      if (line.isLast && isTruncated(line)) break;
      if (finished) throw damaged(line, 'follows the end of the match');
      const thrown = this.throwIn(line.text);
      if (!thrown) {
        finished = EndLine.safeParse(jsonIn(line.text)).data?.finished;
        if (!finished) throw damaged(line, 'is not a throw');
      } else if (Math.max(thrown[0], thrown[1]) >= game.gestures.length) {
        throw damaged(line, 'has a gesture that the game lacks');
      } else if (match.over) {
        throw damaged(line, 'follows the last round');
      } else {
        match.record(thrown);
      }
    }
    // Every round was played, and only the line with the time was lost.
    if (match.over) finished ??= started;
    const { score, log } = match;
    return { setup, score, log, started, finished, header: `${first.text}\n` };
  }

  private throwIn(line: string): Throw | undefined {
    if (!this.throws.has(line)) {
      const { data } = ThrowLine.safeParse(jsonIn(line));
      if (data) this.throws.set(line, [data.computer, data.friend]);
    }
    return this.throws.get(line);
  }

  private gameIn(rules: object): GestureGame {
    const text = JSON.stringify(rules);
    const game = this.games.get(text) ?? storedGestureGame(text);
    this.games.set(text, game);
    return game;
  }
}

interface Line {
  readonly text: string;
  readonly number: number;
  readonly isLast: boolean;
  readonly hasLineEnd: boolean;
}

/** The lines that are not blank, one at a time: a file may have millions. */
function* linesIn(file: string): Generator<Line, undefined> {
  const end = file.trimEnd().length;
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < end; number++) {
    const hasLineEnd = lineEnd.test(file);
    const next = hasLineEnd ? lineEnd.lastIndex : file.length;
    const text = file.slice(start, next).trim();
    if (text) yield { text, number, isLast: next >= end, hasLineEnd };
    start = next;
  }
}

/** Only the start of a line, which an editor may since have given a line end. */
function isTruncated({ text, hasLineEnd }: Line): boolean {
  return !text.includes('}') && (!hasLineEnd || text.startsWith('{'));
}

const damaged = ({ number }: Line, what: string) =>
  new InputError(`it is damaged (line ${number} ${what})`);

export interface SavedMatch extends MatchFile {
  readonly id: string;
}

/** Why a saved match cannot go on, if that is so. */
export function whyNotResumable({ id, setup, finished }: SavedMatch): string | undefined {
  if (finished) return `Match ${printable(id)} is already finished.`;
  const program = setup.players.find(({ kind }) => kind === 'program');
  return (
    program &&
    `Match ${printable(id)} can be shown but not resumed: ${idOf(program)} is not a Thinker of ` +
      'this release, and a saved match never starts a program.'
  );
}
