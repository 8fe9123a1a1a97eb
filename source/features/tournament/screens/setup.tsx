// Picks the game, the length and the players; or, to extend a tournament, the matches and the players.
import { Text } from 'ink';
import { shortName } from '#domain/about.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { THINKER_IDS, THINKERS } from '#domain/gestures/thinkers/registry.js';
import { DEFAULT_MATCHES, DEFAULT_THROWS, LIMITS } from '#domain/limits.js';
import { capitalized, counted, grouped, printable } from '#domain/words.js';
import { shortenedApart, widest } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { BACK, cycleChoice, HELP, QUIT } from '#ui/keys.js';
import { Label, List } from '#ui/parts/list.js';
import { Settings, settingsKeys, type Setting } from '#ui/parts/settings.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { playableGames } from '#features/games/index.js';
import type { KeptTournament } from '../results-reader.js';
import { goOn, playersOf, startNew, type PickedPlayer } from './starting.js';

const PRESETS = {
  throws: [100, 300, DEFAULT_THROWS, 3000, 10_000],
  matches: [1, 3, DEFAULT_MATCHES, 30, 100],
};

interface PlayerRow extends PickedPlayer {
  readonly isPicked: boolean;
}

interface State {
  readonly extending?: KeptTournament;
  readonly games: readonly GestureGame[];
  readonly game: GestureGame;
  readonly throws: number;
  readonly matches: number;
  readonly players: readonly PlayerRow[];
  /** Where bots go. */
  readonly footnote: string;
  /** Among the terms, and then the players. */
  readonly selected: number;
}
interface Action {
  readonly type: 'picked';
  readonly player: PlayerRow;
}

const pickedIn = ({ players }: State) => players.filter(({ isPicked }) => isPicked);

const picking = (state: State, isPicked: (player: PlayerRow) => boolean): State => ({
  ...state,
  players: state.players.map((player) => ({ ...player, isPicked: isPicked(player) })),
});

function termsOf(state: State, isNarrow = false): Setting<State, Action>[] {
  const { games, game, extending } = state;
  const preset = (term: keyof typeof PRESETS, choices = PRESETS[term]) => ({
    label: capitalized(term),
    value: grouped(state[term]),
    change: (key: Key) => ({ ...state, [term]: cycleChoice(choices, state[term], key) }),
  });
  if (extending) {
    const { matches } = extending.ledger.header;
    const more = PRESETS.matches.filter((count) => count > matches);
    const choices = [
      matches,
      ...(more.length > 0 ? more : [Math.min(LIMITS.matches, 3 * matches)]),
    ];
    return [{ ...preset('matches', choices), aside: 'for each pair' }];
  }
  return [
    {
      label: 'Game',
      value: isNarrow ? shortName(game) : game.name,
      change: (key) => ({ ...state, game: cycleChoice(games, game, key) }),
    },
    { ...preset('throws'), aside: 'a match' },
    { ...preset('matches'), aside: 'for each pair' },
  ];
}

function start({ state, shell }: KeyContext<State, Action>): Promise<void> {
  const { game, throws, matches, extending } = state;
  const picked = pickedIn(state);
  if (extending) return goOn(shell, extending, { picked, matches });
  const seed = shell.services.freshSeed();
  return startNew(shell, { game, opponents: 0, throws, matches, seed }, picked);
}

function keys(state: State): KeyTable<State, Action> {
  const players = state.players.map((player): Setting<State, Action> => ({
    label: player.name,
    choose: ({ dispatch }) => dispatch({ type: 'picked', player }),
  }));
  const { extending } = state;
  const hasAll = pickedIn(state).length === players.length;
  return [
    { keys: [], does: 'start', about: 'Start the tournament', button: 'Start', run: start },
    {
      keys: [],
      does: 'pick all',
      about: 'Pick every player, or none',
      button: hasAll ? 'Pick none' : 'Pick all',
      update: () => picking(state, () => !hasAll),
    },
    {
      keys: [],
      does: 'earlier',
      about: 'Open an earlier tournament, or a results file',
      button: 'Open earlier…',
      when: !extending,
      run: ({ shell }) => shell.open({ screen: 'tournaments' }),
    },
    ...settingsKeys([...termsOf(state), ...players], state),
    QUIT,
    HELP,
    extending
      ? { ...BACK, run: ({ shell }) => shell.replace({ screen: 'standings', kept: extending }) }
      : BACK,
  ];
}

