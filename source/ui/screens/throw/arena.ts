import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { tellThrow } from '../../../domain/gestures/talker.js';
import { widest } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { picture } from '../../drawing/pictures.js';
import { ruleLines } from '../../drawing/rules.js';
import {
  blanks,
  centred,
  centredBlock,
  clip,
  midHeight,
  paragraph,
  sideBySide,
} from '../../drawing/text.js';
import { paintFor, theme } from '../../theme.js';

/** Room for the Talker's sentence to wrap, so that the pictures never jump. */
const SENTENCE_ROWS = 2;
const ROOMY = 16;

/** "✓", "✗" or "=", from the side whose outcome it is. */
export const markFor = (outcome: number) => paintFor(outcome)('✗=✓'[outcome + 1]);

/** The last throw in pictures and words; before the first, the rules. */
export function arena({ setup, log }: MatchRecord, { width, height }: Size): string[] {
  const { game } = setup;
  const thrown = log.at(-1);
  if (!thrown) {
    const rules = ruleLines(game, { width, height: height - 2 });
    const invitation = centred(
      [theme.strong('I have chosen. Your throw!')],
      Math.max(26, widest(rules)),
    );
    return centredBlock([...rules, '', ...invitation], { width, height });
  }

  const outcome = game.matrix[thrown[1]][thrown[0]];
  const paint = outcome === 0 ? theme.plain : paintFor(outcome);
  const sentence = paragraph(tellThrow(setup, thrown), width, (line) => theme.strong(paint(line)));
  const said = [...centred(sentence, width), ...blanks(SENTENCE_ROWS - sentence.length)];
  const gap = blanks(height >= ROOMY ? 1 : 0);
  const room = { width: width >> 1, height: height - said.length - 2 - 2 * gap.length };
  const side = (who: string, gesture: number, result: number, mirrored: boolean) => [
    theme.strong(who),
    ...gap,
    ...picture(game.gestures[gesture], room, mirrored),
    `${markFor(result)} ${clip(game.gestures[gesture], room.width - 4)}`,
  ];
  const sides = [
    side('You', thrown[1], outcome, false),
    side('Computer', thrown[0], -outcome, true),
  ];
  return midHeight([...sideBySide(sides, room.width), ...gap, ...said], height);
}
