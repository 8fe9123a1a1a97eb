// What a throw sets going: the count, the reveal, and at the end the summary.
import type { Side } from '#domain/gestures/score.js';
import type { KeyContext } from '#ui/screen.js';
import { withResult } from '#features/play/model/profile.js';
import type { Session } from '#features/play/session.js';
import { hasCount, sideToThrow, type Action, type Shown, type State } from './state.js';

export type Context = Omit<KeyContext<State, Action>, 'key'>;

export function showSummary({ state: { session }, shell }: Context): void {
  shell.replace({ screen: 'summary', record: session, session });
}

/** The session has saved the throw by the time that it returns, and only then is it shown. */
export async function play(context: Context, gesture: number, side?: Side): Promise<void> {
  const { state, shell, dispatch } = context;
  const { session } = state;
  const before =
    hasCount(session.setup) && state.page === 'Match' ? snapshotOf(session) : undefined;
  await session.throw(side ?? sideToThrow(session), gesture);
  const isCounted = before !== undefined && session.log.length > before.log.length;
  dispatch({ type: 'thrown', gesture, before: isCounted ? before : undefined });
  if (!session.finished) return;
  shell.services.profile.update((profile) => withResult(profile, session));
  if (!isCounted) showSummary(context);
}

const snapshotOf = ({ setup, score, log, forecast }: Session): Shown => ({
  setup,
  score: score.copy(),
  log: [...log],
  forecast,
});

/** Ends the count, and shows the throw or the end of the match. */
export function reveal(context: Context): void {
  context.dispatch({ type: 'revealed' });
  if (context.state.session.finished) showSummary(context);
}
