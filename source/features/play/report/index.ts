export { gridOf, keyHeadings } from './grid.js';
export { summaryFields } from './json.js';
export { formatSummaries, summaryLines, summaryOf } from './summary.js';
export { circumstances } from './words.js';
