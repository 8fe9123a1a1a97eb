// Plays a tournament on all cores. A bot is a process already; Thinkers play in threads.
import { once, setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError, messageOf, ResourceError } from '#domain/errors.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import { findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import { LIMITS } from '#domain/limits.js';
import { counted } from '#domain/words.js';
import { createYielder, finishInTurns } from '#platform/event-loop.js';
import { errorCode, shortageIn } from '#platform/file-errors.js';
import { inPackage } from '#platform/package.js';
import { isBot, notesOn, playerName, type PlayerSource } from '#features/bots/index.js';
import { playBotMatch } from './bot-match.js';
import type { Result } from './model/match.js';
import { Results } from './model/results.js';
import {
  distinctNames,
  fixturesOf,
  type Fixture,
  type Shard,
  type Tournament,
} from './model/schedule.js';
import { ResultsFile } from './results-file.js';
import type { WorkerData } from './worker.js';

/** A thread is sent about this much work at once: messages cost more than a simple match does. */
const BATCH_MS = 25;
const WORKER = 'dist/tournament-worker.js';

interface RunOptions {
  /** Matches at a time. */
  readonly jobs?: number;
  readonly shard?: Shard;
  /** As the bots were given it. */
  readonly timeout?: number;
}

export class TournamentRun {
  /** They fill in as matches end. */
  results: Results;
  /** Where the matches are kept, if they are. */
  file: ResultsFile | undefined;
  private readonly stopper = new AbortController();

  constructor(
    terms: Omit<Tournament, 'players'>,
    private readonly sources: readonly PlayerSource[],
    private readonly options: RunOptions = {},
  ) {
    const reason = whyUnplayable(terms.game);
    if (reason) throw new InputError(reason);
    if (sources.length > LIMITS.players) {
      throw new InputError(`A tournament has at most ${LIMITS.players} players.`);
    }
    if (sources.length < 2 || sources.length === terms.opponents) {
      const count = counted(sources.length - terms.opponents, 'player');
      throw new InputError(`A tournament needs two players, and this has ${count}.`);
    }
    this.results = new Results({ ...terms, players: distinctNames(sources.map(playerName)) });
    setMaxListeners(0, this.stopper.signal);
  }

  /** What users should know of how the bots are run. */
  get notes(): string[] {
    return notesOn(this.sources);
  }

  get stopped(): boolean {
    return this.stopper.signal.aborted;
  }

  /** Before play: takes the matches that this file has, and will add the others to it. */
  async keepIn(path: string): Promise<void> {
    const header = {
      ...this.results.tournament,
      fingerprints: this.sources.map((source) => (isBot(source) ? source.fingerprint() : source)),
      timeout: this.options.timeout,
      started: new Date().toISOString(),
    };
    this.file = await finishInTurns(ResultsFile.open(path, header));
    this.results = this.file.ledger.results;
  }

  /** How many matches it has to play. This is to be asked before play. */
  countMissing(): number {
    if (!this.file) return this.results.total;
    let count = 0;
    for (const fixtures = this.missing(); !fixtures.next().done;) count++;
    return count;
  }

  /** Settles when every match is played or the run is stopped, and no thread or bot is left. */
  async play(afterMatch?: (result: Result) => void): Promise<void> {
    const { tournament, total } = this.results;
    const { jobs = availableParallelism() } = this.options;
    // Solved here in small steps, so that neither a Thinker nor the standings hold a screen up.
    const [solving, yieldIfDue] = [findEquilibrium(tournament.game), createYielder()];
    while (!this.stopped && !solving.next().done) await yieldIfDue();

    const fixtures = this.missing();
    const record = (result: Result) => {
      if (this.stopped) return;
      this.file?.add(result);
      this.results.add(result);
      afterMatch?.(result);
    };
    try {
      await Promise.all(
        Array.from({ length: Math.min(jobs, total) }, () => this.work(fixtures, record)),
      );
    } catch (error) {
      if (this.stopped) return;
      this.stop();
      if (errorCode(error) !== 'ERR_WORKER_INIT_FAILED' && !shortageIn(error)) throw error;
      throw new ResourceError(`Cannot start a thread: ${messageOf(error)}.`);
    } finally {
      this.file?.close();
    }
  }

  /** Matches under way are dropped. */
  stop(): void {
    this.stopper.abort();
    this.file?.close();
  }

  private missing(): Generator<Fixture, void> {
    const all = fixturesOf(this.results.tournament, this.options.shard);
    return this.file?.ledger.missingAmong(all) ?? all;
  }

  /** One job: it takes fixtures from the common list until there are none. */
  private async work(fixtures: Iterable<Fixture>, record: (result: Result) => void): Promise<void> {
    const { sources, results, stopper } = this;
    const thinkers = sources.map((source) => (isBot(source) ? undefined : source));
    const thread = new Thread({ tournament: results.tournament, thinkers }, stopper.signal);
    try {
      for (const fixture of fixtures) {
        if (this.stopped) return;
        if (fixture.pair.some((player) => isBot(sources[player]))) {
          record(await playBotMatch(results.tournament, fixture, sources, stopper.signal));
        } else if (thread.add(fixture)) {
          (await thread.play()).forEach(record);
        }
      }
      (await thread.play()).forEach(record);
    } finally {
      await thread.end();
    }
  }
}

/** A worker thread, started when it is first needed, and the fixtures that wait for it. */
class Thread {
  private worker: Worker | undefined;
  private batch: Fixture[] = [];
  private batchSize = 1;

  constructor(
    private readonly workerData: WorkerData,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns whether enough fixtures wait to be worth sending. */
  add(fixture: Fixture): boolean {
    return this.batch.push(fixture) >= this.batchSize;
  }

  async play(): Promise<Result[]> {
    const { batch, workerData, signal } = this;
    if (batch.length === 0) return [];
    this.batch = [];
    // `once` reports an error, but no longer listens when the run has been stopped.
    this.worker ??= new Worker(inPackage(WORKER), { workerData }).on('error', () => undefined);
    const started = performance.now();
    this.worker.postMessage(batch);
    const [results] = (await once(this.worker, 'message', { signal })) as [Result[]];
    const wasQuick = performance.now() - started < BATCH_MS;
    this.batchSize = Math.ceil(batch.length * (wasQuick ? 1.5 : 0.5));
    return results;
  }

  async end(): Promise<void> {
    await this.worker?.terminate();
  }
}
