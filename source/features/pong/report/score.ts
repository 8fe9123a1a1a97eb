import type { PongGame } from '#domain/pong/game.js';
import { teamOfTurn } from '#domain/pong/notation.js';
import { lossFrom } from '#domain/pong/position.js';
import { readGame } from '#domain/pong/reading.js';
import { counted } from '#domain/words.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import type { Scoresheet } from '../model/scoresheet.js';

/** What has just happened. It has no verb after a team's name, which may be singular or plural. */
export function lastTurnInWords(
  { cups, turns, winner }: Scorekeeper,
  names: readonly string[],
): string {
  const play = turns.at(-1);
  if (!play)
    return `Each team has ${counted(cups, 'cup')}.${winner ? '' : ` ${names[0]} to throw first.`}`;
  const team = teamOfTurn(turns.length - 1);
  const loss = lossFrom(play, team);
  const loser = names[loss.team - 1];
  const cost = winner
    ? `leaves ${loser} no cups`
    : `takes ${counted(loss.cups, 'cup')} from ${loser}`;
  return `${names[team - 1]}: ${play.says?.replace(/\.$/, '') ?? play.code}. That ${cost}.`;
}

/**
 * The game's line. If it ends on an overshoot that its rules leave out, a second line names the
 * installed house rules under which `pong explain` accepts it.
 */
export function scoresheetText(
  { game, score }: Scoresheet,
  installed: readonly PongGame[],
): string {
  const allows = (rules: PongGame) => !('problem' in readGame(rules, score.cups, score.line));
  if (allows(game)) return `${score.line}\n`;
  const other = installed.find(allows);
  const where = other
    ? `${other.name}: pong explain ${score.cups} --rules ${other.id}`
    : 'these rules with "overshoot": "win".';
  return `${score.line}\nIt ends on an overshoot, which is legal under ${where}\n`;
}
