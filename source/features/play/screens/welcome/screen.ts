import { InputError } from '#domain/errors.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import {
  againstThinker,
  Setup,
  twoPeople,
  whyNotNames,
  type Players,
} from '#domain/gestures/setup.js';
import { rulesInFull } from '#ui/components/rules.js';
import { BACK, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen } from '#ui/screen.js';
import {
  allOpponents,
  fileOf,
  FIRST_CHOICES,
  isBot,
  lengthOf,
  reduce,
  type Action,
  type Opponent,
  type State,
} from './state.js';
import { View } from './view.js';

type Context = KeyContext<State, Action>;

async function start({ state: { game, opponent, length, names }, shell }: Context): Promise<void> {
  const { matches, bots, profile, freshSeed } = shell.services;
  const bot = isBot(opponent) ? await bots.open(fileOf(opponent), game) : undefined;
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

function askNames({ state, shell, dispatch }: Context): void {
  const questions = ['Who sits on the left?', 'Who sits on the right?'];
  shell.open({
    screen: 'form',
    title: 'Your names',
    blanks: state.names.map((name, at) => ({
      question: questions[at],
      initial: name === FIRST_CHOICES.names[at] ? '' : name,
    })),
    save(answers) {
      const nameAt = (at: number) => answers[at].trim() || FIRST_CHOICES.names[at];
      const names: [string, string] = [nameAt(0), nameAt(1)];
      const refusal = whyNotNames(names);
      if (refusal) throw new InputError(refusal);
      dispatch({ type: 'named', names });
      return undefined;
    },
  });
}

function openRow(context: Context): void {
  const { row, game } = context.state;
  if (row === 'names') askNames(context);
  else context.shell.open({ screen: row === 'challenge' ? row : 'analysis', game });
}

const isOnSetting = ({ row }: State) => row === 'opponent' || row === 'length';

export const WELCOME_KEYS: KeyTable<State, Action> = [
  {
    keys: ['enter'],
    does: 'start',
    about: 'Start the match',
    when: (state) => isOnSetting(state) && !whyUnplayable(state.game),
    run: start,
  },
  {
    keys: ['enter'],
    does: 'open',
    about: 'Open the names, the challenge or the analysis',
    when: (state) => !isOnSetting(state),
    run: openRow,
  },
  { ...MOVE, action: 'move' },
  {
    keys: ['left', 'right'],
    does: 'change',
    about: 'Change the opponent or the length',
    when: isOnSetting,
    action: 'change',
  },
  {
    keys: [...Array.from('0123456789'), 'backspace'],
    label: '0-9',
    does: 'length',
    about: 'Type another number for the length',
    action: 'digit',
  },
  {
    keys: ['a'],
    about: "Show the game's best play and rule table",
    run: ({ state: { game }, shell }) => shell.open({ screen: 'analysis', game }),
  },
  HELP,
  BACK,
  QUIT,
];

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
      row: 'opponent',
    };
  },
  reduce,
  keys: () => WELCOME_KEYS,
  heading: ({ game }) => ({ title: game.name, warning: whyUnplayable(game) }),
  explain: ({ game }) => rulesInFull(game),
  View,
};
