#!/usr/bin/env node
// Runs the bundled program beside this file. Compiling it takes longer than most commands do, so
// the first run of each command keeps V8's compiled code in cache/, where that can be written.
const { mkdirSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');

const filename = `${import.meta.dirname}/program.js`;
const folder = `${import.meta.dirname}/cache`;
const cache = `${folder}/command-${process.argv[2]?.replace(/\W/g, '') ?? ''}`;

function ifPossible(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const cachedData = ifPossible(() => readFileSync(cache));
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });

// Whole or not at all, even if the power fails: V8 trusts what it is given.
function keepCompiledCode() {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${cache}.${process.pid}`, script.createCachedData(), { flush: true });
  renameSync(`${cache}.${process.pid}`, cache);
}

// V8 rejects the code of another version of Node, and it is then replaced.
if (!cachedData || script.cachedDataRejected) {
  process.on('exit', (status) => status === 0 && ifPossible(keepCompiledCode));
}

const { url } = import.meta;
await script.runInThisContext()(createRequire(url), url, (name) => import(name));
