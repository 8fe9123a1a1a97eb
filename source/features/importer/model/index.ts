export type { Answers, ImportOptions, Question } from './import-draft.js';
export { chooseReading, parseRules, type Reading } from './parse-rules.js';
