import { cycleOf } from '#domain/gestures/cycle.js';
import {
  isAllTies,
  isPlayedByName,
  opponentsWith,
  type GestureGame,
  type Outcome,
} from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { sheetOf } from '#domain/keeper/sheet.js';
import { effectOf, type PongGame } from '#domain/pong/game.js';
import { counted, listed } from '#domain/words.js';
import { asCsv } from '#report/csv.js';
import { columns, heading, list, table, type Report } from '#report/model.js';

const OVERSHOOTS = {
  void: 'A play that would take a team below 0 cups is not allowed.',
  win: 'A team that is taken below 0 cups has lost, as at 0.',
};

function sizeOf(game: Game): string {
  return game.kind === 'pong'
    ? `Pong, ${counted(game.plays.length, 'play')}`
    : counted(game.gestures.length, 'gesture');
}

export function gameList(games: readonly Game[], isBuiltIn: (id: string) => boolean): Report {
  const rows = games.map((game) => [
    game.id,
    game.name,
    sizeOf(game),
    isBuiltIn(game.id) ? 'built in' : 'yours',
  ]);
  return { sections: [table([['ID', 'NAME', 'SIZE', 'FROM'], ...rows])] };
}

export const sheetCsv = (game: GestureGame): string[] => asCsv(sheetOf(game));

/** A game's rules in words, as we understand them. */
export function rulesReport(game: Game): Report {
  const name = game.name === game.id ? game.id : `${game.name} (${game.id})`;
  return {
    title: `${name}: ${sizeOf(game)}`,
    subtitle: game.description,
    width: 80,
    sections:
      game.kind === 'pong' ? pongSections(game) : (ringSections(game) ?? gestureSections(game)),
  };
}

function gestureSections(game: GestureGame): Report['sections'] {
  const { gestures, keys, verbs } = game;
  const outcomes = gestures.map((_, gesture) => ({
    marker: keys.length > 0 ? `[${keys[gesture]}]` : undefined,
    sentences: [outcomesOf(game, gesture)],
  }));
  const sayings = verbs.flatMap((row, a) =>
    row.flatMap((verb, b) => (verb === undefined ? [] : `${gestures[a]} ${verb} ${gestures[b]}`)),
  );
  return [
    list(outcomes),
    sayings.length > 0 && [heading('How:'), list(sayings)],
    isAllTies(game) &&
      'Every throw is a tie, so no round can end. It can be solved, but not played.',
  ];
}

/** A large ring in one line a gesture, unless single wins have verbs or points of their own. */
function ringSections(game: GestureGame): Report['sections'] | undefined {
  const { gestures, payoffs, plural } = game;
  const way = isPlayedByName(game) && !payoffs && cycleOf(game);
  const verbs = gestures.map((_, a) => [
    ...new Set(opponentsWith(game, a, 1).map((b) => game.verbs[a][b])),
  ]);
  if (!way || verbs.some(({ length }) => length > 1)) return undefined;

  const half = (gestures.length - 1) / 2;
  const along = (from: number, steps: number) =>
    gestures.at((from + (way === 'next' ? steps : -steps)) % gestures.length);
  return [
    `They stand in a ring, and each beats the ${way} ${half}.`,
    list(
      gestures.map((name, at) => {
        const verb = verbs[at][0] ?? (plural[at] ? 'beat' : 'beats');
        return `${name} ${verb} those from ${along(at, 1)} to ${along(at, half)}`;
      }),
    ),
  ];
}

/** "monkey beats paper; ties with fire and water" */
function outcomesOf(game: GestureGame, gesture: number): string {
  const worth = (other: number) => {
    const points = game.payoffs?.[gesture][other];
    return points ? ` for ${counted(points, 'point')}` : '';
  };
  const names = (outcome: Outcome) =>
    listed(
      opponentsWith(game, gesture, outcome).map((other) => game.gestures[other] + worth(other)),
    );
  const s = game.plural[gesture] ? '' : 's';
  const ties = names(0) && `; tie${s} with ${names(0)}`;
  return `${game.gestures[gesture]} beat${s} ${names(1) || 'nothing'}${ties}`;
}

function pongSections({ plays, overshoot }: PongGame): Report['sections'] {
  return [
    columns(plays.map((play) => [play.code, effectOf(play), play.says ?? ''])),
    OVERSHOOTS[overshoot],
  ];
}
