import { Catalogue } from '../../domain/pong/catalogue.js';
import { readGame } from '../../domain/pong/reading.js';
import { explanation } from '../../format/pong/explanation.js';
import { findPongGame } from '../../platform/games.js';
import { printLines } from '../../platform/output.js';
import type { RulesOption } from './options.js';

export function explain(cups: number, line: string, options: RulesOption): void {
  const rules = findPongGame(options.rules);
  const reading = readGame(rules, cups, line);
  printLines(explanation(new Catalogue(rules, cups), reading));
  if ('fault' in reading) process.exitCode = 1;
}
