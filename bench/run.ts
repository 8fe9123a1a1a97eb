// `npm run bench` runs every bench/*.bench.ts; `npm run bench -- pong solver` only those named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync(new URL('.', import.meta.url)).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const asked = process.argv.slice(2).filter((argument) => all.includes(argument));

// Such a setting can triple the time that Node takes to start, which would flatter every ratio.
for (const name of ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS']) delete process.env[name];

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : all) {
  const { default: measure } = await import(`./${name}.bench.ts`);
  await measure();
}
