import type { MatchRecord } from '#domain/gestures/setup.js';
import type { Format } from '#report/formats.js';
import { printLines, tell } from '#platform/output.js';
import type { Route } from '#ui/routes.js';
import { summaryLines } from './report/summary.js';
import type { Session } from './session.js';
import type { MatchStore } from './store/matches.js';

/** What is printed on the normal screen afterwards: the last summary, and the way back in. */
export class ExitReport {
  private summary: MatchRecord | undefined;
  private readonly sessions: Session[] = [];

  private format: Format = 'text';

  constructor(private readonly matches: MatchStore) {}

  note(route: Route): void {
    if (route.screen === 'summary') this.summary = route.record;
    if (route.screen !== 'throw') return;
    this.sessions.push(route.session);
    this.format = route.format ?? this.format;
  }

  /** However the program ends. A match that could not be saved exists nowhere else. */
  printUnsaved(): void {
    this.sessions.at(-1)?.leave();
    for (const session of this.sessions.filter(({ unsaved }) => unsaved)) {
      this.printSummary(session);
      tell(`\n${session.warning ?? ''}\n`);
    }
  }

  /** After quitting. */
  print(): void {
    const last = this.sessions.at(-1);
    const record = this.summary ?? (last?.log.length ? last : undefined);
    const isPrinted = this.sessions.some((session) => session.unsaved && session === record);
    if (record && !isPrinted) this.printSummary(record);
    if (last?.id && last.howToResume && this.matches.has(last.id)) tell(`\n${last.howToResume}`);
  }

  private printSummary(record: MatchRecord): void {
    printLines(summaryLines(record, this.format));
  }
}
