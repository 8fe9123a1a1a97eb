import { Text } from 'ink';
import { InputError } from '../../domain/errors.js';
import type { GestureGame } from '../../domain/gestures/game.js';
import { whyUnplayable } from '../../domain/gestures/match.js';
import { againstThinker } from '../../domain/gestures/setup.js';
import { findEquilibrium } from '../../domain/gestures/solver/equilibrium.js';
import { THINKER_IDS, THINKERS, type ThinkerId } from '../../domain/gestures/thinkers/registry.js';
import { DEFAULT_ROUNDS, LIMITS } from '../../domain/limits.js';
import { grouped } from '../../domain/words.js';
import { FILL, Panel } from '../components/layout.js';
import { Choices } from '../components/list.js';
import { Gallery } from '../components/pictures.js';
import { Rules, rulesInFull } from '../components/rules.js';
import { Paragraph } from '../components/text.js';
import { BACK, distanceOf, HELP, MOVE, QUIT, turned } from '../keys.js';
import type { Route } from '../routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '../screen.js';
import { useTask } from '../task.js';
import { tone } from '../theme.js';

const ROWS = ['thinker', 'rounds', 'analysis'] as const;
const USUAL_ROUNDS = [1, 3, 5, 10, 12, 20, 50, 100, 200, 500, 1000];

interface State {
  readonly game: GestureGame;
  readonly thinker: ThinkerId;
  readonly rounds: number;
  readonly row: (typeof ROWS)[number];
  /** Whether the next digit adds to the rounds, instead of starting a new number. */
  readonly typing?: boolean;
}
type Action = Pressed<'move' | 'change' | 'digit'>;

function reduce({ typing, ...state }: State, { type, key }: Action): State {
  const { row, thinker, rounds } = state;
  if (type === 'move') return { ...state, row: turned(ROWS, row, key) };
  if (type === 'digit') {
    const typed = (typing ? rounds * 10 : 0) + Number(key.text);
    const wanted = key.name === 'backspace' ? Math.floor(rounds / 10) : typed;
    return { ...state, row: 'rounds', rounds: Math.min(wanted, LIMITS.rounds), typing: true };
  }
  if (row === 'thinker') return { ...state, thinker: turned(THINKER_IDS, thinker, key) };
  const next =
    distanceOf(key) > 0
      ? USUAL_ROUNDS.find((usual) => usual > rounds)
      : USUAL_ROUNDS.findLast((usual) => usual < rounds);
  return { ...state, rounds: next ?? rounds };
}

function start({ state: { game, thinker, rounds }, shell }: KeyContext<State, Action>): void {
  if (rounds < 1) throw new InputError('A match needs at least 1 round.');
  const { matches, freshSeed } = shell.services;
  const setup = { game, length: { rounds }, seed: freshSeed(), entrants: againstThinker(thinker) };
  shell.replace({ screen: 'throw', session: matches.start(setup) });
}

const analyse = ({ state: { game }, shell }: KeyContext<State, Action>) =>
  shell.open({ screen: 'analysis', game });

export const WELCOME_KEYS: KeyTable<State, Action> = [
  {
    keys: ['enter'],
    does: 'start',
    about: 'Start the match',
    when: ({ row, game }) => row !== 'analysis' && !whyUnplayable(game),
    run: start,
  },
  {
    keys: ['enter'],
    does: 'open',
    about: 'Open what is pointed at',
    when: ({ row }) => row === 'analysis',
    run: analyse,
  },
  { ...MOVE, action: 'move' },
  {
    keys: ['left', 'right'],
    does: 'change',
    about: 'Change the opponent or the rounds',
    when: ({ row }) => row !== 'analysis',
    action: 'change',
  },
  {
    keys: [...Array.from('0123456789'), 'backspace'],
    label: '0-9',
    about: 'Type a number of rounds',
    action: 'digit',
  },
  { keys: ['a'], about: "Show the game's best play and rule table", run: analyse },
  HELP,
  BACK,
  QUIT,
];

export const welcomeScreen: Screen<Route<'welcome'>, State, Action> = {
  open: ({ game }) => ({ game, thinker: THINKER_IDS[0], rounds: DEFAULT_ROUNDS, row: 'thinker' }),
  reduce,
  keys: () => WELCOME_KEYS,
  heading: ({ game }) => ({ title: game.name, warning: whyUnplayable(game) }),
  explain: ({ game }) => rulesInFull(game),
  View,
};

function View({ state: { game, thinker, rounds, row } }: ViewProps<State, Action>) {
  // A large game is solved while its rules are being read, so that starting it is instant.
  useTask(findEquilibrium, game);
  const rows = [
    `Opponent  ‹ ${thinker} ›`,
    `Rounds    ‹ ${grouped(rounds)} ›`,
    'Analyse this game…',
  ];
  return (
    <>
      <Panel title="Welcome! The rules" {...FILL}>
        <Rules game={game} />
        <Gallery gestures={game.gestures} />
      </Panel>
      <Panel title="The match">
        <Choices count={rows.length} selected={ROWS.indexOf(row)}>
          {(at) => rows[at]}
        </Choices>
        <Paragraph>
          <Text {...tone.quiet}>{THINKERS[thinker].description}</Text>
        </Paragraph>
      </Panel>
    </>
  );
}
