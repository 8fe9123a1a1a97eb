// What the start of a file tells of it, before it is checked.
import { LIMITS } from '#domain/limits.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { cupsThatFit } from '#domain/pong/reading.js';
import { verifyListing } from './verify.js';

const SAMPLED_LINES = 40;

/** Whether it has anything like a game, legal or not. */
export function looksLikeListing(rules: PongGame, start: string): boolean {
  const { found, illegal } = verifyListing(new Catalogue(rules, 0), [
    start.slice(0, 16_384),
  ]).findings;
  return found + illegal.count > 0;
}

/** The number of cups under which most of its first games are legal, if any is. */
export function guessCups(rules: PongGame, start: string): number | undefined {
  const votes = Array<number>(LIMITS.cups + 1).fill(0);
  for (const [line] of Array.from(start.matchAll(/team\s*\d\s*wins\s*:[^,\]"\r\n]*/gi)).slice(
    0,
    SAMPLED_LINES,
  )) {
    for (const cups of cupsThatFit(rules, line)) votes[cups]++;
  }
  const most = Math.max(...votes);
  return most > 0 ? votes.lastIndexOf(most) : undefined;
}
