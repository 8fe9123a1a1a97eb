// Programs that find the right games, and then write them wrongly.
import { Catalogue } from '#domain/pong/catalogue.js';
import type { Play, PongGame, Team } from '#domain/pong/game.js';
import { rival } from '#domain/pong/position.js';
import { sum } from '#domain/sum.js';
import { keyOfLegal, turnCode, type GameKey, type TurnCode } from './buggy-rules.js';
import { MOST_TALLIED, type Evidence } from './evidence.js';

/** A label is wrong for one team or both, and for one play or all. What is not named is all. */
export type OutputBug =
  | { readonly kind: 'play-label'; readonly team?: Team; readonly play: Play; readonly as: Play }
  | { readonly kind: 'team-label'; readonly team?: Team; readonly play?: Play }
  | { readonly kind: 'reversed' | 'doubled' }
  /** Each list also has the games for fewer cups, down to `from`. */
  | { readonly kind: 'leftover'; readonly from: number };

const TEAMS = [1, 2] as const;

/**
 * The bugs that make exactly these listings, each line as often as it is there. There is no answer
 * if some might, but the listings are too long to tell.
 */
export function findOutputBugs(listings: readonly Evidence[]): OutputBug[] | undefined {
  const { rules, cups: most, size } = listings[listings.length - 1].catalogue;
  // None of these bugs shortens a listing, and counting games for every number of cups takes time.
  if (listings[listings.length - 1].lines < size) return [];
  const catalogues = Array.from({ length: most + 1 }, (_, cups) => new Catalogue(rules, cups));
  const fitting = everyBug(rules, most).filter((bug) =>
    listings.every(
      ({ catalogue, lines }) =>
        lines === sum(listsIn(bug, catalogue.cups).map((cups) => Number(catalogues[cups].size))),
    ),
  );
  if (fitting.length === 0) return [];
  if (listings.some(({ lines }) => lines > MOST_TALLIED)) return undefined;

  return listings.reduce((bugs, listing) => {
    if (bugs.length === 0) return bugs;
    const tally = listing.tally();
    return bugs.filter((bug) => {
      const lists = listsIn(bug, listing.catalogue.cups).map((cups) => catalogues[cups]);
      return isAllIn(tally, lists, writerFor(rules, bug));
    });
  }, fitting);
}

function everyBug({ plays }: PongGame, cups: number): OutputBug[] {
  const bugs: OutputBug[] = [{ kind: 'reversed' }, { kind: 'doubled' }];
  for (let from = 0; from < cups; from++) bugs.push({ kind: 'leftover', from });
  for (const team of [undefined, ...TEAMS]) {
    bugs.push({ kind: 'team-label', team });
    for (const play of plays) {
      bugs.push({ kind: 'team-label', team, play });
      for (const as of plays) if (as !== play) bugs.push({ kind: 'play-label', team, play, as });
    }
  }
  return bugs;
}

/** The cups of each right list that the program writes when it is asked for so many. */
function listsIn(bug: OutputBug, asked: number): number[] {
  if (bug.kind === 'doubled') return [asked, asked];
  const first = bug.kind === 'leftover' ? Math.min(bug.from, asked) : asked;
  return Array.from({ length: asked - first + 1 }, (_, step) => first + step);
}

function writerFor({ plays }: PongGame, bug: OutputBug): (game: GameKey) => GameKey {
  const labels: TurnCode[] = [];
  for (const team of TEAMS) {
    for (const [at, play] of plays.entries()) {
      let label = turnCode(team, at);
      if ('team' in bug && (bug.team ?? team) === team && (bug.play ?? play) === play) {
        label = 'as' in bug ? turnCode(team, plays.indexOf(bug.as)) : turnCode(rival(team), at);
      }
      labels[turnCode(team, at)] = label;
    }
  }
  return (game) => {
    const turns = Array.from(game.slice(1), (turn) => labels[turn.charCodeAt(0)]);
    return game[0] + String.fromCharCode(...(bug.kind === 'reversed' ? turns.reverse() : turns));
  };
}

/** Whether the tally has every game of the lists as it is written, and at least as often. */
function isAllIn(
  tally: ReadonlyMap<GameKey, number>,
  lists: readonly Catalogue[],
  write: (game: GameKey) => GameKey,
): boolean {
  const counts = new Map<GameKey, number>();
  for (const catalogue of lists) {
    for (const game of catalogue.from(0n)) {
      const written = write(keyOfLegal(catalogue.rules, game));
      const count = (counts.get(written) ?? 0) + 1;
      if (count > (tally.get(written) ?? 0)) return false;
      counts.set(written, count);
    }
  }
  return true;
}
