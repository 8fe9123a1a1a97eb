export { playFixture } from './match.js';
export { Results } from './results.js';
export { distinctNames, fixturesOf } from './schedule.js';
export { standingsOf } from './standings.js';
