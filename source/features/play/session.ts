import { setImmediate } from 'node:timers/promises';
import { ResourceError } from '#domain/errors.js';
import {
  ForfeitError,
  forfeitInWords,
  forfeitOf,
  invalidThrowsInWords,
} from '#domain/gestures/forfeits.js';
import { Length } from '#domain/gestures/length.js';
import { checkGesture, Match } from '#domain/gestures/match.js';
import { playMatch, replaying, thinkerFor, type Player } from '#domain/gestures/players.js';
import { SIDES, type Score, type Side, type Throw } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { THROW_LIMIT_REACHED } from '#domain/gestures/talker.js';
import type { Thinker } from '#domain/gestures/thinkers/thinker.js';
import { createYielder } from '#platform/event-loop.js';
import type { Bot } from '#features/bots/index.js';
import type { Journal } from './store/journal.js';

/** A warning shares the screen with the summary. */
const STDERR_LINES = 3;

/** A Player whose throws are handed in from outside. */
class Person implements Player {
  /** Set from when a throw is asked for until it is given. */
  private answer: ((gesture: number) => void) | undefined;
  hasThrown = false;

  constructor(private readonly onAsked: () => void) {}

  choose(): Promise<number> {
    this.onAsked();
    return new Promise((resolve) => (this.answer = resolve));
  }

  give(gesture: number): void {
    this.answer?.(gesture);
    this.hasThrown = true;
  }

  observe(): void {
    this.hasThrown = false;
  }
}

interface SessionOptions {
  /** Where the match is saved. Without one it is not. */
  readonly journal?: Journal;
  /** The throws of a match that is resumed. */
  readonly past?: readonly Throw[];
  /** For a player that is a bot. It runs until the session is left; a forfeit ends the match. */
  readonly bot?: Bot;
}

/** A match while people play it. Each throw is in the file before anybody is shown it. */
export class Session implements MatchRecord {
  /** Complete from the start, even while a resumed match is being replayed. */
  readonly score: Score;
  readonly log: readonly Throw[];
  /** Settles when the first throw is open, or the session is left. */
  readonly ready: Promise<void>;
  /** Settles when it takes no more throws. A bot's forfeit can cause that at any time. */
  readonly ended: Promise<void>;
  /** How much of a resumed match its Thinker has been taken through, from 0 to 1. */
  progress = 0;
  /** Ended for good: played out, or finished early. */
  finished = false;
  /** The odds that the Thinker gave each gesture before the last throw, if it makes forecasts. */
  forecast: readonly number[] | undefined;
  /** The opponent, if it is a bot. */
  readonly bot: Bot | undefined;
  forfeit: string | undefined;

  private shortage: ResourceError | undefined;
  private readonly match: Match;
  private readonly journal: Journal | undefined;
  private botPlayer: Player | undefined;
  private readonly players: readonly [Player, Player];
  /** Kept back until the throw is made, so that nobody can play against it. */
  private nextForecast: readonly number[] | undefined;
  private readonly stop = new AbortController();
  /** Throws are taken one at a time, in the order of the calls. */
  private queue: Promise<void>;
  private onOpen: (() => void) | undefined;

  constructor(
    readonly setup: Setup,
    { journal, past = [], bot }: SessionOptions = {},
  ) {
    this.match = new Match(setup.game, setup.length);
    for (const thrown of past) this.match.record(thrown);
    this.score = this.match.score;
    this.log = this.match.log;
    this.journal = journal;
    this.bot = bot;
    this.players = [this.playerFor(0), this.playerFor(1)];
    this.ready = this.queue = this.nextOpening();
    this.ended = this.play();
  }

  /** Absent until the match has a file. */
  get id(): string | undefined {
    return this.journal?.id;
  }

  get over(): boolean {
    return this.match.over;
  }

  /** Whether some throws are in no file, though they should be. */
  get unsaved(): boolean {
    return this.journal?.failure !== undefined;
  }

  get warning(): string | undefined {
    const { failure, movedTo } = this.journal ?? {};
    if (failure) return `This match is not being saved: ${failure}.`;
    if (this.shortage) return this.shortage.message;
    if (this.forfeit) return this.forfeit;
    if (this.match.atThrowLimit && !this.over) return THROW_LIMIT_REACHED;
    const invalid = this.finished && this.botPlayer?.invalidThrows;
    if (invalid) return invalidThrowsInWords(this.setup.computerId, invalid);
    return movedTo && `Its file was changed elsewhere, so this match is now saved as ${movedTo}.`;
  }

