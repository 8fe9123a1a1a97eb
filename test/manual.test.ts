import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { FEATURES } from '../eslint.config.js';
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

/** The links between our own files, each with the file that it leads to and its anchor, if any. */
const LINKS = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter(({ href }) => href && !/^https?:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { page, target: path ? join(dirname(page), path) : page, anchor };
    }),
);

/** The anchors that GitHub gives a page's headings. A repeated one is numbered from 1. */
function anchorsOf(page) {
  const slugs = tokensOf(page)
    .filter(({ type }) => type === 'heading')
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, at) => {
    const repeats = slugs.slice(0, at).filter((earlier) => earlier === slug).length;
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  });
}

test('every link leads to a file', () => {
  expect(LINKS.length).toBeGreaterThan(PAGES.length);
  expect(LINKS.filter(({ target }) => !existsSync(join(ROOT, target)))).toEqual([]);
});

test('every #anchor leads to a heading', () => {
  const anchored = LINKS.filter(({ anchor }) => anchor !== undefined);
  expect(anchored.length).toBeGreaterThan(0);
  expect(anchored.filter(({ target, anchor }) => !anchorsOf(target).includes(anchor))).toEqual([]);
});

test('the generated pages are up to date; `npm run manual` rewrites them', async () => {
  for (const { path, text } of await generatedPages()) await expect(text).toMatchFileSnapshot(path);
});

test('the architecture lists the features in the order that the linter enforces', () => {
  const { rows } = tokensOf('docs/architecture.md').find(
    ({ header }) => header?.[0].text === 'Feature',
  );
  expect(rows.map(([{ text }]) => text.replaceAll('`', ''))).toEqual(FEATURES);
});
