import type { MatchRecord } from '../domain/gestures/match.js';
import type { Format } from '../format/summary/formats.js';
import { formatSummary } from '../format/summary/index.js';
import type { Sitting } from '../platform/matches/sitting.js';
import { print, tell } from '../platform/output.js';
import type { Route } from './routes.js';

/** What stays on the normal screen after quitting: the last summary, and the way back in. */
export class Farewell {
  private summary: MatchRecord | undefined;
  private sitting: Sitting | undefined;

  readonly note = (route: Route): void => {
    if (route.screen === 'summary') this.summary = route.record;
    if (route.screen === 'throw') this.sitting = route.sitting;
  };

  leaveMatch(): void {
    this.sitting?.leave();
  }

  say(format: Format): void {
    const { sitting, summary } = this;
    const begun = sitting?.match.log.length ? sitting.match : undefined;
    // A match that could not be saved exists nowhere else.
    const record = sitting?.warning ? (begun ?? summary) : (summary ?? begun);
    if (record) print(formatSummary(record, format));
    const advice = sitting?.warning ?? sitting?.howToResume;
    if (advice) tell(`\n${advice}`);
  }
}
