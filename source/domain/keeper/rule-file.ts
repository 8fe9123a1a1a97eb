import { cycleOf } from '../gestures/cycle.js';
import { type GestureGame, opponentsWith, type Outcome } from '../gestures/game.js';
import type { PongGame } from '../pong/game.js';
import type { Game } from './game.js';
import { assignKeys, MOST_KEYS } from './keys.js';

/** A plain JSON value in our own format. */
export type RuleFile = Readonly<Record<string, unknown>>;

/** The rule file of a game. Printing it and reading it again gives the same game. */
export function toRuleFile(game: Game): RuleFile {
  const { kind, id, name, description, menu } = game;
  return {
    version: 1,
    kind,
    id,
    name,
    ...(description !== '' && { description }),
    ...unlessEmpty('menu', menu),
    ...(game.kind === 'pong' ? pongFields(game) : gestureFields(game)),
  };
}

function pongFields({ overshoot, plays }: PongGame): RuleFile {
  return {
    overshoot,
    plays: plays.map(({ code, opponentLoses, throwerLoses, says }) => ({
      code,
      ...(opponentLoses > 0 ? { opponentLoses } : { throwerLoses }),
      ...(says !== undefined && { says }),
    })),
  };
}

/** A small game is spelt out, to be edited. A large one names a pair only to give it a verb. */
function gestureFields(game: GestureGame): RuleFile {
  const isSmall = game.gestures.length <= MOST_KEYS;
  const hasVerb = (a: number, b: number) => game.verbs[a][b] !== undefined;
  const tieIsDue = (a: number, b: number) => isSmall && a < b && !hasVerb(b, a);
  return {
    gestures: gestureEntries(game),
    ...(!isSmall && outcomesInBrief(game)),
    ...unlessEmpty(
      'beats',
      pairs(game, 1, (a, b) => isSmall || hasVerb(a, b)),
    ),
    ...unlessEmpty(
      'ties',
      pairs(game, 0, (a, b) => hasVerb(a, b) || tieIsDue(a, b)),
    ),
  };
}

function gestureEntries({ gestures, keys, plural }: GestureGame): unknown[] {
  const hasOwnKeys = assignKeys(gestures).join() !== keys.join();
  return gestures.map((name, index) => {
    const details = {
      ...(hasOwnKeys && { key: keys[index] }),
      ...(plural[index] && { plural: true }),
    };
    return hasOwnKeys || plural[index] ? { name, ...details } : name;
  });
}

function outcomesInBrief(game: GestureGame): RuleFile {
  const cycle = cycleOf(game);
  return cycle ? { cycle } : { matrix: game.matrix };
}

function pairs(game: GestureGame, outcome: Outcome, isWritten: (a: number, b: number) => boolean) {
  const { gestures, verbs } = game;
  const entries = gestures.flatMap((name, a): [string, unknown][] => {
    const others = opponentsWith(game, a, outcome).filter((b) => isWritten(a, b));
    if (others.length === 0) return [];
    if (others.every((b) => verbs[a][b] === undefined))
      return [[name, others.map((b) => gestures[b])]];
    return [[name, Object.fromEntries(others.map((b) => [gestures[b], verbs[a][b] ?? null]))]];
  });
  return Object.fromEntries(entries);
}

function unlessEmpty(field: string, value: object): RuleFile {
  return Object.keys(value).length > 0 ? { [field]: value } : {};
}
