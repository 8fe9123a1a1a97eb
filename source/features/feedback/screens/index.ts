import { feedbackScreen } from './feedback.js';

declare module '#ui/routes.js' {
  interface Routes {
    feedback: object;
  }
}

export const FEEDBACK_SCREENS = { feedback: feedbackScreen };
