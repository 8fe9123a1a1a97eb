// `npm run fit -- FOLDER` pretrains the learner on recorded matches; see docs/algorithms.md.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format } from 'prettier';
import { InputError } from '#domain/errors.js';
import { inPackage } from '#platform/package.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { examplesOf, pretrain } from './pretrain/fit.js';
import { CREDIT, readRecordings } from './pretrain/recordings.js';

const TARGET = inPackage('source/domain/gestures/thinkers/learner/pretrained.json');

try {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new InputError('Name the folder of recorded matches: npm run fit -- FOLDER');
  const { adaptive, fixed } = readRecordings(resolve(process.env.INIT_CWD ?? '.', folder));
  const game = builtInKeeper().get('rps');
  const weights = pretrain(game, examplesOf(game, [...adaptive, ...fixed]).flat());
  writeFileSync(
    TARGET,
    await format(JSON.stringify({ credit: CREDIT, weights }), { parser: 'json' }),
  );
  console.log(`Fitted on ${adaptive.length + fixed.length} matches; wrote ${TARGET}`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
