// Calls a class's getGames through Driver.java, which describes its answers.
import type { Ending, ProgramOptions } from '#platform/programs.js';
import type { Verifier } from '#features/pong/model/index.js';
import type { Run } from '../model/grade.js';
import { gameCount, limitTime, Listing, start, type Limits } from '../runner.js';
import { thrownIn, withoutGreeting } from './jvm.js';

const MARK = '\x1e';
const RETURNED: Ending = { kind: 'exited', status: 0 };

const UNCALLABLE: Partial<Record<string, string>> = {
  missing: 'There is no method getGames(int).',
  instance: 'It is not static, so a test cannot call it.',
  private: 'It is private, so a test cannot call it.',
};

/** All calls share one program. If one ends it, the rest are made in a new one. */
export async function* callGetGames(
  driver: readonly [string, ...string[]],
  place: ProgramOptions,
  verifiers: readonly Verifier[],
  limits: Limits,
): AsyncGenerator<Run> {
  for (let done = 0; done < verifiers.length;) {
    const runs = await callInOneProgram(driver, place, verifiers.slice(done), limits);
    done += runs.length;
    yield* runs;
  }
}

async function callInOneProgram(
  driver: readonly [string, ...string[]],
  place: ProgramOptions,
  verifiers: readonly Verifier[],
  limits: Limits,
): Promise<Run[]> {
  const cups = verifiers.map(({ catalogue }) => String(catalogue.cups));
  const program = start([...driver, ...cups], place, limits);
  program.endInput();
  const calls = verifiers.map((verifier) => ({ header: '', listing: new Listing(verifier) }));
  let marks = 0;
  program.stdout.on('data', (text: string) => {
    for (const [at, piece] of text.split(MARK).entries()) {
      if (at > 0 && ++marks % 3 === 0) limitTime(program, limits.seconds);
      const call = calls.at(Math.floor(marks / 3));
      if (call && marks % 3 === 1) call.header += piece;
      if (marks % 3 === 2) call?.listing.write(piece);
      if (call?.listing.excess) program.stop();
    }
  });
  const ending = await program.ended;

  const stderr = withoutGreeting(program.stderr);
  const answered = Math.floor(marks / 3);
  const runs = calls
    .slice(0, answered)
    .map(({ header, listing }) => runOf(header, listing, limits));
  const last = calls.at(answered)?.listing;
  // The call after one that returned too much was stopped through no fault of its own.
  if (!last || (ending.kind === 'stopped' && !last.excess && answered > 0)) return runs;
  if (ending.kind !== 'exited' || last.excess)
    return [...runs, last.finish(ending, limits.seconds, stderr)];
  const reason = `It ends the program with exit status ${ending.status}, instead of returning.`;
  return [...runs, failed(last, 'crash', reason, stderr)];
}

function runOf(header: string, listing: Listing, { seconds }: Limits): Run {
  const [outcome] = header.split('\n', 1);
  const detail = header.slice(outcome.length + 1);
  const uncallable = UNCALLABLE[outcome];
  if (uncallable) return failed(listing, 'build', uncallable);
  if (outcome === 'other') return failed(listing, 'fail', `It returns ${detail}, not a list.`);
  if (outcome === 'threw') return failed(listing, 'crash', thrownIn(detail), detail);
  const run = listing.finish(RETURNED, seconds, '');
  if (run.status !== 'fail' || gameCount(run.verdict) > 0) return run;
  const printsGames = /team \d wins/i.test(detail);
  return {
    ...run,
    reason: printsGames ? 'It prints the games, and returns none.' : 'It returns no games.',
  };
}

function failed({ verifier }: Listing, status: Run['status'], reason: string, stderr = ''): Run {
  return { status, reason, stderr, verdict: verifier.finish({ cutShort: true }) };
}
