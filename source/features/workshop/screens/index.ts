import type { Asking, Opened } from '../rule-files.js';
import { adviceScreen, type AdviceRequest } from './advice.js';
import { editorScreen } from './editor.js';
import { fileQuestionScreen } from './question.js';
import { workshopScreen } from './start.js';

declare module '#ui/routes.js' {
  interface Routes {
    workshop: object;
    fileQuestion: Asking;
    advice: AdviceRequest;
    /** `unsaved` is the id of work that is waiting. */
    editor: Opened | { readonly unsaved: string };
  }
}

export const WORKSHOP_SCREENS = {
  workshop: workshopScreen,
  fileQuestion: fileQuestionScreen,
  editor: editorScreen,
  advice: adviceScreen,
};
