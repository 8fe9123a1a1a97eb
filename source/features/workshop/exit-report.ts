import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import type { Autosave } from '#platform/autosave.js';
import { print, tell } from '#platform/output.js';
import type { Work } from './model/design-file.js';

/** Work that could not be stored exists nowhere else, so it is printed as a rule file. */
export function printUnstored({ work, failure }: Autosave<Work>): void {
  if (!work || !failure) return;
  const { game, marks } = work.design;
  print(ruleFileText(toRuleFile(game)));
  tell(`\n${game.name} could not be stored: ${failure}.`);
  tell('Copy the rules above into a file, and open it with: throwdown rules edit FILE');
  for (const { problem } of marks) tell(`One outcome is a guess. ${problem}`);
}
