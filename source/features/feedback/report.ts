import type { Response } from '#domain/studier.js';
import { counted } from '#domain/words.js';
import { facts, heading, table, type Report } from '#report/model.js';
import { localTime } from '#report/time.js';

export function feedbackReport(responses: readonly Response[]): Report {
  return {
    title: 'Feedback on throwdown',
    subtitle:
      responses.length > 0
        ? `${counted(responses.length, 'response')}.`
        : 'No responses yet. The form is in the menu, under Tools and then Feedback.',
    headingLevel: 1,
    sections: responses.map(({ who, game, recorded, answers }, index) => [
      heading(`${index + 1}. ${who.trim() || 'Anonymous'}`),
      facts([
        { label: 'Game', value: game.trim() || 'not given' },
        { label: 'Recorded', value: localTime(recorded) },
      ]),
      table([
        ['Question', 'Answer', 'Decision'],
        ...answers.map(({ question, answer, decision }) => [question, answer, decision]),
      ]),
    ]),
  };
}
