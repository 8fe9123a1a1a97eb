import { counted } from '../words.js';
import type { Play, PongGame, Team } from './game.js';
import { teamOfTurn } from './notation.js';
import { cupsOf, lossFrom, positionsAlong, winnerAt, type Position } from './position.js';

interface ReplayedTurn {
  readonly team: Team;
  readonly play: Play;
  /** What Team 1 and Team 2 have left after the turn; never below 0. */
  readonly cups: readonly [number, number];
  /** "Team 1 throws: both players miss. Team 1 loses 1 cup." */
  readonly description: string;
}

/** A game or an opening turn by turn, as far as it keeps to the rules. */
export function replay(rules: PongGame, cups: number, turns: readonly Play[]): ReplayedTurn[] {
  const [, ...positions] = positionsAlong(rules, cups, turns);
  return positions.map((position, turn) => ({
    team: teamOfTurn(turn),
    play: turns[turn],
    cups: [cupsOf(position, 1), cupsOf(position, 2)],
    description: describe(teamOfTurn(turn), turns[turn], position),
  }));
}

function describe(team: Team, play: Play, outcome: Position): string {
  const action = play.says ? `throws: ${play.says.replace(/\.$/, '')}` : `plays ${play.code}`;
  const loss = lossFrom(play, team);
  const cost = winnerAt(outcome) ? 'is out of cups' : `loses ${counted(loss.cups, 'cup')}`;
  return `Team ${team} ${action}. Team ${loss.team} ${cost}.`;
}
