import { isatty } from 'node:tty';

export function isPersonTyping(): boolean {
  return isatty(0);
}

/** Whether a person sits at a terminal that can draw full screens. */
export function canShowScreens(): boolean {
  return isPersonTyping() && isatty(1) && process.env.TERM !== 'dumb';
}
