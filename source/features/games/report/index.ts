export { posterSvg } from './poster/poster.js';
export { sheetCsv } from './rules.js';
