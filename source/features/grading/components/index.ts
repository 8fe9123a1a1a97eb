export { ExampleTable } from './example.js';
