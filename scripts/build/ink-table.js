export const INK_TABLE = /ink-table[\\/]dist[\\/]index\.js$/;

/**
 * ink-table is CommonJS and requires Ink, whose top-level await makes that impossible. Running
 * its published text with a `require` that hands over ready ES modules gets round it.
 */
export function inkTableAsModule(source) {
  return `
    import * as ink from 'ink';
    import react from 'react';
    import objectHash from 'object-hash';
    const modules = { ink, react, 'object-hash': objectHash };
    const table = {};
    (function (exports, load) {
      ${source.replaceAll('require(', 'load(')}
    })(table, (name) => modules[name]);
    export const { Header, Cell, Skeleton } = table;
    export default table.default;`;
}
