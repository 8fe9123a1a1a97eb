import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { counted, listed, quoted } from '../words.js';
import type { Play, Playthrough, PongGame, Team, WrittenGame } from './game.js';
import { writeScore } from './notation.js';
import { after, cupsOf, lossFrom, start, thrower, winnerAt, type Position } from './position.js';

/** Text that is not a legal game, and why. */
export interface InvalidGame {
  /** A clause without a capital or a full stop: "the game is not over". */
  readonly problem: string;
  /** The legal turns before it went wrong. */
  readonly turns: readonly Play[];
}

const HEADING = /^\s*team\s*(\d+)\s*wins\s*:/i;

/** A team is one digit, so even turns that run together ("1:A2:B") come apart in one way only. */
const TURN = /\s*(\d)\s*:\s*([^\s:]+?)(?=\s|\d\s*:|$)/y;

/** Reads a whole game, ignoring spacing and letter case. The heading may be left out. */
export function readGame(rules: PongGame, cups: number, text: string): Playthrough | InvalidGame {
  const heading = HEADING.exec(text);
  const { turns, position, problem } = readOpening(rules, cups, text.slice(heading?.[0].length));
  if (problem !== undefined) return { problem, turns };

  const winner = winnerAt(position);
  if (!winner)
    return { problem: `the game is not over (it stands at ${writeScore(position)})`, turns };
  if (heading && heading[1] !== String(winner)) {
    return { problem: `Team ${winner} won this game`, turns };
  }
  return { winner, turns };
}

/** Each number of cups with which this is a legal game. Only an overshoot allows more than one. */
export function cupsThatFit(rules: PongGame, text: string): number[] {
  const every = Array.from({ length: LIMITS.cups + 1 }, (_, cups) => cups);
  return every.filter((cups) => !('problem' in readGame(rules, cups, text)));
}

/** The turns of an opening. An illegal one is refused with the reason. */
export function openingOf(rules: PongGame, cups: number, text: string): readonly Play[] {
  const { turns, problem } = readOpening(rules, cups, text);
  if (problem === undefined) return turns;
  throw new InputError(
    `No game of ${counted(cups, 'cup')} opens with ${quoted(text)}: ${problem}.`,
  );
}

/** Reads a line of a heading and known plays, without asking whether it is a legal game. */
export function readAnyGame(rules: PongGame, line: string): WrittenGame | undefined {
  const text = line.trimEnd();
  const heading = HEADING.exec(text);
  const winner = teamCalled(heading?.[1]);
  if (!heading || !winner) return undefined;
  const turns = [];
  for (TURN.lastIndex = heading[0].length; TURN.lastIndex < text.length;) {
    const match = TURN.exec(text);
    const team = teamCalled(match?.[1]);
    const play = match && playCalled(rules, match[2]);
    if (!team || !play) return undefined;
    turns.push({ team, play });
  }
  return { winner, turns };
}

function teamCalled(digits: string | undefined): Team | undefined {
  if (digits === '1') return 1;
  return digits === '2' ? 2 : undefined;
}

/** Reads turns such as "1:A 2:X", in any spacing and case, until they end or one breaks a rule. */
export function readOpening(rules: PongGame, cups: number, written: string) {
  const text = written.trimEnd();
  const turns: Play[] = [];
  let position = start(cups);
  const stop = (why: string) => ({ turns, position, problem: `turn ${turns.length + 1} ${why}` });

  for (let at = 0; at < text.length; at = TURN.lastIndex) {
    TURN.lastIndex = at;
    const match = TURN.exec(text);
    if (!match) {
      const example = `${thrower(position)}:${rules.plays[0].code}`;
      return stop(`should look like ${example}, not ${quoted(text.slice(at).trimStart())}`);
    }
    if (winnerAt(position)) return stop('comes after the game is over');
    if (Number(match[1]) !== thrower(position)) {
      return stop(`belongs to Team ${thrower(position)}, not Team ${match[1]}`);
    }
    const play = playCalled(rules, match[2]);
    if (!play) {
      const codes = rules.plays.map(({ code }) => code);
      return stop(`has the play ${quoted(match[2])}, which is not ${listed(codes, 'or')}`);
    }
    const next = after(rules, position, play);
    if (next === undefined) return stop(overshoot(position, play));
    turns.push(play);
    position = next;
  }
  return { turns, position, problem: undefined };
}

/** Letter case is ignored unless house rules have codes that differ in nothing else. */
function playCalled({ plays }: PongGame, code: string): Play | undefined {
  // This runs for every turn of a wrong listing, and `find` is slow on a frozen array.
  for (let at = 0; at < plays.length; at++) if (plays[at].code === code) return plays[at];
  const alike = plays.filter((play) => play.code.toLowerCase() === code.toLowerCase());
  return alike.length === 1 ? alike[0] : undefined;
}

function overshoot(position: Position, play: Play): string {
  const { team, cups } = lossFrom(play, thrower(position));
  return `takes ${counted(cups, 'cup')} from a team that has ${cupsOf(position, team)}`;
}
