// The ESLint rules that keep imports running one way. docs/architecture.md gives the reasons.
import { importsOf, inSource } from './imports.js';

const LAYERS = ['domain', 'report', 'platform', 'ui', 'features', 'library', 'app'];

/** These never touch the machine or the screen. */
export const PURE = [
  'source/{domain,report}/**',
  'source/features/*/{model,report}/**',
  'source/features/*/report.ts',
];

const layerOf = (path) => (path === 'index.ts' ? 'library' : path.split('/')[0]);
const featureOf = (path) => /^features\/([^/]+)\//.exec(path)?.[1];
/** "model", "report", "screens" and so on, within a feature. */
const partOf = (path) => /^features\/[^/]+\/([^/.]+)/.exec(path)?.[1];

const isPure = (path) => /^(domain|report|model)$/.test(partOf(path) ?? layerOf(path));
const draws = (path) => /^(ui|screens|components)$/.test(partOf(path) ?? layerOf(path));
const mayDraw = (path) => draws(path) || /^app\/(menu\/|screens\.|show\.)/.test(path);
const isIndex = (path) => /^features\/[^/]+\/([^/]+\/)?index\.ts$/.test(path);

/** Why a file may not import a package, if that is so. */
function packageProblem(path, specifier) {
  if (/^(react|ink)(-|\/|$)/.test(specifier) && !mayDraw(path)) return 'Only screens draw.';
  if (specifier.startsWith('node:') && isPure(path)) return 'Pure code may not import Node.';
  return undefined;
}

/** Why a file may not import another of ours, if that is so. */
function orderProblem(path, target, features) {
  const [from, to] = [path, target].map(layerOf);
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return `${from}/ may not import ${to}/.`;
  if (isPure(path) && !isPure(target)) return 'Pure code may import only pure code.';
  if (partOf(path) === 'model' && (partOf(target) ?? to) === 'report') {
    return 'A model may not import a report.';
  }
  // ui/routes.ts is types alone, and is how a command names the screen to open.
  if (draws(target) && !mayDraw(path) && target !== 'ui/routes.ts') {
    return 'Only screens may import what draws.';
  }
  return to === 'features' ? featureProblem(path, target, features) : domainProblem(path, target);
}

function featureProblem(path, target, features) {
  const [from, to] = [path, target].map(featureOf);
  if (from === to) return undefined;
  if (!isIndex(target)) return `This is private to ${to}/. Import it through an index.ts.`;
  if (from === undefined) return undefined;
  if (features.indexOf(to) > features.indexOf(from)) return `${from}/ may not import ${to}/.`;
  return partOf(target) === 'screens' ? "Open another feature's screen by its route." : undefined;
}

/** The two families of games know nothing of each other, or of the GameKeeper. */
function domainProblem(path, target) {
  const [from, to] = [path, target].map((file) => /^domain\/([^/]+)\//.exec(file)?.[1]);
  if (!from || !to || from === to || from === 'keeper') return undefined;
  return `domain/${from}/ may not import domain/${to}/.`;
}

function layerProblem(path, { specifier, target }, features) {
  const home = featureOf(path);
  if (home && !features.includes(home)) return `Give ${home}/ a place in eslint.config.js.`;
  if (!LAYERS.includes(layerOf(path))) return `source/ holds only ${LAYERS.join(', ')}.`;
  return target ? orderProblem(path, target, features) : packageProblem(path, specifier);
}

const targets = new Map();

/** A chain of imports that leads from one file to another, if there is one. */
function chainOfImports(from, to, visited = new Set()) {
  if (from === to) return [to];
  if (visited.has(from)) return undefined;
  visited.add(from);
  if (!targets.has(from))
    targets.set(
      from,
      importsOf(from).flatMap(({ target }) => target ?? []),
    );
  for (const next of targets.get(from)) {
    const rest = chainOfImports(next, to, visited);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

function cycleProblem(path, { target }) {
  const chain = target && chainOfImports(target, path);
  return chain && `These imports form a cycle: ${[path, ...chain].join(' → ')}.`;
}

/** A rule that asks `problemOf` about each import of a file. */
const ruleOf = (problemOf) => ({
  meta: { type: 'problem', schema: false },
  create: ({ filename, sourceCode, options, report }) => ({
    Program() {
      const path = inSource(filename);
      for (const imported of importsOf(path, sourceCode.text)) {
        const message = problemOf(path, imported, options);
        if (message) report({ message, loc: sourceCode.getLocFromIndex(imported.pos) });
      }
    },
  }),
});

export const architecture = {
  rules: { layers: ruleOf(layerProblem), 'no-cycle': ruleOf(cycleProblem) },
};
