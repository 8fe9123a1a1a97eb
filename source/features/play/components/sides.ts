// How the two sides of a match appear: you and the Computer, or two people by name.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Side } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { THINKERS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { grouped } from '#domain/words.js';
import { shortened } from '#report/columns.js';
import { tone, type Tone } from '#ui/theme.js';
import { LADDER, rungOf } from '../model/ladder.js';

const LONGEST_NAME = 12;

export interface ShownSide {
  readonly side: Side;
  readonly name: string;
  /** The colour of its wins. */
  readonly tone: Tone;
}

/** From left to right. Against the Computer, green is good for you; two people get a colour each. */
export function sidesOf(setup: Setup): [ShownSide, ShownSide] {
  const names = setup.names.map((name) => shortened(name, LONGEST_NAME));
  const rung = rungOf(setup);
  const opponent = rung === undefined ? names[0] : THINKERS[LADDER[rung].thinker].name;
  return setup.hasTwoPeople
    ? [
        { side: 0, name: names[0], tone: tone.team1 },
        { side: 1, name: names[1], tone: tone.team2 },
      ]
    : [
        { side: 1, name: 'You', tone: tone.win },
        { side: 0, name: opponent, tone: tone.loss },
      ];
}

/** The colour of a win by this side, or of a tie. */
export function toneOfWin(setup: Setup, winner: Side | undefined): Tone {
  return sidesOf(setup).find(({ side }) => side === winner)?.tone ?? tone.quiet;
}

/** "You 3, Computer 2" */
export function scoresInWords({ setup, score }: MatchRecord): string {
  const scores = setup.length.scores(score);
  return sidesOf(setup)
    .map(({ name, side }) => `${name} ${grouped(scores[side])}`)
    .join(', ');
}

/** "Mind reader" for learner. What is no Thinker's id, such as a program's name, stays as it is. */
export const plainNameOf = (id: string): string =>
  Object.hasOwn(THINKERS, id) ? THINKERS[id as ThinkerId].name : id;

/** "Mind reader (learner)", or "Magpie" where the id says nothing more. */
export function titleOfThinker(id: ThinkerId): string {
  const { name } = THINKERS[id];
  return name.toLowerCase() === id ? name : `${name} (${id})`;
}

/** A setup's opponent, with a Thinker's name beside its id. */
export const opponentIn = ({ players: [first], opponent }: Setup): string =>
  first.kind === 'thinker' ? titleOfThinker(first.id) : opponent;

/** The row of keys under each of two people's hands, unless the game is too large for that. */
export function handKeys({ gestures: { length } }: GestureGame): [string[], string[]] | undefined {
  if (length > 5) return undefined;
  const row = (keys: string) => Array.from(keys).slice(0, length);
  return [row('asdfg'), row(length === 5 ? 'hjkl;' : 'jkl;')];
}
