import { cannotOpen } from '../domain/stored.js';
import { feedbackAsMarkdown } from '../format/feedback.js';
import { FeedbackStore } from '../platform/feedback.js';
import { printLines, tell } from '../platform/output.js';

export function printFeedback(): void {
  const { responses, unreadable } = new FeedbackStore().all();
  for (const file of unreadable) tell(cannotOpen(file));
  printLines(feedbackAsMarkdown(responses.map(({ response }) => response)));
}
