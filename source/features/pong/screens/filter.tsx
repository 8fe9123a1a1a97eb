// Sets the cups, the winner and the opening. The list beneath follows, as far as they are valid.
import { InputError } from '#domain/errors.js';
import type { Team } from '#domain/pong/game.js';
import { writeTurns } from '#domain/pong/notation.js';
import { readOpening } from '#domain/pong/reading.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { Panel } from '#ui/components/layout.js';
import { CHOOSE, CLOSE, cycleChoice, distanceOf } from '#ui/keys.js';
import { LIT } from '#ui/parts/dialog.js';
import { edited, fieldOf, textOf, TYPE } from '#ui/parts/field.js';
import { Settings, settingsKeys, type Setting, type SettingsState } from '#ui/parts/settings.js';
import type { KeyContext, Screen } from '#ui/screen.js';
import { titleOf } from '../report/title.js';
import { GameList } from './game-list.js';
import { selectedGame, selectFirst, withFilters, type Selection } from './selection.js';
import { cupsSetting } from './settings.js';

const WINNERS = [undefined, 1, 2] as const;
const ROWS = ['cups', 'winner', 'opening'] as const;

export interface Filtering {
  readonly selection: Selection;
  readonly go: (selection: Selection) => void;
  /** Where the pointer starts. */
  readonly row: (typeof ROWS)[number];
}

interface State extends Filtering, SettingsState {
  readonly cups: number;
  readonly winner: Team | undefined;
  readonly opening: string;
}

const openingOf = ({ selection, cups, opening }: State) =>
  readOpening(selection.catalogue.rules, cups, opening);

function filtered(state: State): Selection {
  const { selection, cups, winner } = state;
  const sized =
    cups === selection.catalogue.cups ? selection : selectFirst(selection.catalogue.rules, cups);
  return withFilters(sized, { winner, opening: openingOf(state).turns });
}

/** ← takes a turn off the opening, and → adds the next one of the selected game. */
function withTurnMoved(state: State, key: Key): State {
  const opening = openingOf(state).turns;
  const turns = selectedGame(filtered(state))?.turns ?? opening;
  return {
    ...state,
    opening: writeTurns(turns.slice(0, Math.max(0, opening.length + distanceOf(key)))),
  };
}

function settingsOf(state: State): Setting<State>[] {
  const { cups, winner, opening, selection } = state;
  return [
    cupsSetting(cups, (to) => ({ ...state, cups: to })),
    {
      label: 'Winner',
      value: winner ? `Team ${winner}` : 'either team',
      change: (key) => ({ ...state, winner: cycleChoice(WINNERS, winner, key) }),
    },
    {
      label: 'Opening',
      value: opening.trimEnd() || 'any',
      aside: opening
        ? undefined
        : `or type: ${writeTurns(selection.catalogue.rules.plays.slice(0, 2))}`,
      change: (key) => withTurnMoved(state, key),
    },
  ];
}

function accept({ state, shell }: KeyContext<State>): void {
  const { problem } = openingOf(state);
  if (problem) throw new InputError(`In that opening, ${problem}.`);
  state.go(filtered(state));
  shell.close();
}

/** Whichever row the pointer is on, what is typed is an opening, unless it is a number of cups. */
const typed = (state: State, key: Key): State => ({
  ...state,
  selected: ROWS.indexOf('opening'),
  opening: textOf(edited(fieldOf(state.opening), key)),
});

export const filterScreen: Screen<Filtering, State> = {
  open(filtering) {
    const { cups, winner, opening } = filtering.selection.catalogue;
    return {
      ...filtering,
      cups,
      winner,
      opening: writeTurns(opening),
      selected: ROWS.indexOf(filtering.row),
    };
  },
  keys: (state) => [
    ...settingsKeys(settingsOf(state), state),
    { ...TYPE, update: typed },
    { ...CHOOSE, does: 'keep', about: 'Keep these', run: accept },
    { ...CLOSE, does: 'cancel' },
  ],
  heading: (state) => ({ title: titleOf(filtered(state).catalogue, ' · ') }),
  View: ({ state }) => (
    <>
      <GameList selection={filtered(state)} />
      <Panel title="Which games" {...LIT}>
        <Settings rows={settingsOf(state)} selected={state.selected} height={ROWS.length} />
      </Panel>
    </>
  ),
};
