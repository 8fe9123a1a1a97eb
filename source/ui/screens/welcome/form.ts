import { THINKER_IDS } from '../../../domain/gestures/thinkers/registry.js';
import { LIMITS } from '../../../domain/limits.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { distanceOf, turned } from '../../input/key-table.js';
import type { Terms } from '../../routes.js';

const ROWS = ['thinker', 'rounds', 'analysis'] as const;
const USUAL_ROUNDS = [1, 3, 5, 10, 12, 20, 50, 100, 200, 500, 1000];

export interface Form extends Terms {
  readonly row: (typeof ROWS)[number];
  /** Whether the next digit adds to the rounds, instead of starting a new number. */
  readonly typing: boolean;
}

export function withRowMoved(form: Form, key: Key): Form {
  return { ...form, row: turned(ROWS, form.row, key), typing: false };
}

export function withValueChanged(form: Form, key: Key): Form {
  if (form.row === 'thinker') return { ...form, thinker: turned(THINKER_IDS, form.thinker, key) };
  if (form.row !== 'rounds') return form;
  const rounds =
    distanceOf(key) > 0
      ? USUAL_ROUNDS.find((usual) => usual > form.rounds)
      : USUAL_ROUNDS.findLast((usual) => usual < form.rounds);
  return { ...form, rounds: rounds ?? form.rounds, typing: false };
}

export function withDigit(form: Form, key: Key): Form {
  const typed = (form.typing ? form.rounds * 10 : 0) + Number(key.text);
  const rounds = key.name === 'backspace' ? Math.floor(form.rounds / 10) : typed;
  return { ...form, row: 'rounds', rounds: Math.min(rounds, LIMITS.rounds), typing: true };
}
