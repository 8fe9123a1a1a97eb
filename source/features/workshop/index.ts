export { printUnstored } from './exit-report.js';
export { WorkshopStore, type Unsaved } from './store.js';
