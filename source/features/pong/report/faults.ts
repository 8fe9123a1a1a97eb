// The games that are wrong in a listing, in a form to browse and to replay.
import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Playthrough } from '#domain/pong/game.js';
import { writeGame, writeTurns } from '#domain/pong/notation.js';
import { readGame, readOpening, type InvalidGame } from '#domain/pong/reading.js';
import { capitalized, counted, grouped, printable } from '#domain/words.js';
import type { Excerpt } from '../model/verify/findings.js';
import type { Verdict } from '../model/verify/verify.js';
import { countIn } from './numbers.js';

export interface IllegalLine extends InvalidGame {
  readonly line: number;
  /** What the line has after its legal turns. */
  readonly rest: string;
}

interface Fault {
  /** "line 12", or "game 7" */
  readonly place: string;
  readonly text: string;
  readonly reason: string;
  readonly game: Playthrough | IllegalLine;
}

export interface Faults {
  /** "5 missing games" */
  readonly title: string;
  readonly catalogue: Catalogue;
  readonly shown: readonly Fault[];
}

/** By kind. A kind of which there is none is left out. `where` follows the count in each title. */
export function faultsIn(
  { catalogue, missing, findings }: Verdict,
  where = '',
): Map<string, Faults> {
  const { rules, cups } = catalogue;
  const turnsIn = (text: string) => text.replace(/^.*?wins\W*/is, '');
  function illegalLine({ line, text, reason }: Excerpt & { reason: string }): Fault {
    const { turns } = readGame(rules, cups, turnsIn(text));
    const rest = printable(turnsIn(text).trim().split(/\s+/).slice(turns.length).join(' '));
    const game = { turns, problem: reason, line, rest };
    return {
      place: `line ${grouped(line)}`,
      text: printable(text.trim()),
      reason: `${capitalized(reason)}.`,
      game,
    };
  }
  function legal(place: string, text: string, reason: string): Fault[] {
    const { turns } = readOpening(rules, cups, turnsIn(text));
    const game = readGame(rules, cups, writeTurns(turns));
    return 'problem' in game ? [] : [{ place, text: writeGame(game), reason, game }];
  }
  const { illegal, repeats } = findings;
  const kinds = [
    [
      'Missing',
      missing.count,
      'missing game',
      missing.examples.flatMap(({ number, text }) =>
        legal(`game ${countIn(12, number)}`, text, 'This legal game is not in the listing.'),
      ),
    ],
    ['Illegal', illegal.count, 'illegal line', illegal.examples.map(illegalLine)],
    [
      'Repeated',
      repeats.count,
      'repeated line',
      repeats.examples.flatMap(({ line, text }) =>
        legal(`line ${grouped(line)}`, text, 'An earlier line has this game already.'),
      ),
    ],
  ] as const;
  return new Map(
    kinds
      .filter(([, , , shown]) => shown.length > 0)
      .map(([kind, count, noun, shown]) => {
        const rest = count > shown.length ? ` (the first ${grouped(shown.length)} are listed)` : '';
        return [kind, { title: counted(count, noun) + where + rest, catalogue, shown }];
      }),
  );
}
