export { languageOf, literalsIn } from './code.js';
export { entriesAtTop, readDocument } from './document.js';
export { doubtAboutPoints, doubtsAbout } from './doubts.js';
export { looksLikeJson, parseJson } from './json.js';
export { importRules, parseRules, type Imported } from './parse-rules.js';
export { attempt, partsOfCode, partsOfText, type Part } from './parts.js';
export { Reading, type Assumption } from './reading.js';
