import { InputError } from '#domain/errors.js';
import { Catalogue, type Filters } from '#domain/pong/catalogue.js';
import type { Playthrough, PongGame } from '#domain/pong/game.js';
import { readGame } from '#domain/pong/reading.js';
import { counted, grouped, quoted } from '#domain/words.js';
import { filtersOf } from '../report/title.js';

/** A list of games, and the selected one. */
export interface Selection {
  readonly catalogue: Catalogue;
  readonly index: bigint;
}

export function selectFirst(rules: PongGame, cups: number, filters?: Filters): Selection {
  return { catalogue: new Catalogue(rules, cups, filters), index: 0n };
}

export const selectedGame = ({ catalogue, index }: Selection) => catalogue.at(index);

export const isFiltered = (catalogue: Catalogue) => filtersOf(catalogue).length > 0;

/** "games opening 1:A, won by Team 1" */
export const nameOf = (catalogue: Catalogue) =>
  `games ${filtersOf(catalogue).join(', ')}`.trimEnd();

export function atIndex({ catalogue }: Selection, wanted: bigint): Selection {
  const index = wanted < catalogue.size ? wanted : catalogue.size - 1n;
  return { catalogue, index: index > 0n ? index : 0n };
}

/** An infinite distance leads to an end of the list. */
export function scrolled(selection: Selection, distance: number): Selection {
  const steps = Number.isFinite(distance)
    ? BigInt(distance)
    : BigInt(Math.sign(distance)) * selection.catalogue.size;
  return atIndex(selection, selection.index + steps);
}

export function withCups(selection: Selection, cups: number): Selection {
  const { catalogue } = selection;
  return cups === catalogue.cups ? selection : selectFirst(catalogue.rules, cups, catalogue);
}

/** The selected game stays selected if it passes. */
export function withFilters(selection: Selection, filters: Filters): Selection {
  const { catalogue } = selectFirst(selection.catalogue.rules, selection.catalogue.cups, filters);
  const game = selectedGame(selection);
  return { catalogue, index: (game && catalogue.indexOf(game)) ?? 0n };
}

/** A number, a percentage of the list, or a game's line. Throws an InputError for anything else. */
export function withTypedGame(selection: Selection, text: string): Selection {
  const { rules, cups, size } = selection.catalogue;
  const percent = /^(?=\.?\d)(\d*)(?:[.,](\d*))?\s*%$/.exec(text);
  if (percent) {
    const decimals = percent.at(2) ?? '';
    const [part, whole] = [BigInt(percent[1] + decimals), 100n * 10n ** BigInt(decimals.length)];
    if (part > whole) throw new InputError('A percentage runs from 0% to 100%.');
    return atIndex(selection, (size * part) / whole);
  }
  if (/^\d[\d,_ ]*$/.test(text)) {
    const all = new Catalogue(rules, cups);
    const game = all.at(BigInt(text.replace(/\D/g, '')) - 1n);
    if (game) return atGame(selection, game);
    throw new InputError(`With ${counted(cups, 'cup')}, games run from 1 to ${grouped(all.size)}.`);
  }
  if (!text.includes(':')) {
    throw new InputError(`${quoted(text)} is not a game's number, percentage or line.`);
  }
  const game = readGame(rules, cups, text);
  if ('problem' in game) throw new InputError(`With ${counted(cups, 'cup')}, ${game.problem}.`);
  return atGame(selection, game);
}

/** Filters that would hide the game are dropped. */
function atGame({ catalogue }: Selection, game: Playthrough): Selection {
  const index = catalogue.indexOf(game);
  if (index !== undefined) return { catalogue, index };
  return atGame(selectFirst(catalogue.rules, catalogue.cups), game);
}
