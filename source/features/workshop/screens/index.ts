import type { Opened } from '../rule-files.js';
import { editorScreen } from './editor.js';
import { workshopScreen } from './start.js';

declare module '#ui/routes.js' {
  interface Routes {
    workshop: object;
    /** `unsaved` is the id of work that is waiting. */
    editor: Opened | { readonly unsaved: string };
  }
}

export const WORKSHOP_SCREENS = { workshop: workshopScreen, editor: editorScreen };
