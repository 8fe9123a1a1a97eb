import { isatty } from 'node:tty';

/** Whether a person sits at a terminal that can draw full screens. */
export function canShowScreens(): boolean {
  return isatty(0) && isatty(1) && process.env.TERM !== 'dumb';
}
