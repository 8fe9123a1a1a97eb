import { InputError } from '#domain/errors.js';
import { whyNotNames } from '#domain/gestures/setup.js';
import type { Route } from './routes.js';

type Names = [string, string];

/** Asks for the names of two people or teams. One that is left empty gets its default. */
export function namesForm(
  questions: readonly string[],
  names: readonly string[],
  defaults: readonly string[],
  take: (names: Names) => void,
): Route<'form'> {
  return {
    screen: 'form',
    title: 'Names',
    blanks: questions.map((question, at) => ({
      question,
      initial: names[at] === defaults[at] ? '' : names[at],
      example: defaults[at],
    })),
    save(answers) {
      const [first, second] = answers.map((answer, at) => answer.trim() || defaults[at]);
      const refusal = whyNotNames([first, second]);
      if (refusal) throw new InputError(refusal);
      take([first, second]);
    },
  };
}
