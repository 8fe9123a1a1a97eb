// A student's own Java file, compiled, run and checked.
import { basename } from 'node:path';
import type { PongGame } from '#domain/pong/game.js';
import { Centre } from '#ui/components/layout.js';
import { Line } from '#ui/components/text.js';
import type { KeyContext, Screen, ViewProps } from '#ui/screen.js';
import { parseCups } from '#features/pong/commands/index.js';
import {
  AT_VERDICT,
  CHECK_AGAIN,
  checkedKeys,
  CheckedPages,
  checkedTabs,
  SET_CUPS,
  type CheckedState,
} from '#features/pong/components/index.js';
import { javaAssignment, MOST_USUAL_CUPS } from '../model/assignment.js';
import { gradeSheet } from '../report/marksheet.js';
import { gradeAll } from '../run.js';
import { submissionsAt } from '../submissions/find.js';
import { startMarking, useProgress, type Marking, type Progress } from './marking.js';

/** It is run for every number of cups up to `cups`. */
export interface JavaProgram {
  readonly file: string;
  readonly rules: PongGame;
  readonly cups: number;
}

interface State extends CheckedState {
  readonly program: JavaProgram;
  readonly marking: Marking;
}
type Action =
  | { readonly type: 'marked'; readonly progress: Progress }
  | { readonly type: 'restarted'; readonly state: State };

function check(program: JavaProgram): State {
  const submissions = submissionsAt([program.file]);
  const assignment = javaAssignment(program.rules, program.cups);
  const marking = startMarking(basename(program.file), submissions, gradeSheet(), (watching) =>
    gradeAll(submissions, assignment, watching),
  );
  return { program, marking, ...AT_VERDICT };
}

function restart({ state, dispatch }: KeyContext<State, Action>, cups = state.program.cups): void {
  const next = check({ ...state.program, cups });
  state.marking.stop();
  dispatch({ type: 'restarted', state: next });
}

function askForCups(context: KeyContext<State, Action>): void {
  const now = String(context.state.program.cups);
  context.shell.open({
    screen: 'form',
    title: 'Cups',
    blanks: [{ question: 'Run it from 0 up to how many cups?', example: now }],
    does: 'check',
    save: ([typed]) => restart(context, parseCups(typed.trim() || now)),
  });
}

export const programScreen: Screen<JavaProgram, State, Action> = {
  // The menu may be set to a size for browsing, which no program could list.
  open: (program) => check({ ...program, cups: Math.min(program.cups, MOST_USUAL_CUPS) }),
  close: ({ marking }) => marking.stop(),
  reduce(state, action) {
    if (action.type === 'restarted') return action.state;
    const {
      rows: [row],
      trouble,
    } = action.progress;
    if (trouble) return { ...state, result: { report: { sections: [trouble] } } };
    if (!row || state.result) return state;
    const { report, faults } = row.open();
    // The panel has the file's name already.
    return { ...state, result: { report: { ...report, title: undefined }, faults } };
  },
  keys: (state) =>
    checkedKeys<State, Action>(state, [
      { ...CHECK_AGAIN, run: restart },
      { ...SET_CUPS, run: askForCups },
    ]),
  heading: (state) => ({ title: 'Check a program', status: checkedTabs(state) }),
  explain: () => [
    'main is started afresh for each number of cups, and must print a game a line and nothing else.',
    'getGames is called for every number in one program, as a test suite would call it. Only what it returns counts.',
  ],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  useProgress(state.marking, (progress) => dispatch({ type: 'marked', progress }));
  return (
    <CheckedPages title={state.marking.title} state={state}>
      <Centre>
        <Line>Compiling and running it…</Line>
      </Centre>
    </CheckedPages>
  );
}