export const tournamentScreen: Screen<Route<'tournament'>, State, Action> = {
  open({ extending }, { keeper, bots }) {
    const games = playableGames(keeper);
    const header = extending?.ledger.header;
    const earlier = header && playersOf(header);
    const offered: PickedPlayer[] = [
      ...bots.names().map((name) => ({ name })),
      ...THINKER_IDS.map((thinker) => ({ name: thinker, thinker })),
    ];
    const isAmong = (others: readonly PickedPlayer[], { name, thinker }: PickedPlayer) =>
      others.some((other) => other.name === name && other.thinker === thinker);
    // One that is not on offer is listed too, so that nobody is dropped unawares.
    const players = [...(earlier ?? []).filter((one) => !isAmong(offered, one)), ...offered];
    return {
      extending,
      games,
      game: header?.game ?? games[0],
      throws: header?.throws ?? DEFAULT_THROWS,
      matches: header?.matches ?? DEFAULT_MATCHES,
      // A bot runs only when it is picked.
      players: players.map((player) => ({
        ...player,
        isPicked: earlier ? isAmong(earlier, player) : player.thinker !== undefined,
      })),
      footnote: `Your own bots go in ${printable(bots.folder)}`,
      selected: 0,
    };
  },
  reduce: (state, { player }) => picking(state, (other) => other.isPicked !== (other === player)),
  keys,
  heading(state) {
    const { length } = pickedIn(state);
    const total = (state.matches * length * (length - 1)) / 2;
    const title = state.extending ? 'Extend the tournament' : 'Tournament';
    return { title, status: counted(Math.abs(total), 'match', 'matches') };
  },
  explain: ({ footnote }) => [
    'Every two players meet, and the one with the most net points a match comes first.',
    'A tournament is kept as it is played. You can leave it and go on later, or extend it with more players or matches. Only what is new or changed is played.',
    `${footnote}. A bot prints a throw, reads the other side's, and so on. Bots for Kaggle, freeCodeCamp and rpscontest run as they are. They run with your rights.`,
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { game, throws, extending, players, footnote, selected } = state;
  const terms = termsOf(state, width < 60);
  const names = shortenedApart(
    players.map(({ name, thinker }) => (thinker ? THINKERS[thinker].name : printable(name))),
    width < 60 ? width - 8 : width >> 1,
  );
  return (
    <>
      <Panel title={extending ? `${game.name}, ${counted(throws, 'throw')}` : 'The tournament'}>
        <Settings rows={terms} selected={selected} height={terms.length} />
      </Panel>
      <Panel title={`Players: ${pickedIn(state).length} of ${players.length}`} {...FILL}>
        <List count={players.length} selected={selected - terms.length}>
          {(at, isSelected) => {
            const { thinker, isPicked } = players[at];
            return (
              <>
                <Row width={2}>
                  <Text {...(isPicked ? tone.accent : tone.quiet)}>{isPicked ? '✓' : '·'}</Text>
                </Row>
                <Row
                  width={
                    widest(thinker ? Object.values(THINKERS).map(({ name }) => name) : names) + 2
                  }
                >
                  <Label isSelected={isSelected}>{names[at]}</Label>
                </Row>
                {width >= 60 && (
                  <Text {...tone.quiet} wrap="truncate">
                    {thinker ? THINKERS[thinker].description : 'A program of yours'}
                  </Text>
                )}
              </>
            );
          }}
        </List>
        {height >= 20 && <Paragraph {...tone.quiet}>{footnote}</Paragraph>}
      </Panel>
    </>
  );
}
