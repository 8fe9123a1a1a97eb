import type { Response } from '#domain/studier.js';
import { counted } from '#domain/words.js';
import { escapeMarkdown, markdownTable } from '#report/markdown.js';
import { localTime } from '#report/time.js';

export function feedbackAsMarkdown(responses: readonly Response[]): string[] {
  const size =
    responses.length > 0
      ? `${counted(responses.length, 'response')}.`
      : 'No responses yet. The form is under Feedback in the menu.';
  return ['# Feedback on throwdown', '', size, ...responses.flatMap(section)];
}

function section({ who, game, recorded, answers }: Response, index: number): string[] {
  const rows = answers.map(({ question, answer, decision }) =>
    [question, answer, decision].map(escapeMarkdown),
  );
  return [
    '',
    `## ${index + 1}. ${escapeMarkdown(who) || 'Anonymous'}`,
    '',
    `- Game: ${escapeMarkdown(game) || 'not given'}`,
    `- Recorded: ${localTime(recorded)}`,
    '',
    ...markdownTable([['Question', 'Answer', 'Decision'], ...rows], ['left', 'left', 'left']),
  ];
}
