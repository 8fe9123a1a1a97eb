import type { Command } from 'commander';

const EXAMPLES = `
Answers and decisions are entered under Feedback in the menu.

Example:
  throwdown feedback > study.md`;

export function addFeedbackCommand(program: Command): void {
  program
    .command('feedback')
    .description('print the collected feedback as Markdown')
    .addHelpText('after', EXAMPLES)
    .action(async () => (await import('./feedback-report.js')).printFeedback());
}
