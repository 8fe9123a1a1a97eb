import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { RulesError } from '#domain/keeper/problems.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';

/** Validates an edit as a rule file, so that whatever is accepted can be saved. */
export function checked(game: GestureGame): GestureGame {
  try {
    readRules(toRuleFile(game));
    return game;
  } catch (error) {
    throw error instanceof RulesError ? new InputError(error.problems[0].message) : error;
  }
}
