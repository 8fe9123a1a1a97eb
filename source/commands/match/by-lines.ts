import type { Throw } from '../../domain/gestures/game.js';
import type { Match } from '../../domain/gestures/match.js';
import { notUnderstood, understand } from '../../domain/gestures/talker.js';
import type { Format } from '../../format/summary/formats.js';
import { formatSummary } from '../../format/summary/index.js';
import { commentary, greeting } from '../../format/summary/transcript.js';
import { inputLines, isPersonTyping } from '../../platform/input.js';
import { print, printLines, tell } from '../../platform/output.js';

/** Reads a throw a line, until the match or the input ends, and prints the summary. */
export async function playByLines(
  match: Match,
  format: Format,
  play: (gesture: number) => Throw,
): Promise<void> {
  const { game } = match.setup;
  const interactive = isPersonTyping();
  // Other formats keep stdout for the summary alone, but a person still needs an answer.
  const say = (lines: string[]) => {
    if (format === 'text') printLines(lines);
    else if (interactive) tell(lines.join('\n'));
  };

  say(greeting(match));
  if (interactive) tell('Press Enter after each throw. Ctrl+D stops early.');
  for await (const line of inputLines()) {
    const gesture = understand(game, line);
    if (gesture !== undefined) say([commentary(match, play(gesture))]);
    else if (line.trim() !== '') tell(notUnderstood(game, line));
    if (match.over) break;
  }
  say(['']);
  print(formatSummary(match, format));
}
