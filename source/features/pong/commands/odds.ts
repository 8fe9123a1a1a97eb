import { accuracyFor, readAccuracy } from '#domain/pong/shots.js';
import { asText } from '#report/text.js';
import { printJson, printLines } from '#platform/output.js';
import { findPongGame } from '#features/games/index.js';
import { Odds } from '../model/odds.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { oddsAsJson, oddsReport } from '../report/odds.js';
import type { FormatOption, RulesOption } from './options.js';

export interface OddsOptions extends RulesOption, FormatOption {
  readonly accuracy?: string;
  readonly team1?: string;
  readonly team2?: string;
  readonly opening?: string;
}

export async function odds(cups: number, options: OddsOptions) {
  const rules = await findPongGame(options.rules);
  const read = (text?: string) =>
    text === undefined ? undefined : accuracyFor(rules, readAccuracy(text));
  const both = read(options.accuracy) ?? accuracyFor(rules);
  const odds = new Odds(rules, { 1: read(options.team1) ?? both, 2: read(options.team2) ?? both });
  const score = Scorekeeper.after(rules, cups, options.opening ?? '');
  if (options.format === 'json') printJson(oddsAsJson(odds, score));
  else printLines(asText(oddsReport(odds, score)));
}