  /** For somebody who leaves with rounds to go. */
  get howToResume(): string | undefined {
    if (this.finished || this.id === undefined || this.unsaved || this.bot) return undefined;
    return `The match is saved. To go on: throwdown history resume ${this.id}`;
  }

  /** Throws if this machine could not start the bot, which Node reports only on the next tick. */
  async checkStarted(): Promise<void> {
    await setImmediate();
    if (this.shortage) throw this.shortage;
  }

  /**
   * A person's throw. It resolves once it is locked in or, if it completes the pair, once the pair
   * is recorded and saved and the next throw is open. A throw that is locked in cannot be changed,
   * and one after the end counts for nothing.
   */
  async throw(side: Side, gesture: number): Promise<void> {
    const person = this.players[side];
    if (!(person instanceof Person)) throw new Error(`Side ${side} is not played by a person.`);
    checkGesture(this.setup.game, gesture);
    return (this.queue = this.queue.then(() => this.lockIn(person, gesture)));
  }

  /** Whether this person's throw is locked in, and waits for the other's. */
  hasThrown(side: Side): boolean {
    const player = this.players[side];
    return player instanceof Person && player.hasThrown;
  }

  /** Ends the match for good, even with rounds to go. */
  finish(): void {
    if (this.stop.signal.aborted) return;
    this.finished = true;
    if (this.log.length > 0) this.journal?.end();
    this.leave();
  }

  /** Releases the match, so that any copy of throwdown can resume it. */
  leave(): void {
    if (!this.stop.signal.aborted) this.endBot();
    this.stop.abort();
    this.journal?.close();
    this.onOpen?.();
  }

  /** After a whole match a bot may take a moment to exit, and can no longer forfeit. */
  private endBot(): void {
    if (this.over) this.botPlayer?.finish?.().catch(() => undefined);
    else this.botPlayer?.stop?.();
  }

  private playerFor(side: Side): Player {
    const player = this.setup.players[side];
    if (player.kind === 'person') return new Person(() => this.onOpen?.());
    if (player.kind === 'thinker')
      return this.withForecast(thinkerFor(player.id, this.setup, side));
    if (!this.bot) throw new Error(`No bot was given for ${player.name}.`);
    return (this.botPlayer = this.bot.start(this.setup, side));
  }

  private withForecast(thinker: Thinker): Player {
    return {
      choose: () => {
        const gesture = thinker.choose();
        if (this.progress === 1) this.nextForecast = thinker.forecast?.().slice();
        return gesture;
      },
      observe: (mine, theirs) => {
        this.forecast = this.nextForecast;
        thinker.observe(mine, theirs);
      },
    };
  }

  private async play(): Promise<void> {
    const { signal } = this.stop;
    if (this.log.length > 0) await this.replay();
    if (signal.aborted) return;
    this.progress = 1;
    try {
      await playMatch(this.match, this.players, {
        signal,
        afterThrow: () => this.journal?.catchUp(this.log),
      });
    } catch (error) {
      if (error instanceof ResourceError) this.shortage = error;
      else if (!this.bot || !(error instanceof ForfeitError)) throw error;
      else
        this.forfeit = forfeitInWords(this.bot.name, forfeitOf(error, 0, this.match), STDERR_LINES);
    }
    this.finish();
  }

  /** Takes the Thinker through the saved throws again, in a match of its own. */
  private replay(): Promise<void> {
    const throws = this.log.length;
    const again = new Match(this.setup.game, new Length({ throws }), { keepsLog: false });
    const [first, second] = SIDES.map((side) => {
      const player = this.players[side];
      return replaying(this.log, side, player instanceof Person ? undefined : player);
    });
    const yieldIfDue = createYielder();
    return playMatch(again, [first, second], {
      signal: this.stop.signal,
      afterThrow: () => {
        this.progress = again.score.throws / throws;
        return yieldIfDue();
      },
    });
  }

  private lockIn(person: Person, gesture: number): Promise<void> | undefined {
    if (this.stop.signal.aborted || person.hasThrown) return undefined;
    person.give(gesture);
    const isPair = this.players.every((player) => !(player instanceof Person) || player.hasThrown);
    return isPair ? this.nextOpening() : undefined;
  }

  private nextOpening(): Promise<void> {
    return new Promise((resolve) => (this.onOpen = resolve));
  }
}
