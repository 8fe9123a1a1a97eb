export { gridOf, keyHeadings } from './grid.js';
export { summaryFields } from './json.js';
export { formatSummaries, summaryLines, summaryOf, summaryReport } from './summary.js';
export {
  legendOf,
  matchTerms,
  opponentIn,
  plainNameOf,
  scoresInWords,
  shownNames,
  signsOf,
} from './words.js';
