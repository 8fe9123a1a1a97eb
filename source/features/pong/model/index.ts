export { diagnose, type Diagnosis } from './diagnosis/diagnose.js';
export type { Evidence } from './diagnosis/evidence.js';
export { Odds } from './odds.js';
export { Scorekeeper } from './scorekeeper.js';
export { Verifier, type Verdict } from './verify/verify.js';
