import type { MatchRecord } from '../domain/gestures/setup.js';
import type { Format } from '../format/summary/formats.js';
import { formatSummary } from '../format/summary/index.js';
import type { Session } from '../platform/matches/session.js';
import type { MatchStore } from '../platform/matches/store.js';
import { print, tell } from '../platform/output.js';
import type { Route } from './routes.js';

/** What stays on the normal screen afterwards: the last summary, and the way back in. */
export class Farewell {
  private summary: MatchRecord | undefined;
  private readonly sessions: Session[] = [];

  constructor(
    private readonly matches: MatchStore,
    private readonly format: Format,
  ) {}

  readonly note = (route: Route): void => {
    if (route.screen === 'summary') this.summary = route.record;
    if (route.screen === 'throw') this.sessions.push(route.session);
  };

  /** However the program ends. A match that could not be saved exists nowhere else. */
  rescueUnsaved(): void {
    this.sessions.at(-1)?.leave();
    for (const match of this.sessions) {
      const { warning } = match;
      if (!match.unsaved || !warning) continue;
      print(formatSummary(match, this.format));
      tell(`\n${warning}\n`);
    }
  }

  /** After quitting. */
  say(): void {
    const last = this.sessions.at(-1);
    const record = this.summary ?? (last?.log.length ? last : undefined);
    const rescued = this.sessions.some((match) => match.unsaved && match === record);
    if (record && !rescued) print(formatSummary(record, this.format));
    if (last?.id && last.howToResume && this.matches.has(last.id)) tell(`\n${last.howToResume}`);
  }
}
