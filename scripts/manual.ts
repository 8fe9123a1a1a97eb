// `npm run manual` rewrites the generated parts of docs/. A test fails while they are out of date.
import { writeFileSync } from 'node:fs';
import { generatedPages } from './manual/pages.js';

for (const { path, text } of generatedPages()) writeFileSync(path, text);
