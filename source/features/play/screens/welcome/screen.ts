import { whyUnplayable } from '#domain/gestures/match.js';
import {
  againstThinker,
  Setup,
  twoPeople,
  whyNotNames,
  type Players,
} from '#domain/gestures/setup.js';
import { rulesInFull } from '#ui/components/rules.js';
import { USUAL } from '#ui/keys.js';
import { settingsKeys } from '#ui/parts/settings.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen } from '#ui/screen.js';
import { analyseKey } from '#features/analysis/components/index.js';
import {
  allOpponents,
  fileOf,
  FIRST_CHOICES,
  isBot,
  lengthOf,
  settingsOf,
  type Action,
  type Opponent,
  type State,
} from './choices.js';
import { View } from './view.js';

type Context = KeyContext<State, Action>;

async function start({ state: { game, opponent, length, names }, shell }: Context): Promise<void> {
  const { matches, bots, profile, freshSeed } = shell.services;
  const bot = isBot(opponent) ? await bots.open(fileOf(opponent), { game }) : undefined;
  const players = playersAgainst(opponent, names);
  const session = matches.start(
    new Setup({ game, length: lengthOf(length), seed: freshSeed(), players }),
    bot,
  );
  profile.update((before) => ({ ...before, choices: { opponent, length, names } }));
  shell.replace({ screen: 'throw', session });
  if (bot?.note) shell.notify(bot.note);
}

function playersAgainst(opponent: Opponent, names: State['names']): Players {
  if (isBot(opponent)) return [{ kind: 'program', name: fileOf(opponent) }, { kind: 'person' }];
  return opponent === 'person' ? twoPeople(names) : againstThinker(opponent);
}

function keys(state: State): KeyTable<State, Action> {
  const { game } = state;
  const isPlayable = !whyUnplayable(game);
  return [
    {
      keys: [],
      does: 'start',
      about: 'Start the match',
      button: 'Start',
      when: isPlayable,
      run: start,
    },
    {
      keys: [],
      does: 'challenge',
      about: 'Take the challenge in this game',
      button: 'Challenge',
      when: isPlayable,
      run: ({ shell }) => shell.open({ screen: 'challenge', game }),
    },
    ...settingsKeys(settingsOf(state), state),
    { ...analyseKey(game), button: 'Analyse' },
    ...USUAL,
  ];
}

export const welcomeScreen: Screen<Route<'welcome'>, State, Action> = {
  open({ game }, { profile, bots }) {
    const opponents = allOpponents(bots.names());
    const { choices = FIRST_CHOICES } = profile.read();
    return {
      game,
      opponents,
      opponent: opponents.find((id) => id === choices.opponent) ?? opponents[0],
      length: choices.length,
      names: whyNotNames(choices.names) ? FIRST_CHOICES.names : choices.names,
      selected: 0,
    };
  },
  reduce: (state, { names }) => ({ ...state, names, selected: 0 }),
  keys,
  heading: ({ game }) => ({ title: game.name, warning: whyUnplayable(game) }),
  explain: ({ game }) => rulesInFull(game),
  View,
};
