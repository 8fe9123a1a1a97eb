import { InputError } from '#domain/errors.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import { counted } from '#domain/words.js';
import { asText } from '#report/text.js';
import { printJson, printLines, Progress } from '#platform/output.js';
import { findPongGame } from '#features/games/index.js';
import { verifyListing, type Verdict } from '../model/verify/verify.js';
import { nameOfListing, readListing } from '../read-listing.js';
import { verdictAsJson, verdictReport } from '../report/verdict.js';
import type { FormatOption, RulesOption } from './options.js';

export interface VerifyOptions extends RulesOption, FormatOption {
  readonly lenient?: boolean;
}

export async function verify(cups: number, file: string, options: VerifyOptions): Promise<void> {
  const catalogue = new Catalogue(await findPongGame(options.rules), cups);
  const verdict = verifyWithProgress(catalogue, file, options);
  // Where house rules allow no game, an empty listing is the right one.
  if (verdict.blank && !verdict.ok) {
    const expected = counted(catalogue.size, 'game');
    throw new InputError(`${nameOfListing(file)} is empty; it should list ${expected}.`);
  }
  if (options.format === 'json') printJson(verdictAsJson(verdict));
  else printLines(asText(verdictReport(verdict)));
  if (!verdict.ok) process.exitCode = 1;
}

function verifyWithProgress(catalogue: Catalogue, file: string, options: VerifyOptions): Verdict {
  const progress = new Progress('Checking');
  try {
    return verifyListing(
      catalogue,
      readListing(file, (share) => progress.update(share)),
      options,
    );
  } finally {
    progress.finish();
  }
}
