// A match with a bot in it. Both sides are timed, and what a bot printed is kept.
import { Length } from '#domain/gestures/length.js';
import { thinkerFor, type Player } from '#domain/gestures/players.js';
import { SIDES, type Side } from '#domain/gestures/score.js';
import type { Thinker } from '#domain/gestures/thinkers/thinker.js';
import { isBot, type BotPlayer, type PlayerSource } from '#features/bots/index.js';
import { playFixture, type Conduct, type Result } from './model/match.js';
import type { Fixture, Tournament } from './model/schedule.js';

type Watched = Player & Pick<BotPlayer, 'milliseconds' | 'printed'>;

export async function playBotMatch(
  tournament: Tournament,
  fixture: Fixture,
  sources: readonly PlayerSource[],
  signal: AbortSignal,
): Promise<Result> {
  const { game, throws } = tournament;
  const setup = { game, length: new Length({ throws }), seed: fixture.seed };
  const started: (Watched | undefined)[] = [];
  function start(side: Side): Player {
    const source = sources[fixture.pair[side]];
    return (started[side] = isBot(source)
      ? source.start(setup, side)
      : new TimedThinker(thinkerFor(source, setup, side)));
  }
  const result = await playFixture(tournament, fixture, start, { signal });
  return { ...result, conduct: await Promise.all(SIDES.map((side) => conductOf(started[side]))) };
}

/** One that could not be started has done nothing. */
async function conductOf(player: Watched | undefined): Promise<Conduct> {
  return {
    microseconds: Math.round(1000 * (player?.milliseconds ?? 0)),
    invalidThrows: player?.invalidThrows ?? 0,
    printed: (await player?.printed()) ?? '',
  };
}

class TimedThinker implements Watched {
  milliseconds = 0;

  constructor(private readonly thinker: Thinker) {}

  choose(): number {
    return this.timed(() => this.thinker.choose());
  }

  observe(mine: number, theirs: number): void {
    this.timed(() => this.thinker.observe(mine, theirs));
  }

  printed(): Promise<string> {
    return Promise.resolve('');
  }

  private timed<Value>(work: () => Value): Value {
    const since = performance.now();
    const value = work();
    this.milliseconds += performance.now() - since;
    return value;
  }
}
