// The one place where this process is ended or suspended by a signal.
import { constants } from 'node:os';

export const FATAL_SIGNALS = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGALRM',
  'SIGUSR2',
  'SIGXCPU',
] as const;

interface Hooks {
  /** Called however we exit, except by SIGKILL. */
  readonly exit: () => void;
  /** Called around Ctrl+Z. SIGSTOP cannot be caught. */
  readonly suspend?: () => void;
  readonly resume?: () => void;
  /** Suspends our whole process group, or a parent such as npm would keep the terminal. */
  readonly ownsTerminal?: boolean;
}

const registered = new Set<Hooks>();
let listening = false;

/** Returns a function that removes them. */
export function addHooks(hooks: Hooks): () => void {
  handleSignals();
  // Only while it is needed, because a listener cannot run during a blocking write.
  if (registered.add(hooks).size === 1) process.on('SIGTSTP', suspend);
  return () => {
    if (registered.delete(hooks) && registered.size === 0) process.off('SIGTSTP', suspend);
  };
}

const run = (hook: 'exit' | 'suspend' | 'resume') => registered.forEach((hooks) => hooks[hook]?.());

/** From now on a signal waits for the event loop, and so cannot arrive halfway through a step. */
export function handleSignals(): void {
  if (listening) return;
  listening = true;
  process.on('exit', () => run('exit'));
  for (const signal of FATAL_SIGNALS) {
    // Any other listener decides for itself whether the signal ends us.
    process.prependListener(signal, () => process.listenerCount(signal) === 1 && exitBy(signal));
  }
}

/** Raises the signal again, so that the parent sees what ended us. */
export function exitBy(signal: NodeJS.Signals): void {
  run('exit');
  try {
    process.removeAllListeners(signal).kill(process.pid, signal);
  } catch {
    // Windows cannot raise SIGHUP, so give the status that a shell would.
    process.exit(128 + constants.signals[signal]);
  }
}

/** Returns after `fg`. */
export function suspend(): void {
  const target = [...registered].some(({ ownsTerminal }) => ownsTerminal) ? 0 : process.pid;
  run('suspend');
  process.off('SIGTSTP', suspend).kill(target, 'SIGTSTP');
  process.on('SIGTSTP', suspend);
  run('resume');
}
