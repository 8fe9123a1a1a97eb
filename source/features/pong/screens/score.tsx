// Keeping score at a real table: each turn is the play that happened, or is left to chance.
import { Text } from 'ink';
import { effectOf, type Play, type PongGame } from '#domain/pong/game.js';
import { writeScore } from '#domain/pong/notation.js';
import { seededRandom } from '#domain/random.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { pad, widest } from '#report/columns.js';
import { joinLines } from '#report/write.js';
import type { Autosave } from '#platform/autosave.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { labelOf } from '#ui/key-help.js';
import { CHOOSE, NEW_GAME, UNDO, USUAL } from '#ui/keys.js';
import { namesForm } from '#ui/names-form.js';
import { Label, List, listKey } from '#ui/parts/list.js';
import type { Route, Services } from '#ui/routes.js';
import type { Binding, KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { Odds } from '../model/odds.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { TEAM_NAMES, type Scoresheet } from '../model/scoresheet.js';
import { overshootNotes } from '../report/score.js';
import { titleOf } from '../report/title.js';
import { hasOdds } from './accuracies.js';
import { ChanceChart, Chances, Notation, PongTable, ScoreLine, TALL } from './scoreboard.js';
import { cupsKey, oddsKey, pongGames, RANDOM, rulesInWords } from './settings.js';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];
/** The letters that are commands on this screen, and so cannot be a play's key. */
const COMMANDS = 'jknoqru';
/** A turn takes about five cells, and the line gets a twelfth of the window. */
const CELLS_PER_TURN = 60;

interface State {
  readonly autosave: Autosave<Scoresheet>;
  readonly sheet: Scoresheet;
  /** For naming those under which an overshoot is legal. */
  readonly installed: readonly PongGame[];
  /** The saved games that cannot be opened. They are reported until the first turn. */
  readonly unreadable: readonly Unreadable[];
  readonly selected: number;
}
interface Action {
  readonly type: 'scored';
  readonly sheet: Scoresheet;
}
type Context = KeyContext<State, Action>;

/** Saves the change, and shows it. */
function write({ state, dispatch }: Context, changes: Partial<Scoresheet>): void {
  const sheet = { ...state.sheet, ...changes };
  if (sheet.score.turns.length > 0) state.autosave.keep(sheet);
  else state.autosave.discard();
  dispatch({ type: 'scored', sheet });
}

/** Its code, if that is a free letter that no other play has; and a digit, while they last. */
function keysOfPlay(plays: readonly Play[], at: number): string[] {
  const code = plays[at].code.toLowerCase();
  const isOwn = plays.filter((play) => play.code.toLowerCase() === code).length === 1;
  const isFree = /^[a-z]$/.test(code) && !COMMANDS.includes(code);
  return [...(isOwn && isFree ? [code] : []), ...DIGITS.slice(at, at + 1)];
}

function throwByChance(context: Context): void {
  const { score } = context.state.sheet;
  const { pong, freshSeed } = context.shell.services;
  const play = new Odds(score.rules, pong.accuracies).randomPlay(
    score.thrower,
    seededRandom(freshSeed()),
  );
  write(context, { score: score.play(play) });
}

/** The rows of the list: each play, and chance. */
function throwKeys({ sheet: { score } }: State): KeyTable<State, Action> {
  const { plays } = score.rules;
  const rows = plays.map((play, at) => ({
    keys: keysOfPlay(plays, at),
    label: keysOfPlay(plays, at).at(0) ?? '',
    does: play.code,
    about: play.says ?? effectOf(play),
    quiet: true,
    isTyped: true,
    run: (context: Context) => write(context, { score: score.play(play) }),
  }));
  const chance = { ...RANDOM, about: 'let chance throw', quiet: true, run: throwByChance };
  return hasOdds(score.rules) ? [...rows, chance] : rows;
}

function startAgain(context: Context): void {
  const { score } = context.state.sheet;
  const run = () => write(context, { score: new Scorekeeper(score.rules, score.cups) });
  if (score.winner) return run();
  context.shell.ask({
    title: 'Give up this game?',
    text: `It stands at ${writeScore(score.position)}.`,
    choices: [{ label: 'Keep playing' }, { label: 'Drop it, and start a new one', run }],
  });
}

function askNames(context: Context): void {
  const questions = ['Which team throws first?', 'And which second?'];
  context.shell.open(
    namesForm(questions, context.state.sheet.names, TEAM_NAMES, (names) =>
      write(context, { names }),
    ),
  );
}

