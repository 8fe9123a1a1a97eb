export { changeSentence, outcomesFinding, pointsFinding } from './advice.js';
export { balanceFinding } from './analysis.js';
export { adviceAsJson, analysisAsJson, type BalanceAdvice, type SolvedGame } from './json.js';
