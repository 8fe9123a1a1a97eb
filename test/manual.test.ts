import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/build/freshness.js';
import { generatedPages } from '../scripts/manual/pages.js';
import { CLI, home } from './support/command.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];

function tokensOf(page) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    tokens.push(token);
  });
  return tokens;
}

/** The shell examples that run the command, each checked for the status that it says it has. */
function scriptOf(page) {
  const lines = tokensOf(page)
    .filter(({ type, lang, text }) => type === 'code' && lang === 'sh' && !text.includes('npm '))
    .flatMap(({ text }) => text.split('\n'));
  return lines.map((line) => {
    if (!/(^|\| )throwdown /.test(line)) return line;
    const status = /# exits (\d)/.exec(line)?.[1] ?? 0;
    return `${line}\n[ $? = ${status} ] || { echo "wrong status:" ${JSON.stringify(line)} >&2; exit 1; }`;
  });
}

test.each(PAGES.filter((page) => scriptOf(page).length > 0))('the examples in %s work', (page) => {
  const command = `throwdown() { "${process.execPath}" "${CLI}" "$@"; }`;
  const script = ['set -o pipefail', command, ...scriptOf(page)].join('\n');
  const { status, stderr } = spawnSync('bash', ['-c', script], { cwd: home(), encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});

test('every link leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    tokensOf(page)
      .filter(({ href }) => href && !/^(#|https?:)/.test(href))
      .map(({ href }) => join(ROOT, dirname(page), href.split('#')[0])),
  );
  expect(targets.length).toBeGreaterThan(PAGES.length);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('the generated pages are up to date; `npm run manual` rewrites them', async () => {
  for (const { path, text } of generatedPages()) await expect(text).toMatchFileSnapshot(path);
});
