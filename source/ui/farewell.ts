import type { MatchRecord } from '../domain/gestures/match.js';
import type { Format } from '../format/summary/formats.js';
import { formatSummary } from '../format/summary/index.js';
import type { Sitting } from '../platform/matches/sitting.js';
import type { MatchStore } from '../platform/matches/store.js';
import { print, tell } from '../platform/output.js';
import type { Route } from './routes.js';

/** What stays on the normal screen afterwards: the last summary, and the way back in. */
export class Farewell {
  private summary: MatchRecord | undefined;
  private readonly sittings: Sitting[] = [];

  constructor(
    private readonly matches: MatchStore,
    private readonly format: Format,
  ) {}

  readonly note = (route: Route): void => {
    if (route.screen === 'summary') this.summary = route.record;
    if (route.screen === 'throw') this.sittings.push(route.sitting);
  };

  /** However the program ends. A match that could not be saved exists nowhere else. */
  rescueUnsaved(): void {
    this.sittings.at(-1)?.leave();
    for (const { match, warning } of this.sittings) {
      if (!warning) continue;
      print(formatSummary(match, this.format));
      tell(`\n${warning}\n`);
    }
  }

  /** After quitting. */
  say(): void {
    const last = this.sittings.at(-1);
    const record = this.summary ?? (last?.match.log.length ? last.match : undefined);
    const rescued = this.sittings.some(({ match, warning }) => warning && match === record);
    if (record && !rescued) print(formatSummary(record, this.format));
    if (last?.id && last.howToResume && this.matches.has(last.id)) tell(`\n${last.howToResume}`);
  }
}
