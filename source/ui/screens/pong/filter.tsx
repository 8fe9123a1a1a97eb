import { useState } from 'react';
import { InputError } from '../../../domain/errors.js';
import { Catalogue } from '../../../domain/pong/catalogue.js';
import type { Play, Team } from '../../../domain/pong/game.js';
import { writeTurns } from '../../../domain/pong/notation.js';
import { readOpening } from '../../../domain/pong/reading.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Screen } from '../../components/screen.js';
import { tabs } from '../../drawing/text.js';
import { useLatest } from '../../hooks/latest.js';
import { edited, fieldLine, fieldOf, textOf } from '../../input/field.js';
import { distanceOf, turned } from '../../input/key-table.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { GameList } from './game-list.js';
import { FILTER_KEYS } from './keys.js';
import { countIn } from './numbers.js';
import { selectedGame, withFilters, type Place } from './place.js';

const WINNERS = [undefined, 1, 2] as const;

interface Props {
  readonly title: string;
  readonly place: Place;
  readonly close: (place: Place) => void;
}

/** The list and its counts follow the filter as it is typed, as far as it makes sense. */
export function FilterScreen({ title, place, close }: Props) {
  const { size } = useShell();
  const { rules, cups } = place.catalogue;
  const [winner, setWinner] = useState<Team | undefined>(place.catalogue.winner);
  const [field, update] = useLatest(() => fieldOf(writeTurns(place.catalogue.opening)));
  const reading = readOpening(rules, cups, textOf(field));
  const opening = reading.turns;
  const filtered = withFilters(place, { winner, opening });

  function changeTurns(key: Key) {
    const turns: readonly Play[] = selectedGame(filtered)?.turns ?? opening;
    const length = Math.max(0, opening.length + distanceOf(key));
    update(() => fieldOf(writeTurns(turns.slice(0, length))));
  }
  function accept() {
    if ('fault' in reading) throw new InputError(`In that opening, ${reading.fault}.`);
    close(filtered);
  }

  const choices = WINNERS.map((team) => {
    const count = countIn(
      (size.width - 41) / 3,
      new Catalogue(rules, cups, { winner: team, opening }).size,
    );
    const name = team ? `Team ${team}` : 'either';
    return size.width < 60 ? name : `${name} ${count}`;
  });
  const example = textOf(field)
    ? ''
    : theme.quiet(`such as ${writeTurns(rules.plays.slice(0, 2))}`);
  const footer = [
    `${theme.strong('Winner: ')} ${tabs(choices, WINNERS.indexOf(winner))}`,
    `${theme.strong('Opening:')} ${fieldLine(field, size.width - 12)}${example}`,
  ];
  return (
    <Screen
      title={title}
      keys={FILTER_KEYS}
      on={{
        winner: (key) => setWinner(turned(WINNERS, winner, key)),
        turns: changeTurns,
        type: (key) => update((now) => edited(now, key)),
        accept,
        cancel: () => close(place),
      }}
    >
      <GameList place={filtered} footer={footer} />
    </Screen>
  );
}
