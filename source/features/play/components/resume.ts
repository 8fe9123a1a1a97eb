import { setTimeout as delay } from 'node:timers/promises';
import type { ShellApi } from '#ui/screen.js';

/** The longest that keys wait for a resumed match. Any longer, and Esc would seem stuck. */
const PATIENCE_MS = 200;

/** Opens a saved match. Keys wait for a short one to be ready, and are not lost meanwhile. */
export async function resumeMatch(shell: ShellApi, id: string): Promise<void> {
  const session = shell.services.matches.resume(id);
  shell.open({ screen: 'throw', session });
  await Promise.race([session.ready, delay(PATIENCE_MS)]);
}