function keys(state: State): KeyTable<State, Action> {
  const { sheet, installed, selected } = state;
  const { score, names } = sheet;
  const hasBegun = score.turns.length > 0;
  const undo: Binding<State, Action> = {
    ...UNDO,
    keys: ['u', 'backspace'],
    label: 'u',
    about: 'Undo the last turn',
    button: 'Undo',
    when: hasBegun,
    run: (context) => write(context, { score: score.undo() }),
  };
  const again = {
    ...NEW_GAME,
    about: 'Start a new game',
    button: 'New game',
    when: hasBegun,
    run: startAgain,
  };

  if (score.winner) {
    const { copy, save } = captureKeys({
      name: score.rules.id,
      formats: ['text'],
      write: () => joinLines([score.line, ...overshootNotes(sheet, installed)]),
    });
    return [{ ...copy, about: "Copy the game's line" }, save, again, undo, ...USUAL];
  }
  const rows = throwKeys(state);
  const withCups = (cups: number) => ({
    ...state,
    sheet: { ...sheet, score: new Scorekeeper(score.rules, cups) },
  });
  return [
    ...rows,
    listKey(rows.length),
    { ...CHOOSE, does: 'score', about: 'Score this play', run: rows[selected].run },
    { ...cupsKey(score.cups, (cups) => withCups(Math.max(1, cups))), when: !hasBegun },
    { keys: [], does: 'names', about: 'Name the teams', button: 'Names', run: askNames },
    undo,
    { ...oddsKey(score, names), button: 'Odds' },
    again,
    ...USUAL,
  ];
}

function open(route: Route<'score'>, { pong, keeper }: Services): State {
  const { autosave, ...sheet } =
    'saved' in route
      ? pong.resume(route.saved)
      : {
          autosave: pong.start(),
          game: route.game,
          names: TEAM_NAMES,
          score: new Scorekeeper(route.game, route.cups),
        };
  return {
    autosave,
    sheet,
    installed: pongGames(keeper),
    unreadable: pong.unreadable(),
    selected: 0,
  };
}

export const scoreScreen: Screen<Route<'score'>, State, Action> = {
  open,
  close({ autosave }, { pong }) {
    autosave.flush();
    if (!autosave.failure) autosave.close();
    pong.dropEarlierResults();
  },
  reduce: (state, { sheet }) => ({ ...state, sheet, unreadable: [] }),
  keys,
  heading: ({ sheet, unreadable, autosave: { failure } }) => ({
    title: `${titleOf(sheet.score, ' · ')} · Score`,
    warning: failure
      ? `This game is not being saved: ${failure}.`
      : unreadable.map((file) => `${cannotOpen(file)} It has been left alone.`).at(0),
  }),
  explain: ({ sheet }) => [
    'After each turn, choose the play that happened. Every turn is saved, and the menu offers an unfinished game again. Chance throws by the accuracies that are set with the odds.',
    'As at a real table, a play that takes more cups than are left ends the game, even where the list leaves such games out.',
    ...rulesInWords(sheet.game),
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { score, names } = state.sheet;
  const { rules, cups, turns, winner } = score;
  const notation = (fitting: number) => (
    <Notation winner={winner} turns={turns} played={turns.length} fitting={fitting} />
  );
  if (height < 20) {
    return (
      <>
        <Chances score={score} names={names} />
        <Row justifyContent="center">
          <ScoreLine score={score} names={names} />
        </Row>
        <Row {...FILL}>{!winner && <Plays {...state} />}</Row>
        <Row paddingX={1} minHeight={1}>
          {notation(Math.floor(width / 7))}
        </Row>
      </>
    );
  }
  const note = overshootNotes(state.sheet, state.installed).at(0);
  const hasChart = (width >= 100 || winner) && hasOdds(rules);
  return (
    <>
      <PongTable
        title={turns.length > 0 ? `Turn ${turns.length}` : 'The start'}
        score={score}
        names={names}
      />
      <Row height={height >= TALL ? 13 : 8}>
        {!winner && <Plays {...state} />}
        {hasChart && (
          <ChanceChart score={score} names={names} turns={Math.max(0, 2 * cups - 1)} {...FILL} />
        )}
      </Row>
      <Panel title={winner ? "The game's line" : 'The game so far'}>
        {winner || turns.length > 0 ? (
          notation(Math.floor((width * height) / CELLS_PER_TURN))
        ) : (
          <Line {...tone.quiet}>No turns yet.</Line>
        )}
        {note && <Paragraph {...tone.quiet}>{note}</Paragraph>}
      </Panel>
    </>
  );
}

function Plays(state: State) {
  const { score, names } = state.sheet;
  const rows = throwKeys(state);
  const codeWidth = widest(score.rules.plays.map(({ code }) => code)) + 2;
  function row(at: number, isSelected: boolean) {
    const { isTyped, does, about } = rows[at];
    return (
      <>
        <Row width={5}>
          <Text {...tone.accent}>{labelOf(rows[at]) && `[${labelOf(rows[at])}]`}</Text>
        </Row>
        <Label isSelected={isSelected}>
          <Text bold>{pad(isTyped ? does : '', codeWidth)}</Text>
          {about}
        </Label>
      </>
    );
  }
  return (
    <Panel title={`${names[score.thrower - 1]} to throw`} {...FILL}>
      <List count={rows.length} selected={state.selected}>
        {row}
      </List>
    </Panel>
  );
}
