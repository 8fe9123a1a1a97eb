import { InputError } from '#domain/errors.js';
import { LIMITS } from '#domain/limits.js';
import { Catalogue, type Filters } from '#domain/pong/catalogue.js';
import type { Playthrough, PongGame } from '#domain/pong/game.js';
import { readGame } from '#domain/pong/reading.js';
import { counted, grouped, quoted } from '#domain/words.js';
import { filtersOf } from '../report/title.js';

/** Where the browser is: a list of games, and the selected one. */
export interface Place {
  readonly catalogue: Catalogue;
  readonly index: bigint;
}

export function placeIn(rules: PongGame, cups: number, filters?: Filters): Place {
  return { catalogue: new Catalogue(rules, cups, filters), index: 0n };
}

export const selectedGame = ({ catalogue, index }: Place) => catalogue.at(index);

export const isFiltered = (catalogue: Catalogue) => filtersOf(catalogue).length > 0;

/** "Games opening 1:A, won by Team 1" */
export const nameOf = (catalogue: Catalogue) =>
  `Games ${filtersOf(catalogue).join(', ')}`.trimEnd();

export function atIndex({ catalogue }: Place, wanted: bigint): Place {
  const index = wanted < catalogue.size ? wanted : catalogue.size - 1n;
  return { catalogue, index: index > 0n ? index : 0n };
}

/** An infinite distance leads to an end of the list. */
export function scrolled(place: Place, distance: number): Place {
  const steps = Number.isFinite(distance)
    ? BigInt(distance)
    : BigInt(Math.sign(distance)) * place.catalogue.size;
  return atIndex(place, place.index + steps);
}

export function withCups(place: Place, cups: number): Place {
  const { catalogue } = place;
  return cups < 0 || cups > LIMITS.cups ? place : placeIn(catalogue.rules, cups, catalogue);
}

export function withTypedCups(place: Place, text: string): Place {
  if (/^\d+$/.test(text) && Number(text) <= LIMITS.cups) return withCups(place, Number(text));
  throw new InputError(`Cups are a whole number from 0 to ${LIMITS.cups}, not ${quoted(text)}.`);
}

/** The selected game stays selected if it passes. */
export function withFilters(place: Place, filters: Filters): Place {
  const { catalogue } = placeIn(place.catalogue.rules, place.catalogue.cups, filters);
  const game = selectedGame(place);
  return { catalogue, index: (game && catalogue.indexOf(game)) ?? 0n };
}

/** A number, a percentage of the list, or a game's line. Throws an InputError for anything else. */
export function goneTo(place: Place, text: string): Place {
  const { rules, cups, size } = place.catalogue;
  const percent = /^(?=\.?\d)(\d*)(?:[.,](\d*))?\s*%$/.exec(text);
  if (percent) {
    const decimals = percent.at(2) ?? '';
    const [part, whole] = [BigInt(percent[1] + decimals), 100n * 10n ** BigInt(decimals.length)];
    if (part > whole) throw new InputError('A percentage runs from 0% to 100%.');
    return atIndex(place, (size * part) / whole);
  }
  if (/^\d[\d,_ ]*$/.test(text)) {
    const all = new Catalogue(rules, cups);
    const game = all.at(BigInt(text.replace(/\D/g, '')) - 1n);
    if (game) return atGame(place, game);
    throw new InputError(`With ${counted(cups, 'cup')}, games run from 1 to ${grouped(all.size)}.`);
  }
  if (!text.includes(':')) {
    throw new InputError(`${quoted(text)} is not a game's number, percentage or line.`);
  }
  const game = readGame(rules, cups, text);
  if ('fault' in game) throw new InputError(`With ${counted(cups, 'cup')}, ${game.fault}.`);
  return atGame(place, game);
}

/** Filters that would hide the game are dropped. */
function atGame({ catalogue }: Place, game: Playthrough): Place {
  const index = catalogue.indexOf(game);
  if (index !== undefined) return { catalogue, index };
  return atGame(placeIn(catalogue.rules, catalogue.cups), game);
}
