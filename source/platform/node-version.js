// `npm start` loads this before anything is built, so it is JavaScript that Node 12 can parse.

/**
 * Exits with one sentence if this version of Node is too old.
 * @param {string} range `engines.node` of package.json
 */
export function requireNode(range) {
  const version = process.versions.node;
  const oldest = range.replace('>=', '');
  const [needed, found] = [oldest, version].map((text) => text.split('.').map(Number));
  if ((found[0] - needed[0] || found[1] - needed[1]) >= 0) return;
  console.error(`throwdown needs Node ${oldest} or later, and this is Node ${version}.`);
  process.exit(2);
}
