import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { keyTables } from './keys.js';
import { sampleRuns } from './sample-runs.js';

const MARK = '<!-- `npm run manual` writes everything below. -->';
const GENERATED = { 'keys.md': keyTables, 'sample-runs.md': sampleRuns };

/** Each page that has a generated part: its path, and what it should say. */
export async function generatedPages() {
  const pages = [];
  for (const [name, generate] of Object.entries(GENERATED)) {
    const path = fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));
    const [written] = readFileSync(path, 'utf8').split(MARK);
    pages.push({ path, text: [written + MARK, '', ...(await generate())].join('\n') });
  }
  return pages;
}
