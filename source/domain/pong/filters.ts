import { InputError } from '../errors.js';
import { counted, quoted } from '../words.js';
import { Catalogue } from './catalogue.js';
import type { PongGame, Team } from './game.js';
import { readOpening } from './reading.js';

export interface WrittenFilters {
  readonly winner?: Team;
  readonly opening?: string;
}

/** The catalogue for filters as people write them. An illegal opening is refused with the reason. */
export function openCatalogue(
  rules: PongGame,
  cups: number,
  { winner, opening = '' }: WrittenFilters,
): Catalogue {
  const reading = readOpening(rules, cups, opening);
  if ('fault' in reading) {
    throw new InputError(
      `No game of ${counted(cups, 'cup')} opens with ${quoted(opening)}: ${reading.fault}.`,
    );
  }
  return new Catalogue(rules, cups, { winner, opening: reading.turns });
}
