// Matches between Players that are not ours, and so may fail.
import { messageOf, ResourceError } from '../errors.js';
import { counted, grouped, printable } from '../words.js';
import { checkGesture, type Match } from './match.js';
import { playMatch, type Player, type PlayOptions } from './players.js';
import { SIDES, type Side } from './score.js';

/** How a Player failed. The message follows its name: "crashed with SIGSEGV". */
export class ForfeitError extends Error {
  constructor(
    reason: string,
    readonly stderr = '',
  ) {
    super(reason);
  }
}

export interface Forfeit {
  readonly side: Side;
  /** Counted from 1. */
  readonly throw: number;
  readonly reason: string;
  /** The end of its standard error. */
  readonly stderr: string;
}

export function forfeitOf(error: unknown, side: Side, { score, over }: Match): Forfeit {
  const failure =
    error instanceof ForfeitError ? error : new ForfeitError(`failed: ${messageOf(error)}`);
  return {
    side,
    throw: score.throws + (over ? 0 : 1),
    reason: failure.message,
    stderr: failure.stderr,
  };
}

/** The last lines of a stderr, safe to show. */
export function stderrLines(stderr: string, count = 8): string[] {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim() !== '');
  return lines.slice(-count).map((line) => printable(line.replaceAll('\t', '    ').slice(0, 200)));
}

/** A sentence, and beneath it the end of the stderr. */
export function forfeitInWords(name: string, forfeit: Forfeit, lines?: number): string {
  return [
    printable(`${name} forfeits at throw ${grouped(forfeit.throw)}: it ${forfeit.reason}.`),
    ...stderrLines(forfeit.stderr, lines).map((line) => `  | ${line}`),
  ].join('\n');
}

/** For a bot whose contest lets it go on after an invalid throw. */
export const invalidThrowsInWords = (name: string, count: number): string =>
  printable(
    `${name} made ${counted(count, 'throw')} other than R, P or S, and a random one was played for ${count === 1 ? 'it' : 'each'}.`,
  );

/**
 * Plays a match to its end or its first forfeit, and ends both Players. When one fails the other
 * still has its time for that throw, so who forfeits never depends on who was quicker. A
 * ResourceError is nobody's failure, and is thrown.
 */
export async function playWithForfeits(
  match: Match,
  create: (side: Side) => Player,
  options: PlayOptions = {},
): Promise<Forfeit[]> {
  const [first, second] = SIDES.map((side) => new GuardedPlayer(match, side, create));
  const hasFailed = () => Boolean(first.failure ?? second.failure);
  const stop = () => [first, second].forEach((player) => player.stop());
  options.signal?.addEventListener('abort', stop);
  try {
    if (!hasFailed()) await playMatch(match, [first, second], options);
    if (match.over) await Promise.all([first.finish(), second.finish()]);
  } catch (error) {
    if (!hasFailed()) throw error;
    await Promise.allSettled([first.choosing, second.choosing]);
  } finally {
    options.signal?.removeEventListener('abort', stop);
    stop();
  }
  return [first, second].flatMap(({ failure }) => {
    if (failure instanceof ResourceError) throw failure;
    return failure ?? [];
  });
}

/** Wraps a Player, and records its first failure. */
class GuardedPlayer implements Player {
  failure: Forfeit | ResourceError | undefined;
  choosing: Promise<number> | undefined;
  private player: Player | undefined;
  private stopped = false;

  constructor(
    private readonly match: Match,
    private readonly side: Side,
    create: (side: Side) => Player,
  ) {
    try {
      this.player = create(side);
    } catch (error) {
      this.recordFailure(error);
    }
  }

  choose(): number | Promise<number> {
    const reject = (error: unknown) => Promise.reject(this.recordFailure(error));
    try {
      const gesture = this.player?.choose();
      if (!(gesture instanceof Promise)) return this.checked(gesture);
      return (this.choosing = gesture.then((given) => this.checked(given)).catch(reject));
    } catch (error) {
      return reject(error);
    }
  }

  observe(mine: number, theirs: number): void {
    try {
      this.player?.observe(mine, theirs);
    } catch (error) {
      throw this.recordFailure(error);
    }
  }

  async finish(): Promise<void> {
    await this.player?.finish?.().catch((error: unknown) => this.recordFailure(error));
  }

  stop(): void {
    this.stopped = true;
    this.player?.stop?.();
  }

  private checked(gesture: number | undefined): number {
    checkGesture(this.match.game, gesture as number);
    return gesture as number;
  }

  private recordFailure(error: unknown): Error {
    if (!this.stopped)
      this.failure ??=
        error instanceof ResourceError ? error : forfeitOf(error, this.side, this.match);
    return new Error('The match is forfeited.');
  }
}
