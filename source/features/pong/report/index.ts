export { alternativesAsJson, diagnosisAsJson, GAVE_UP, sentences } from './diagnosis.js';
export { oddsAsJson, type PongOdds } from './odds.js';
export { faultCounts, verdictAsJson, verdictReport } from './verdict.js';
