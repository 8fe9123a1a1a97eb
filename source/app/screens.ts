import type { Screens } from '#ui/routes.js';
import { filePickerScreen } from '#ui/screens/file-picker.js';
import { formScreen } from '#ui/screens/form.js';
import { helpScreen } from '#ui/screens/help.js';
import { questionScreen } from '#ui/screens/question.js';
import { ANALYSIS_SCREENS } from '#features/analysis/screens/index.js';
import { FEEDBACK_SCREENS } from '#features/feedback/screens/index.js';
import { GRADING_SCREENS } from '#features/grading/screens/index.js';
import { HISTORY_SCREENS } from '#features/history/screens/index.js';
import { PLAY_SCREENS } from '#features/play/screens/index.js';
import { PONG_SCREENS } from '#features/pong/screens/index.js';
import { TOURNAMENT_SCREENS } from '#features/tournament/screens/index.js';
import { WORKSHOP_SCREENS } from '#features/workshop/screens/index.js';
import { gamesScreen } from './menu/games.js';
import { menuScreen } from './menu/screen.js';
import { toolsScreen } from './menu/tools.js';

export const SCREENS: Screens = {
  menu: menuScreen,
  games: gamesScreen,
  tools: toolsScreen,
  help: helpScreen,
  question: questionScreen,
  form: formScreen,
  filePicker: filePickerScreen,
  ...ANALYSIS_SCREENS,
  ...FEEDBACK_SCREENS,
  ...GRADING_SCREENS,
  ...HISTORY_SCREENS,
  ...PLAY_SCREENS,
  ...PONG_SCREENS,
  ...TOURNAMENT_SCREENS,
  ...WORKSHOP_SCREENS,
};
