import type { Route, Routes } from '../routes.js';
import { analysisScreen } from './analysis.js';
import { challengeScreen } from './challenge.js';
import { feedbackScreen } from './feedback.js';
import { formScreen } from './form.js';
import { helpScreen } from './help.js';
import { historyScreen } from './history/screen.js';
import { menuScreen } from './menu/screen.js';
import { browserScreen } from './pong/browser.js';
import { questionScreen } from './question.js';
import { summaryScreen } from './summary/screen.js';
import { throwScreen } from './throw/screen.js';
import { tournamentScreen } from './tournament/setup.js';
import { welcomeScreen } from './welcome/screen.js';
import { editorScreen } from './workshop/editor.js';
import { workshopScreen } from './workshop/start.js';

export const SCREENS = {
  menu: menuScreen,
  welcome: welcomeScreen,
  analysis: analysisScreen,
  throw: throwScreen,
  summary: summaryScreen,
  pong: browserScreen,
  challenge: challengeScreen,
  workshop: workshopScreen,
  editor: editorScreen,
  tournament: tournamentScreen,
  history: historyScreen,
  feedback: feedbackScreen,
  help: helpScreen,
  question: questionScreen,
  form: formScreen,
} satisfies { [Name in keyof Routes]: { open: (route: Route<Name>, ...rest: never[]) => unknown } };
