import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import { print, tell } from '#platform/output.js';
import type { Autosave } from './store.js';

/** Work that could not be stored exists nowhere else, so it is printed as a rule file. */
export function printUnstored({ work, failure }: Autosave): void {
  if (!work || !failure) return;
  const { game, marks } = work.design;
  print(ruleFileText(toRuleFile(game)));
  tell(`\n${game.name} could not be stored: ${failure}.`);
  tell('Copy the rules above into a file, and open it with: throwdown rules edit FILE');
  for (const { problem } of marks) tell(`One outcome is a guess. ${problem}`);
}
