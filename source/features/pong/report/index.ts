export { alternativesAsJson, diagnosisAsJson, GAVE_UP, sentences } from './diagnosis.js';
export { faultsIn } from './faults.js';
export { firstFault } from './first-fault.js';
export { oddsAsJson, type PongOdds } from './odds.js';
export { problemCounts, verdictAsJson, verdictReport } from './verdict.js';
