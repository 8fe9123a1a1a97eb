import type { Checked } from '#features/pong/components/index.js';
import { classScreen } from './class.js';
import type { Marking } from './marking.js';
import { programScreen, type JavaProgram } from './program.js';
import { gradingScreen } from './setup.js';
import { tablesScreen } from './tables.js';
import { verdictScreen } from './verdict.js';

declare module '#ui/routes.js' {
  interface Routes {
    grading: object;
    class: { readonly marking: Marking; readonly warning?: string };
    verdict: { readonly heading: string; readonly subject: string; readonly result: Checked };
    program: JavaProgram;
    tables: object;
  }
}

export const GRADING_SCREENS = {
  grading: gradingScreen,
  class: classScreen,
  verdict: verdictScreen,
  program: programScreen,
  tables: tablesScreen,
};
