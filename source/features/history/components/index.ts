export { RecentMatches } from './recent.js';
