export { gridOf, keyHeadings } from './grid.js';
export { summaryFields } from './json.js';
export { formatSummaries, summaryInParts, summaryOf } from './summary.js';
