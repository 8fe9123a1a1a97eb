// What the editing keys do. Every edit is stored before it is shown.
import { isPlayedByName, type GestureGame, type Outcome } from '#domain/gestures/game.js';
import { reversed } from '#domain/keeper/reverse.js';
import { LIMITS } from '#domain/limits.js';
import { grouped } from '#domain/words.js';
import { fieldOf } from '#ui/components/field.js';
import {
  markOn,
  pointsOf,
  winnerFirst,
  withChanges,
  withOutcome,
  withPoints,
  withVerb,
  type Design,
} from '../model/design.js';
import {
  gesturesOf,
  namesIn,
  withDetails,
  withGestures,
  withoutGesture,
} from '../model/gestures.js';
import { isUntitled, named } from '../model/naming.js';
import { redone, undone, withEdit } from '../model/undo.js';
import { adviceScreen } from './advice.js';
import { isUnsaved, type Context, type Prompt, type State } from './state.js';

const NEXT_OUTCOME = { 0: 1, 1: -1, [-1]: 0 } as const;

/** Changes the state, and keeps whatever is then unsaved. */
export function update({ state, dispatch }: Context, changes: Partial<State>): void {
  const next = { ...state, ...changes };
  if (isUnsaved(next)) state.autosave.keep({ design: next.versions.present, origin: next.origin });
  else state.autosave.discard();
  const outdated = { prompt: undefined, doubts: [], earlier: undefined };
  dispatch({ type: 'set', changes: { ...outdated, ...changes } });
}

function edit(context: Context, design: Design, changes?: Partial<State>): void {
  update(context, { versions: withEdit(context.state.versions, design), ...changes });
}

function editGame(context: Context, game: GestureGame): void {
  const { present } = context.state.versions;
  edit(context, game === present.game ? present : { ...present, game });
}

export function ask({ dispatch }: Context, prompt: Prompt): void {
  dispatch({ type: 'set', changes: { prompt } });
}

export function undo(context: Context): void {
  update(context, { versions: undone(context.state.versions) });
}

export function redo(context: Context): void {
  update(context, { versions: redone(context.state.versions) });
}

// The pointed pair

export function setOutcome(context: Context, outcome: Outcome): void {
  const { versions, pointed } = context.state;
  edit(context, withOutcome(versions.present, pointed, outcome, versions.past));
}

export function cycleOutcome(context: Context): void {
  const { versions, pointed } = context.state;
  const now = versions.present.game.matrix[pointed[0]][pointed[1]];
  setOutcome(context, NEXT_OUTCOME[markOn(versions.present, pointed) ? 0 : now]);
}

export function stepPoints(context: Context): void {
  const { versions, pointed } = context.state;
  const points = pointsOf(versions.present.game, pointed) + (context.key.text === '-' ? -1 : 1);
  edit(context, withPoints(versions.present, pointed, points));
}

export function askPoints(context: Context): void {
  const { versions, pointed } = context.state;
  const { game } = versions.present;
  const [winner, loser] = winnerFirst(game, pointed).map((at) => game.gestures[at]);
  ask(context, {
    question: `How many points, from 1 to ${grouped(LIMITS.points)}?`,
    around: [`${winner} against ${loser}: `, ''],
    field: fieldOf(context.key.text),
    accept(answer, now) {
      const points = /^(\d+|\d+,\d{3})$/.test(answer.trim()) ? answer.replace(',', '') : NaN;
      edit(now, withPoints(versions.present, pointed, Number(points)));
    },
  });
}

export function askVerb(context: Context): void {
  const { versions, pointed } = context.state;
  const { gestures, verbs } = versions.present.game;
  const [a, b] = winnerFirst(versions.present.game, pointed);
  ask(context, {
    question: 'What does one do to the other?',
    around: [`${gestures[a]} `, ` ${gestures[b]}`],
    field: fieldOf(verbs[a][b] ?? ''),
    accept: (answer, now) => edit(now, withVerb(versions.present, pointed, answer)),
  });
}

// The gestures

export function askNewGestures(context: Context): void {
  const { present } = context.state.versions;
  ask(context, {
    question: 'Add a gesture, or several with commas',
    field: fieldOf(''),
    accept(answer, now) {
      const names = namesIn(answer);
      if (names.length === 0) edit(now, present);
      else edit(now, withGestures(present, names), { pointed: [present.game.gestures.length, 0] });
    },
  });
}

export function askNewName(context: Context): void {
  const { versions, pointed } = context.state;
  const before = versions.present.game.gestures[pointed[0]];
  ask(context, {
    question: `Rename ${before}`,
    field: fieldOf(before),
    accept: (name, now) => edit(now, withDetails(versions.present, pointed[0], { name })),
  });
}

export function askDetails(context: Context): void {
  const { versions, pointed } = context.state;
  const { game } = versions.present;
  const before = gesturesOf(game)[pointed[0]];
  const key = { question: 'The key that throws it', initial: before.key ?? '' };
  context.shell.open({
    screen: 'form',
    title: before.name,
    blanks: [
      { question: 'Its name', initial: before.name },
      {
        question: 'Is that a plural, as "scissors" is?',
        initial: before.plural ? 'yes' : 'no',
        choices: ['no', 'yes'],
      },
      { question: 'Its emoji', initial: before.emoji ?? '' },
      ...(isPlayedByName(game) ? [] : [key]),
    ],
    save([name, plural, emoji, key = '']) {
      const given = { emoji: emoji.trim() || undefined, key: key.trim() || undefined };
      const details = { name, plural: plural === 'yes', ...given };
      edit(context, withDetails(versions.present, pointed[0], details));
      return undefined;
    },
  });
}

export function removeGesture(context: Context): void {
  const { versions, pointed } = context.state;
  edit(context, withoutGesture(versions.present, pointed[0]));
  context.shell.notify(`Removed ${versions.present.game.gestures[pointed[0]]}. Press u to undo.`);
}

// The whole game

export function askAbout(context: Context): void {
  const { state, shell } = context;
  const { game } = state.versions.present;
  shell.open({
    screen: 'form',
    title: 'The game',
    blanks: [
      { question: 'Its name', initial: isUntitled(game) ? '' : game.name },
      { question: 'What the menu says about it', initial: game.description },
      {
        question: 'Its id, for commands. If this is empty, it follows the name',
        initial: state.origin ? game.id : '',
      },
    ],
    save([name, description, id]) {
      editGame(context, named(game, { name, description, id }, shell.services.keeper));
      return undefined;
    },
  });
}

export function reverse(context: Context): void {
  const game = reversed(context.state.versions.present.game);
  if (game.kind === 'gestures') editGame(context, game);
  context.shell.notify('Every win now runs the other way, without its verb. Press u to undo.');
}

export function showAdvice(context: Context): void {
  const { present } = context.state.versions;
  context.shell.push(adviceScreen, {
    game: present.game,
    apply: (changes, [pointed]) => edit(context, withChanges(present, changes), { pointed }),
  });
}
