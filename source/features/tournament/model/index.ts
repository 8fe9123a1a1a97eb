export { Results } from './results.js';
export { distinctNames, fixturesOf, playFixture } from './schedule.js';
export { standingsOf } from './standings.js';
