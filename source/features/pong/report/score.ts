import type { PongGame } from '#domain/pong/game.js';
import { teamOfTurn } from '#domain/pong/notation.js';
import { cupsOf, lossFrom } from '#domain/pong/position.js';
import { readGame } from '#domain/pong/reading.js';
import { counted } from '#domain/words.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import type { Scoresheet } from '../model/scoresheet.js';

/** What has just happened. It has no verb after a team's name, which may be singular or plural. */
export function lastTurnInWords(
  { cups, turns, positions, winner }: Scorekeeper,
  names: readonly string[],
): string {
  const play = turns.at(-1);
  if (!play)
    return `Each team has ${counted(cups, 'cup')}.${winner ? '' : ` ${names[0]} to throw first.`}`;
  const team = teamOfTurn(turns.length - 1);
  const loss = lossFrom(play, team);
  const loser = names[loss.team - 1];
  const left = cupsOf(positions[turns.length - 1], loss.team);
  const cost =
    loss.cups > left ? `More than ${loser} had left` : `${counted(loss.cups, 'cup')} off ${loser}`;
  return `${names[team - 1]}: ${play.says?.replace(/\.$/, '') ?? play.code}. ${cost}.`;
}

/** If a game ends on an overshoot that its rules leave out: where its line is legal, and how to see that. */
export function overshootNotes(
  { game, score }: Scoresheet,
  installed: readonly PongGame[],
): string[] {
  const allows = (rules: PongGame) => !('problem' in readGame(rules, score.cups, score.line));
  if (!score.winner || allows(game)) return [];
  const legal = 'The last play takes more cups than are left, which is legal under';
  const other = installed.find(allows);
  if (!other) return [`${legal} these rules with "overshoot": "win".`];
  return [
    `${legal} ${other.name}.`,
    `throwdown pong explain ${score.cups} --rules ${other.id} "${score.line}"`,
  ];
}
