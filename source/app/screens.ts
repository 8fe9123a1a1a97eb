import type { Route, Routes } from '#ui/routes.js';
import { analysisScreen } from '#features/analysis/screens/analysis.js';
import { challengeScreen } from '#features/play/screens/challenge.js';
import { feedbackScreen } from '#features/feedback/screens/feedback.js';
import { formScreen } from '#ui/screens/form.js';
import { helpScreen } from '#ui/screens/help.js';
import { historyScreen } from '#features/history/screens/screen.js';
import { menuScreen } from './menu/screen.js';
import { browserScreen } from '#features/pong/screens/browser.js';
import { questionScreen } from '#ui/screens/question.js';
import { summaryScreen } from '#features/play/screens/summary/screen.js';
import { throwScreen } from '#features/play/screens/throw/screen.js';
import { tournamentScreen } from '#features/tournament/screens/setup.js';
import { welcomeScreen } from '#features/play/screens/welcome/screen.js';
import { editorScreen } from '#features/workshop/screens/editor.js';
import { workshopScreen } from '#features/workshop/screens/start.js';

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
