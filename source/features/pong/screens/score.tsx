// Keeping score at a real table: each turn is the play that happened, or is left to chance.
import { Box, Text } from 'ink';
import { LIMITS } from '#domain/limits.js';
import { effectOf, type Play } from '#domain/pong/game.js';
import { writeScore } from '#domain/pong/notation.js';
import type { Accuracies } from '#domain/pong/shots.js';
import { seededRandom } from '#domain/random.js';
import { widest } from '#report/columns.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { Label, List } from '#ui/components/list.js';
import { Line } from '#ui/components/text.js';
import { labelOf } from '#ui/key-help.js';
import { ACTIONS, BACK, CHOOSE, clampIndex, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Binding, KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { Odds } from '../model/odds.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { titleOf } from '../report/title.js';
import { hasOdds, useOdds, type Matchup } from './accuracies.js';
import { oddsScreen } from './odds.js';
import { ChanceChart, Chances, Notation, Racks, ScoreLine, TALL } from './scoreboard.js';

/** A key for each play, up to the limit on plays. The missing letters have other uses. */
const PLAY_KEYS = Array.from('1234567890abcdefghilmprstvwxyzjk');
/** A turn takes about five cells, and the line gets a twelfth of the window. */
const CELLS_PER_TURN = 60;

interface State extends Matchup {
  readonly pointed: number;
}
type Action =
  | Pressed<'move' | 'cups'>
  | { readonly type: 'score'; readonly score: Scorekeeper }
  | { readonly type: 'set'; readonly cups: number; readonly accuracies: Accuracies };
type Context = KeyContext<State, Action>;
type ScoreBinding = Binding<State, Action>;

const isOver = ({ score }: State) => score.winner !== undefined;
const hasBegun = ({ score }: State) => score.turns.length > 0;

function reduce(state: State, action: Action): State {
  const { score, pointed } = state;
  const withScore = (next: Scorekeeper) => {
    const hasSameRows = (next.winner === undefined) === (score.winner === undefined);
    return { ...state, score: next, pointed: hasSameRows ? pointed : 0 };
  };
  const withCups = (cups: number) => withScore(new Scorekeeper(score.rules, cups, score.turns));
  switch (action.type) {
    case 'move':
      return {
        ...state,
        pointed: cycleIndex(pointed, action.key, rowsOf(state).length, action.page),
      };
    case 'cups':
      return withCups(clampIndex(score.cups, action.key, LIMITS.cups + 1));
    case 'score':
      return withScore(action.score);
    case 'set':
      return { ...withCups(action.cups), accuracies: action.accuracies };
  }
}

/** An effect that moves the game on, or back. */
const scoring = (next: (context: Context) => Scorekeeper) => (context: Context) =>
  context.dispatch({ type: 'score', score: next(context) });

/** An effect that asks first, if it would lose a game in progress. */
const leaving =
  (label: string, leave: (context: Context) => void) =>
  (context: Context): void => {
    const { state, shell } = context;
    if (!hasBegun(state) || isOver(state)) return leave(context);
    shell.ask({
      title: 'Leave this game?',
      text: `It stands at ${writeScore(state.score.position)}, and is not saved.`,
      choices: [{ label: 'Keep playing' }, { label, run: () => leave(context) }],
    });
  };

const { copy, save } = captureKeys(
  ({ score }: State) =>
    score.winner && { name: score.rules.id, formats: ['text'], write: () => `${score.line}\n` },
);
const COPY = { ...copy, about: "Copy the game's line" };
const SAVE = { ...save, about: 'Save the line to a file' };
const MORE = { ...ACTIONS, keys: ['tab'], does: 'more', about: 'More…' };
const CHANCE: ScoreBinding = {
  keys: [' '],
  does: 'chance',
  about: 'Let chance throw',
  when: (state) => !isOver(state) && hasOdds(state.score.rules),
  run: scoring(({ state: { score, accuracies }, shell }) => {
    const random = seededRandom(shell.services.freshSeed());
    return score.play(new Odds(score.rules, accuracies).randomPlay(score.thrower, random));
  }),
};
const UNDO: ScoreBinding = {
  keys: ['u', 'backspace'],
  label: 'u',
  does: 'undo',
  about: 'Undo the last turn',
  listed: true,
  when: hasBegun,
  run: scoring(({ state }) => state.score.undo()),
};
const AGAIN: ScoreBinding = {
  keys: ['n'],
  does: 'new game',
  about: 'Start a new game',
  listed: true,
  when: (state) => isOver(state) && hasBegun(state),
  run: scoring(({ state: { score } }) => new Scorekeeper(score.rules, score.cups)),
};

const playBinding = (play: Play, at: number) => ({
  keys: [PLAY_KEYS[at]],
  code: play.code,
  about: play.says ?? effectOf(play),
  run: scoring(({ state }) => state.score.play(play)),
});

/** What the pointer can choose: the plays, and at the end what to do with the game. */
function rowsOf(state: State): (ScoreBinding & { readonly code?: string })[] {
  const rows: ScoreBinding[] = isOver(state)
    ? [COPY, SAVE, AGAIN, UNDO, MORE]
    : [...state.score.rules.plays.map(playBinding), CHANCE, MORE];
  return rows.filter(({ when }) => when?.(state) ?? true);
}

export const scoreKeys = (plays: number): KeyTable<State, Action> => [
  {
    keys: PLAY_KEYS.slice(0, plays),
    label: plays > 1 ? `1-${PLAY_KEYS[plays - 1]}` : '1',
    does: 'play',
    about: 'Score the play that has this key',
    when: (state) => !isOver(state),
    run(context) {
      const at = PLAY_KEYS.indexOf(context.key.text.toLowerCase());
      return rowsOf(context.state)[at].run?.(context);
    },
  },
  CHANCE,
  COPY,
  SAVE,
  AGAIN,
  UNDO,
  {
    keys: ['left', 'right'],
    does: 'cups',
    about: 'One cup fewer or more, before the first turn',
    when: (state) => !hasBegun(state),
    action: 'cups',
  },
  {
    keys: ['o'],
    does: 'odds',
    about: 'See the odds, and set the accuracies',
    listed: true,
    when: (state) => !isOver(state),
    run({ state: { score, accuracies }, dispatch, shell }) {
      const keep: Matchup['keep'] = (cups, accuracies) =>
        dispatch({ type: 'set', cups, accuracies });
      shell.push(oddsScreen, { score, accuracies, keep });
    },
  },
  { ...MOVE, action: 'move' },
  { ...CHOOSE, run: (context) => rowsOf(context.state)[context.state.pointed].run?.(context) },
  { ...MORE, about: ACTIONS.about },
  HELP,
  {
    ...BACK,
    run: leaving('Leave it', ({ state: { score, accuracies, keep }, shell }) => {
      keep(score.cups, accuracies);
      shell.close();
    }),
  },
  { ...QUIT, run: leaving('Quit', QUIT.run) },
];

export const scoreScreen: Screen<Matchup, State, Action> = {
  open: (matchup) => ({ ...matchup, pointed: 0 }),
  reduce,
  keys: ({ score }) => scoreKeys(score.rules.plays.length),
  heading: ({ score }) => ({ title: `${titleOf(score, ' · ')} · Score` }),
  explain: () => [
    'After each turn, choose the play that happened. Chance throws by the accuracies that are set with the odds.',
    'As at a real table, a play that takes more cups than are left ends the game, even where the list leaves such games out.',
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { score } = state;
  const { rules, cups, turns, winner } = score;
  const odds = useOdds(rules, state.accuracies);
  const notation = (fitting: number) => (
    <Notation winner={winner} turns={turns} played={turns.length} fitting={fitting} />
  );
  if (height < 20) {
    return (
      <>
        <Chances score={score} odds={odds} />
        <Row justifyContent="center">
          <ScoreLine score={score} />
        </Row>
        <Row {...FILL}>
          <Plays {...state} />
        </Row>
        <Row paddingX={1} minHeight={1}>
          {notation(Math.floor(width / 7))}
        </Row>
      </>
    );
  }
  return (
    <>
      <Racks
        title={turns.length > 0 ? `Turn ${turns.length}` : 'The start'}
        score={score}
        odds={odds}
      />
      <Row height={height >= TALL ? 13 : 9}>
        <Plays {...state} />
        {width >= 100 && hasOdds(rules) && (
          <ChanceChart score={score} odds={odds} turns={Math.max(0, 2 * cups - 1)} {...FILL} />
        )}
      </Row>
      <Panel title={winner ? "The game's line" : 'The game so far'}>
        {winner || turns.length > 0 ? (
          notation(Math.floor((width * height) / CELLS_PER_TURN))
        ) : (
          <Line {...tone.quiet}>No turns yet.</Line>
        )}
      </Panel>
    </>
  );
}

function Plays(state: State) {
  const { score, pointed } = state;
  const rows = rowsOf(state);
  const codeWidth = widest(score.rules.plays.map(({ code }) => code)) + 2;
  function row(at: number, isSelected: boolean) {
    const { code = '', about } = rows[at];
    return (
      <>
        <Row width={6}>
          <Text {...tone.accent}>{labelOf(rows[at])}</Text>
        </Row>
        <Box {...FILL}>
          <Label isSelected={isSelected}>
            {code && <Text bold>{code.padEnd(codeWidth)}</Text>}
            {about}
          </Label>
        </Box>
      </>
    );
  }
  return (
    <Panel title={score.winner ? 'The game is over' : `Team ${score.thrower} throws`} {...FILL}>
      <List count={rows.length} selected={pointed}>
        {row}
      </List>
    </Panel>
  );
}
