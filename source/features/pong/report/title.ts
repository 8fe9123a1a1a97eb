import type { Catalogue } from '#domain/pong/catalogue.js';
import { writeTurns } from '#domain/pong/notation.js';
import { counted } from '#domain/words.js';

/** "Party Pong, 5 cups" */
export const titleOf = ({ rules, cups }: Pick<Catalogue, 'rules' | 'cups'>, separator = ', ') =>
  rules.name + separator + counted(cups, 'cup');

/** "opening 1:A", "won by Team 1" */
export const filtersOf = ({ opening, winner }: Catalogue): string[] => [
  ...(opening.length > 0 ? [`opening ${writeTurns(opening).trimEnd()}`] : []),
  ...(winner ? [`won by Team ${winner}`] : []),
];
