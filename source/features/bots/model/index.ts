export { splitConvention } from './conventions.js';
