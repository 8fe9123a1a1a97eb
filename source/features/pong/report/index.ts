export { alternativesAsJson, diagnosisAsJson, sentences } from './diagnosis.js';
export { oddsAsJson, type PongOdds } from './odds.js';
export { faultCounts, verdictAsJson, verdictAsText } from './verdict.js';
