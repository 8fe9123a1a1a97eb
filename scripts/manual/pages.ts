import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { keyTables } from './keys.js';
import { sampleRuns } from './sample-runs.js';

const MARK = '<!-- `npm run manual` writes everything below. -->';
const GENERATED = { 'keys.md': keyTables, 'sample-runs.md': sampleRuns };

/** Each page that has a generated part: its path, and what it should say. */
export function generatedPages() {
  return Object.entries(GENERATED).map(([name, generate]) => {
    const path = fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));
    const [written] = readFileSync(path, 'utf8').split(MARK);
    return { path, text: [written + MARK, '', ...generate()].join('\n') };
  });
}
