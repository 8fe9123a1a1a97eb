export { changeSentence, outcomesFinding, pointsFinding } from './advice.js';
export { balanceFinding, whyNeverThrown } from './analysis.js';
export { adviceAsJson, analysisAsJson, type BalanceAdvice, type SolvedGame } from './json.js';
