// What the editing keys do. Every edit is stored before it is shown.
import { isPlayedByName, type GestureGame, type Outcome } from '#domain/gestures/game.js';
import { reversed } from '#domain/keeper/reverse.js';
import { LIMITS } from '#domain/limits.js';
import { counted, grouped } from '#domain/words.js';
import { stepOf } from '#ui/keys.js';
import type { FormField } from '#ui/routes.js';
import {
  markOn,
  pointsOf,
  winnerFirst,
  withMarksTied,
  withOutcome,
  withPoints,
  withVerb,
  type Design,
  type Pair,
} from '../model/design.js';
import {
  gesturesOf,
  namesIn,
  withDetails,
  withGestures,
  withoutGesture,
} from '../model/gestures.js';
import { isUntitled, named } from '../model/naming.js';
import { isUnsaved, reduce, type Action, type Context } from './state.js';

const NEXT_OUTCOME = { 0: 1, 1: -1, [-1]: 0 } as const;

/** Changes the state, and keeps whatever is then unsaved. */
export function update({ state, dispatch }: Context, action: Action): void {
  const next = reduce(state, action);
  if (isUnsaved(next)) state.autosave.keep({ design: next.versions.present, origin: next.origin });
  else state.autosave.discard();
  dispatch(action);
}

export function edit(context: Context, design: Design, pointed?: Pair): void {
  update(context, { type: 'edited', design, pointed });
}

function editGame(context: Context, game: GestureGame): void {
  const { present } = context.state.versions;
  edit(context, game === present.game ? present : { ...present, game });
}

/** One line of text. After an InputError from `accept`, it stays to be corrected. */
export function ask(
  { shell }: Context,
  title: string,
  blank: FormField,
  accept: (answer: string) => void | Promise<void>,
): void {
  shell.open({
    screen: 'form',
    title,
    blanks: [blank],
    does: 'done',
    save: ([answer]) => accept(answer),
  });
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
  const points = pointsOf(versions.present.game, pointed) + stepOf(context.key);
  edit(context, withPoints(versions.present, pointed, points));
}

export function askPoints(context: Context): void {
  const { versions, pointed } = context.state;
  const { game } = versions.present;
  const [winner, loser] = winnerFirst(game, pointed).map((at) => game.gestures[at]);
  const blank = {
    question: `How many points, from 1 to ${grouped(LIMITS.points)}?`,
    initial: context.key.text,
  };
  ask(context, `${winner} against ${loser}`, blank, (answer) => {
    const points = /^(\d+|\d+,\d{3})$/.test(answer.trim()) ? answer.replace(',', '') : NaN;
    edit(context, withPoints(versions.present, pointed, Number(points)));
  });
}

export function askVerb(context: Context): void {
  const { versions, pointed } = context.state;
  const { gestures, verbs } = versions.present.game;
  const [a, b] = winnerFirst(versions.present.game, pointed);
  const blank = {
    question: `${gestures[a]} … ${gestures[b]}`,
    initial: verbs[a][b],
    example: 'a verb, such as "covers"',
  };
  ask(context, 'What does one do to the other?', blank, (answer) =>
    edit(context, withVerb(versions.present, pointed, answer)),
  );
}

// The gestures

export function askNewGestures(context: Context): void {
  const { present } = context.state.versions;
  ask(context, 'Add', { question: 'A gesture, or several with commas' }, (answer) => {
    const names = namesIn(answer);
    if (names.length > 0)
      edit(context, withGestures(present, names), [present.game.gestures.length, 0]);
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
    },
  });
}

export function tieMarkedPairs(context: Context): void {
  const { present } = context.state.versions;
  edit(context, withMarksTied(present));
  context.shell.notify(`Made ${counted(present.marks.length, 'tie')}. Press u to undo.`);
}

export function reverse(context: Context): void {
  const game = reversed(context.state.versions.present.game);
  if (game.kind === 'gestures') editGame(context, game);
  context.shell.notify('Every win now runs the other way, without its verb. Press u to undo.');
}
