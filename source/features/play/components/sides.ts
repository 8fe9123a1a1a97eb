// How the two sides of a match appear: you and the Computer, or two people by name.
import { isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import type { Side } from '#domain/gestures/score.js';
import type { Setup } from '#domain/gestures/setup.js';
import { tone, type Tone } from '#ui/theme.js';
import { shownNames } from '../report/words.js';

export interface ShownSide {
  readonly side: Side;
  readonly name: string;
  /** The colour of its wins. */
  readonly tone: Tone;
}

/** From left to right. Against the Computer, green is good for you; two people get a colour each. */
export function sidesOf(setup: Setup): [ShownSide, ShownSide] {
  const [names, [left, right]] = [shownNames(setup), setup.displayOrder];
  const tones = setup.hasTwoPeople ? [tone.team1, tone.team2] : [tone.loss, tone.win];
  const shown = (side: Side) => ({ side, name: names[side], tone: tones[side] });
  return [shown(left), shown(right)];
}

/** The colour of a win by this side, or of a tie. */
export function toneOfWin(setup: Setup, winner: Side | undefined): Tone {
  return sidesOf(setup).find(({ side }) => side === winner)?.tone ?? tone.quiet;
}

/** The keys under each of two people's hands: a row of up to five, or a block of up to nine. */
export function handKeys(game: GestureGame): string[][] | undefined {
  const { length } = game.gestures;
  if (isPlayedByName(game)) return undefined;
  const rows = ['asdfg', length === 5 ? 'hjkl;' : 'jkl;'];
  return (length > 5 ? ['qweasdzxc', 'uiojklm,.'] : rows).map((keys) =>
    Array.from(keys).slice(0, length),
  );
}

export const handsIn = (setup: Setup) => (setup.hasTwoPeople ? handKeys(setup.game) : undefined);
