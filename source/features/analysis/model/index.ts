export { advise, type Advice } from './advice.js';
