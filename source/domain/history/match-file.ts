// A saved match is JSON Lines: a header with the rules as they were, a line a throw, and a last
// line once it is finished. Lines are only ever added, so a crash can tear only the last.
import * as z from 'zod/mini';
import { InputError } from '../errors.js';
import type { GestureGame, Throw } from '../gestures/game.js';
import type { MatchRecord, Setup } from '../gestures/match.js';
import { Tally } from '../gestures/tally.js';
import { THINKER_IDS } from '../gestures/thinkers/registry.js';
import { parseRules } from '../keeper/parse-rules.js';
import { toRuleFile } from '../keeper/rule-file.js';
import { LIMITS } from '../limits.js';
import { jsonIn, readVersioned, Time } from '../stored.js';

const VERSION = 1;

const Header = z.object({
  started: Time,
  thinker: z.enum(THINKER_IDS),
  seed: z.int().check(z.gte(0), z.lte(LIMITS.seed)),
  rounds: z.int().check(z.gte(1), z.lte(LIMITS.rounds)),
  rules: z.looseObject({}),
});
const ThrowLine = z.object({ computer: z.uint32(), friend: z.uint32() });
const EndLine = z.object({ finished: Time });

export interface MatchFile extends MatchRecord {
  /** ISO times. A match that can be resumed has not finished. */
  readonly started: string;
  readonly finished: string | undefined;
  /** Every whole line, without its line end. */
  readonly lines: readonly string[];
}

export function headerLine({ game, thinker, seed, rounds }: Setup, started: string): string {
  const rules = toRuleFile(game);
  return JSON.stringify({ version: VERSION, started, thinker, seed, rounds, rules });
}

export const throwLine = ({ computer, friend }: Throw) => JSON.stringify({ computer, friend });

export const endLine = (finished: string) => JSON.stringify({ finished });

/** Reads many files quickly: matches mostly repeat one another's rules and lines. */
export class MatchFileReader {
  private readonly games = new Map<string, GestureGame>();
  private readonly throws = new Map<string, Throw | undefined>();

  /** Throws an InputError, whose message is a clause, for a file that cannot be trusted. */
  read(text: string): MatchFile {
    const written = text.split(/\r\n?|\n/).map((line) => line.trim());
    const first = written.findIndex(Boolean);
    if (first < 0) throw new InputError('it is empty');
    const { started, rules, ...terms } = readVersioned(written[first], VERSION, Header);
    const setup = { ...terms, game: this.gameIn(rules) };

    const last = written.findLastIndex(Boolean);
    const lines = [written[first]];
    const log: Throw[] = [];
    const tally = new Tally(setup.game);
    let finished: string | undefined;
    for (let at = first + 1; at <= last; at++) {
      const line = written[at];
      if (line === '') continue;
      if (at === last && isTorn(line, at < written.length - 1)) break;
      if (finished) throw damaged(at, 'follows the end of the match');
      const thrown = this.throwIn(line);
      if (!thrown) {
        finished = EndLine.safeParse(jsonIn(line)).data?.finished;
        if (!finished) throw damaged(at, 'is not a throw');
      } else if (Math.max(thrown.computer, thrown.friend) >= setup.game.gestures.length) {
        throw damaged(at, 'has a gesture that the game lacks');
      } else if (tally.rounds === setup.rounds) {
        throw damaged(at, 'follows the last round');
      } else {
        log.push(thrown);
        tally.add(thrown);
      }
      lines.push(line);
    }
    // Every round was played, and only the line with the time was lost.
    if (tally.rounds === setup.rounds) finished ??= started;
    return { setup, tally, log, started, finished, lines };
  }

  private throwIn(line: string): Throw | undefined {
    if (!this.throws.has(line)) this.throws.set(line, ThrowLine.safeParse(jsonIn(line)).data);
    return this.throws.get(line);
  }

  private gameIn(rules: object): GestureGame {
    const text = JSON.stringify(rules);
    const game = this.games.get(text) ?? gestureGameIn(text);
    this.games.set(text, game);
    return game;
  }
}

/** Only the start of a line, which an editor may since have given a line end. */
function isTorn(line: string, hasLineEnd: boolean): boolean {
  return !line.includes('}') && (!hasLineEnd || line.startsWith('{'));
}

function gestureGameIn(text: string): GestureGame {
  try {
    const game = parseRules(text);
    if (game.kind === 'gestures') return game;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError('it is damaged (its rules are no gesture game)');
}

const damaged = (index: number, what: string) =>
  new InputError(`it is damaged (line ${index + 1} ${what})`);
