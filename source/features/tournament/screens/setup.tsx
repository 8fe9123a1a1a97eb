// Picks the game, the length and the players.
import { Text } from 'ink';
import { shortName } from '#domain/about.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { THINKER_IDS, THINKERS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { DEFAULT_MATCHES, DEFAULT_THROWS } from '#domain/limits.js';
import { counted, grouped, printable } from '#domain/words.js';
import { widest } from '#report/columns.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { Choices, Label, List } from '#ui/components/list.js';
import { Paragraph } from '#ui/components/text.js';
import { BACK, cycleChoice, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { playableGames } from '#features/games/index.js';
import { TournamentRun } from '../run.js';
import { standingsScreen } from './standings.js';

const SETTINGS = ['game', 'throws', 'matches'] as const;
const PRESETS = {
  throws: [100, 300, DEFAULT_THROWS, 3000, 10_000],
  matches: [1, 3, DEFAULT_MATCHES, 30, 100],
};

interface PlayerRow {
  /** A Thinker's id, or the name of a bot's file. */
  readonly name: string;
  readonly thinker?: ThinkerId;
  readonly isPicked: boolean;
}

interface State {
  readonly games: readonly GestureGame[];
  readonly game: GestureGame;
  readonly throws: number;
  readonly matches: number;
  readonly players: readonly PlayerRow[];
  /** Where bots go. */
  readonly footnote: string;
  /** The settings, and then the players. */
  readonly row: number;
}
type Action = Pressed<'move' | 'change' | 'pick' | 'pickAll'>;

const isOnSetting = ({ row }: State) => row < SETTINGS.length;
const pickedIn = ({ players }: State) => players.filter(({ isPicked }) => isPicked);

function reduce(state: State, { type, key, page }: Action): State {
  const { row, players } = state;
  const picking = (pick: (player: PlayerRow, at: number) => boolean) => ({
    ...state,
    players: players.map((player, at) => ({
      ...player,
      isPicked: pick(player, at),
    })),
  });
  switch (type) {
    case 'move':
      return { ...state, row: cycleIndex(row, key, SETTINGS.length + players.length, page) };
    case 'change': {
      const setting = SETTINGS[row];
      if (setting === 'game') return { ...state, game: cycleChoice(state.games, state.game, key) };
      return { ...state, [setting]: cycleChoice(PRESETS[setting], state[setting], key) };
    }
    case 'pick':
      return picking(({ isPicked }, at) => (at === row - SETTINGS.length ? !isPicked : isPicked));
    case 'pickAll':
      return picking(() => pickedIn(state).length < players.length);
  }
}

async function start({ state, shell }: KeyContext<State, Action>): Promise<void> {
  const { game, throws, matches } = state;
  const { bots, freshSeed } = shell.services;
  const sources = await Promise.all(
    pickedIn(state).map(async ({ name, thinker }) => thinker ?? bots.open(name, game)),
  );
  const terms = { game, opponents: 0, throws, matches, seed: freshSeed() };
  shell.push(standingsScreen, new TournamentRun(terms, sources));
}

const START = { does: 'start', about: 'Start the tournament', run: start };

export const TOURNAMENT_KEYS: KeyTable<State, Action> = [
  { keys: ['enter'], ...START, when: isOnSetting },
  {
    keys: ['enter', ' '],
    does: 'pick',
    about: 'Put a player in, or take it out',
    when: (state) => !isOnSetting(state),
    action: 'pick',
  },
  {
    keys: ['s'],
    ...START,
    about: 'Start it from the list of players',
    when: (state) => !isOnSetting(state),
  },
  { ...MOVE, action: 'move' },
  {
    keys: ['left', 'right'],
    does: 'change',
    about: 'Change the game, the throws or the matches',
    when: isOnSetting,
    action: 'change',
  },
  { keys: ['a'], does: 'all', about: 'Pick every player, or none', action: 'pickAll' },
  HELP,
  BACK,
  QUIT,
];

export const tournamentScreen: Screen<Route<'tournament'>, State, Action> = {
  open(_, { keeper, bots }) {
    const games = playableGames(keeper);
    return {
      games,
      game: games[0],
      throws: DEFAULT_THROWS,
      matches: DEFAULT_MATCHES,
      // A bot runs only when it is picked.
      players: [
        ...bots.names().map((name) => ({ name, isPicked: false })),
        ...THINKER_IDS.map((thinker) => ({ name: thinker, thinker, isPicked: true })),
      ],
      footnote: `Your own bots go in ${printable(bots.folder)}`,
      row: 0,
    };
  },
  reduce,
  keys: () => TOURNAMENT_KEYS,
  heading(state) {
    const { length } = pickedIn(state);
    const total = (state.matches * length * (length - 1)) / 2;
    return { title: 'Tournament', status: counted(Math.abs(total), 'match', 'matches') };
  },
  explain: ({ footnote }) => [
    'Every two players meet, and the one with the most net points a match comes first.',
    `${footnote}. A bot prints a throw, reads the other side's, and so on. Bots for Kaggle, freeCodeCamp and rpscontest run as they are. They run with your rights.`,
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { game, throws, matches, players, footnote, row } = state;
  const settings = [
    `Game     ‹ ${width < 60 ? shortName(game) : game.name} ›`,
    `Throws   ‹ ${grouped(throws)} › a match`,
    `Matches  ‹ ${grouped(matches)} › for each pair`,
  ];
  const longest = widest(players.map(({ name }) => printable(name)));
  return (
    <>
      <Panel title="The tournament">
        <Choices count={settings.length} selected={isOnSetting(state) ? row : -1}>
          {(at) => settings[at]}
        </Choices>
      </Panel>
      <Panel title={`Players: ${pickedIn(state).length} of ${players.length}`} {...FILL}>
        <List count={players.length} selected={Math.max(-1, row - SETTINGS.length)}>
          {(at, isSelected) => {
            const { name, thinker, isPicked } = players[at];
            return (
              <>
                <Row width={2}>
                  <Text {...(isPicked ? tone.accent : tone.quiet)}>{isPicked ? '✓' : '·'}</Text>
                </Row>
                <Row width={Math.min((thinker ? widest(THINKER_IDS) : longest) + 2, width - 8)}>
                  <Label isSelected={isSelected}>{printable(name)}</Label>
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
