// Party Pong's own menu. The cups and the house rules that are set here hold for every entry.
import { shortName } from '#domain/about.js';
import { DEFAULT_CUPS } from '#domain/limits.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import { DEFAULT_RULES, type PongGame } from '#domain/pong/game.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { counted } from '#domain/words.js';
import type { Waiting } from '#platform/autosave.js';
import { cycleChoice, USUAL } from '#ui/keys.js';
import { brokenItem, indexOfSame, Menu, type MenuItem } from '#ui/parts/menu.js';
import { settingsKeys, type SettingsState } from '#ui/parts/settings.js';
import type { Route, Services } from '#ui/routes.js';
import type { Screen } from '#ui/screen.js';
import { FirstGames, PlayList, PongPreview } from '../components/preview.js';
import { savedScoreItem } from '../components/resume.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { isUnfinished, TEAM_NAMES, type Scoresheet } from '../model/scoresheet.js';
import { countIn } from '../report/numbers.js';
import { titleOf } from '../report/title.js';
import { pickListing } from './listing.js';
import { Chances, Racks } from './scoreboard.js';
import { cupsSetting, pongGames, rulesInWords } from './settings.js';

interface State extends SettingsState {
  readonly games: readonly PongGame[];
  readonly game: PongGame;
  readonly cups: number;
  readonly waiting: readonly Waiting<Scoresheet>[];
  readonly unreadable: readonly Unreadable[];
}

const savedIn = ({ pong }: Services) => ({
  waiting: pong.waiting(),
  unreadable: pong.unreadable(),
});

function itemsOf(state: State): MenuItem<State>[] {
  const { games, game, cups, waiting, unreadable } = state;
  const score = new Scorekeeper(game, cups);
  return [
    ...waiting.filter(isUnfinished).map(savedScoreItem),
    {
      label: 'Browse the games',
      isApart: true,
      texts: [
        'Every game that can be played, in order. Replay one, filter them, or save the list.',
      ],
      preview: <PongPreview game={game} cups={cups} />,
      choose: ({ shell }) => shell.open({ screen: 'pong', game, cups }),
    },
    {
      label: 'Check a program…',
      texts: [
        'Pick your PartyPong.java, or a file in which a program listed the games. You see which are missing or illegal, and the likely bug.',
        'A listing has a game a line:',
      ],
      preview: <FirstGames game={game} cups={cups} />,
      choose: ({ shell }) => pickListing(shell, game, cups),
    },
    {
      label: 'Odds',
      texts: [
        "Each team's chance of winning, and how long a game lasts, for the accuracies that you set.",
      ],
      preview: <TableAtStart score={score} />,
      choose: ({ shell }) => shell.open({ screen: 'odds', score }),
    },
    {
      label: 'Keep score',
      texts: ['For a game at a real table: one key a turn, and every turn is saved.'],
      preview: <TableAtStart score={score} />,
      choose: ({ shell }) => shell.open({ screen: 'score', game, cups }),
    },
    ...waiting.filter((sheet) => !isUnfinished(sheet)).map(savedScoreItem),
    {
      ...cupsSetting(cups, (to) => ({ ...state, cups: to })),
      isApart: true,
      texts: [
        `With ${counted(cups, 'cup')} a team, there are ${countIn(20, new Catalogue(game, cups).size)} different games.`,
      ],
      preview: <TableAtStart score={score} />,
    },
    {
      label: 'Rules',
      value: shortName(game),
      title: 'House rules',
      texts: [game.description].filter(Boolean),
      preview: <PlayList game={game} />,
      change: (key) => ({ ...state, game: cycleChoice(games, game, key) }),
    },
    ...unreadable.map((file) =>
      brokenItem('A saved score', 'It has been left alone', cannotOpen(file)),
    ),
  ];
}

function TableAtStart({ score }: { readonly score: Scorekeeper }) {
  return (
    <>
      <Chances score={score} names={TEAM_NAMES} isBrief />
      <Racks score={score} />
    </>
  );
}

export const pongMenuScreen: Screen<Route<'pongMenu'>, State> = {
  open(_, services) {
    const games = pongGames(services.keeper);
    const game = games.find(({ id }) => id === DEFAULT_RULES) ?? games[0];
    return { games, game, cups: DEFAULT_CUPS, selected: 0, ...savedIn(services) };
  },
  refresh(state, services) {
    const next = { ...state, ...savedIn(services) };
    return { ...next, selected: indexOfSame(itemsOf(next), itemsOf(state)[state.selected]) };
  },
  keys: (state) => [...settingsKeys(itemsOf(state), state), ...USUAL],
  heading: ({ game, cups }) => ({ title: titleOf({ rules: game, cups }, ' · ') }),
  explain: ({ game }) => rulesInWords(game),
  View: ({ state }) => <Menu title="Party Pong" items={itemsOf(state)} selected={state.selected} />,
};
