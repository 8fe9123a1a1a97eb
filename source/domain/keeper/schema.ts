import * as z from 'zod/mini';
import { LIMITS } from '../limits.js';
import { CYCLES } from '../gestures/cycle.js';
import { ID, ID_RULE } from './ids.js';
import { isPlainText } from './text.js';

// The fields of our own format. They check every file, and rules.schema.json is made from them.
// Each message completes the sentence '"field" must be ...'.

function text(most: number, least = 1) {
  const rule = `text of ${least} to ${most} characters`;
  return z
    .string(rule)
    .check(
      z.minLength(least, rule),
      z.maxLength(most, rule),
      z.refine(isPlainText, 'free of control characters'),
    );
}

function matching(pattern: RegExp, rule: string) {
  return z.string(rule).check(z.regex(pattern, rule));
}

const cups = z.int('a whole number of cups').check(z.minimum(0, '0 or more cups'));

export const LONGEST_PHRASE = 200;
const phrase = text(LONGEST_PHRASE);

export const ABOUT_FIELDS = {
  version: z.literal(1, '1, the only version that this throwdown reads'),
  kind: z.enum(['gestures', 'pong'], '"gestures" or "pong"'),
  id: matching(ID, ID_RULE),
  name: phrase,
  description: text(2000, 0),
};

export const MENU_FIELDS = {
  label: text(LIMITS.nameLength),
  group: text(LIMITS.nameLength),
  order: z.number('a number'),
};

export const OUTCOME_FIELDS = {
  cycle: z.enum(CYCLES, '"next" or "previous"'),
  unlisted: z.literal('tie', '"tie"'),
};

export const GESTURE_FIELDS = {
  key: matching(/^(?:[A-Za-z0-9]|[^ -~\s])$/, 'one letter or digit').check(
    z.refine((key) => isPlainText(key) && key.toLowerCase().length === 1, 'one letter or digit'),
  ),
  plural: z.boolean('true or false'),
};

export const PONG_FIELDS = { overshoot: z.enum(['void', 'win'], '"void" or "win"') };

export const PLAY_FIELDS = {
  code: matching(/^[A-Za-z0-9+]{1,8}$/, '1 to 8 of A-Z, a-z, 0-9 and +'),
  opponentLoses: cups,
  throwerLoses: cups,
  says: phrase,
};
