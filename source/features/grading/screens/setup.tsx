// Grade a class: which assignment, on what terms, and from which export.
import { basename, resolve } from 'node:path';
import { DEFAULT_RULES, type PongGame } from '#domain/pong/game.js';
import { counted } from '#domain/words.js';
import { cycleChoice, distanceOf, USUAL } from '#ui/keys.js';
import { Menu, type MenuItem } from '#ui/parts/menu.js';
import { settingsKeys, type SettingsState } from '#ui/parts/settings.js';
import type { Route } from '#ui/routes.js';
import type { Screen, ShellApi } from '#ui/screen.js';
import {
  javaAssignment,
  METHODS,
  MOST_POINTS,
  MOST_USUAL_CUPS,
  type Method,
} from '../model/assignment.js';
import { gradeSheet, TABLE_SHEET } from '../report/marksheet.js';
import { gradeAll } from '../run.js';
import { readExport } from '../submissions/find.js';
import { gamesIn, verifyAll } from '../tables.js';
import { startMarking } from './marking.js';

interface State extends SettingsState {
  readonly rules: PongGame;
  readonly isPong: boolean;
  readonly cups: number;
  readonly only: Method | undefined;
  readonly points: number;
}

const CUPS = Array.from({ length: MOST_USUAL_CUPS }, (_, at) => at + 1);

function pickExport({ rules, isPong, cups, only, points }: State, shell: ShellApi): void {
  const assignment = { ...javaAssignment(rules, cups), only, points: points || undefined };
  async function routeFor(path: string): Promise<Route> {
    const { submissions, notes } = await readExport(path);
    const title = basename(resolve(path));
    const marking = isPong
      ? startMarking(title, submissions, gradeSheet(), (watching) =>
          gradeAll(submissions, assignment, watching),
        )
      : startMarking(title, submissions, TABLE_SHEET, (watching) =>
          verifyAll(submissions, gamesIn(shell.services.keeper), watching),
        );
    return { screen: 'class', marking, warning: notes.at(0) };
  }
  shell.open({
    screen: 'filePicker',
    title: 'The export: a zip or a folder',
    takesFolders: true,
    routeFor,
  });
}

function itemsOf(state: State): MenuItem<State>[] {
  const { isPong, cups, only, points } = state;
  const setPoints = (to: number) => ({ ...state, points: Math.max(0, Math.min(MOST_POINTS, to)) });
  const terms: MenuItem<State>[] = [
    {
      label: 'Cups',
      value: `0 to ${cups}`,
      texts: ['Each program is run once for each number of cups.'],
      change: (key) => ({ ...state, cups: cycleChoice(CUPS, cups, key) }),
    },
    {
      label: 'Test',
      value: only ?? 'both',
      texts: ['main must print a game a line, and getGames must return the list of games.'],
      change: (key) => ({ ...state, only: cycleChoice([undefined, ...METHODS], only, key) }),
    },
    {
      label: 'Points',
      value: points > 0 ? String(points) : 'one a run',
      texts: [
        points > 0
          ? `Marks are scaled, so that a right program gets ${counted(points, 'point')}.`
          : 'Type a number to scale the marks to it.',
      ],
      change: (key) => setPoints(points + distanceOf(key)),
      number: { now: points, most: MOST_POINTS, set: setPoints },
    },
  ];
  return [
    {
      label: 'Choose the export…',
      texts: [
        'Pick the zip or folder that Canvas, Moodle, Gradescope or GitHub Classroom gave you, or any folder with a folder for each student.',
        ...(isPong ? ['The programs then run with your rights. This is not a sandbox.'] : []),
      ],
      choose: ({ shell }) => pickExport(state, shell),
    },
    {
      label: 'Assignment',
      value: isPong ? 'Party Pong' : 'Tables',
      isApart: true,
      texts: [
        isPong
          ? "Each student's Java class PartyPong is compiled and run, which needs a JDK."
          : "Each student's text files are searched for summary tables, and every table is checked.",
      ],
      change: () => ({ ...state, isPong: !isPong }),
    },
    ...(isPong ? terms : []),
  ];
}

export const gradingScreen: Screen<Route<'grading'>, State> = {
  open: (_, { keeper }) => ({
    rules: keeper.get(DEFAULT_RULES) as PongGame,
    isPong: true,
    cups: 5,
    only: undefined,
    points: 0,
    selected: 0,
  }),
  keys: (state) => [...settingsKeys(itemsOf(state), state), ...USUAL],
  heading: () => ({ title: 'Grade a class' }),
  View: ({ state }) => (
    <Menu title="Grade a class" items={itemsOf(state)} selected={state.selected} />
  ),
};
