import type { GestureGame } from '../../domain/gestures/game.js';
import { cycleRule, explainRules, powersOf } from '../../domain/gestures/talker.js';
import type { Size } from '../../platform/terminal/painter.js';
import { theme } from '../theme.js';
import { cutTo, paragraph } from './text.js';

const ROUNDS = 'A tie is thrown again; a round ends when somebody wins.';

export function rulesInFull(game: GestureGame): string[] {
  return [...explainRules(game), ROUNDS];
}

/** As much of the Talker's explanation as fits, each gesture after its key. */
export function ruleLines(game: GestureGame, { width, height }: Size): readonly string[] {
  const cycle = cycleRule(game);
  const gesture = (name: string, at: number) =>
    paragraph(`${name} ${powersOf(game, at)}.`, width - 3).map(
      (line, row) => `${theme.selected((row === 0 && game.keys.at(at)) || ' ')}  ${line}`,
    );
  const rules = cycle
    ? paragraph(cycle, width)
    : game.gestures.slice(0, height + 1).flatMap(gesture);
  return cutTo(rules, height, '? shows the rest');
}
