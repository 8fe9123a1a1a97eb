export { gridOf, keyHeadings } from './grid.js';
export { summaryFields } from './json.js';
export { formatSummaries, summaryLines, summaryOf } from './summary.js';
export { matchTerms } from './words.js';
export { opponentIn } from './words.js';
export { scoresInWords } from './words.js';
export { plainNameOf } from './words.js';
