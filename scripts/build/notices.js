import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The licences of packages that are published without theirs, as NAME.txt. */
const SUPPLIED = fileURLToPath(new URL('licences', import.meta.url));

/** The licence of every package that one of these files belongs to. */
export function licenceNotices(files) {
  const folders = files.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map(notice).join('\n\n');
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const file = own ? join(folder, own) : join(SUPPLIED, `${name}.txt`);
  if (!existsSync(file)) throw new Error(`${name} comes without its licence. Put it in ${file}.`);
  return `== ${name} ${version} (${license})\n\n${readFileSync(file, 'utf8').trim()}`;
}
