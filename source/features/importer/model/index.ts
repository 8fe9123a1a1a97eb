export { chooseReading, importRules, parseRules, type Imported } from './parse-rules.js';
