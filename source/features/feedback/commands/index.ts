import type { Command } from '#platform/command.js';
import { printLines, tell } from '#platform/output.js';

const EXAMPLES = `
Answers and decisions are entered in the menu, under Tools and then Feedback.

Example:
  throwdown feedback > study.md`;

export function addFeedbackCommand(program: Command): void {
  program
    .command('feedback')
    .description('print the collected feedback as Markdown')
    .addHelpText('after', EXAMPLES)
    .action(printFeedback);
}

async function printFeedback(): Promise<void> {
  const { cannotOpen } = await import('#domain/stored.js');
  const { asMarkdown } = await import('#report/markdown.js');
  const { feedbackReport } = await import('../report.js');
  const { FeedbackStore } = await import('../store.js');

  const { responses, unreadable } = new FeedbackStore().all();
  for (const file of unreadable) tell(cannotOpen(file));
  printLines(asMarkdown(feedbackReport(responses.map(({ response }) => response))));
}
