// A thread that plays matches between Thinkers: it is sent fixtures, and answers with their results.
import { parentPort, workerData } from 'node:worker_threads';
import { thinkerFor } from '#domain/gestures/players.js';
import type { ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { playFixture, type Result } from './model/match.js';
import type { Fixture, Tournament } from './model/schedule.js';

export interface WorkerData {
  readonly tournament: Tournament;
  /** By player; undefined for a bot. */
  readonly thinkers: readonly (ThinkerId | undefined)[];
}

const { tournament, thinkers } = workerData as WorkerData;

async function play(fixtures: readonly Fixture[]): Promise<void> {
  const results: Result[] = [];
  for (const fixture of fixtures) {
    const setup = { game: tournament.game, seed: fixture.seed };
    const ids = fixture.pair.map((player) => thinkers[player] as ThinkerId);
    results.push(
      await playFixture(tournament, fixture, (side) => thinkerFor(ids[side], setup, side)),
    );
  }
  parentPort?.postMessage(results);
}

parentPort?.on('message', (fixtures: Fixture[]) => void play(fixtures));
