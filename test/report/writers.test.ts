import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { asCsv } from '#report/csv.js';
import { asMarkdown } from '#report/markdown.js';
import { columns, facts, heading, list, note, table, verbatim } from '#report/model.js';
import { asText } from '#report/text.js';
import { writeReport } from '#report/write.js';
import { plainText, readSvg } from '../support/documents.js';

const REPORT = {
  title: 'Pets',
  subtitle: 'A survey',
  width: 24,
  sections: [
    'Most people who answered keep a cat.',
    false,
    [list([]), ''],
    [
      heading('Counts'),
      table(
        [
          ['Pet', 'Net'],
          ['猫', '-3'],
          ['dog', '12'],
        ],
        { align: ['left', 'right'] },
      ),
    ],
    list(['one', { marker: '2.', sentences: ['Two.', 'And a longer sentence.'] }]),
    [
      facts([
        { label: 'At', value: '19:45' },
        { label: 'Cats', value: '7', aside: '70%' },
      ]),
      verbatim(['*raw*']),
    ],
  ],
};

test('plain text wraps prose, lines up columns and leaves out what is empty', () => {
  expect(asText(REPORT).join('\n')).toBe(`Pets
A survey

Most people who answered
keep a cat.

Counts
Pet  Net
猫    -3
dog   12

  one
  2. Two.
     And a longer
     sentence.

At    19:45
Cats      7  70%
  | *raw*`);
});

test('Markdown has the same blocks, and leaves figures and times unescaped', () => {
  const text = asMarkdown(REPORT).join('\n');
  const types = marked.lexer(text).map(({ type }) => type);
  expect(types.filter((type) => type !== 'space').slice(0, 6)).toEqual([
    'heading',
    'paragraph',
    'paragraph',
    'heading',
    'table',
    'list',
  ]);
  expect(text).toContain('### Counts\n\n| Pet | Net |\n| --- | --: |\n| 猫  |  -3 |');
  expect(text).toContain('- At: 19:45\n- Cats: 7 (70%)');
});

test('a table that splits repeats its first column', () => {
  const wide = table(
    [
      ['', 'aaaa', 'bbbb', 'cccc'],
      ['x', '1', '2', '3'],
    ],
    { splits: true },
  );
  expect(asText({ sections: [wide], width: 14 })).toEqual([
    '   aaaa  bbbb',
    'x  1     2',
    '',
    '   cccc',
    'x  3',
  ]);
});

describe("somebody's text stays text in every kind of block", () => {
  const TEXT = '<b>*x*</b> | \x1b[2J';
  const SHOWN = String.raw`<b>*x*</b> | \u001b[2J`;
  const [fact, grid] = [
    { label: TEXT, value: TEXT },
    [
      [TEXT, TEXT],
      [TEXT, TEXT],
    ],
  ];
  const blocks = {
    paragraph: TEXT,
    heading: heading(TEXT),
    note: note(TEXT),
    list: list([TEXT]),
    table: table(grid),
    columns: columns(grid),
    facts: facts([fact]),
    verbatim: verbatim([TEXT]),
    scores: { kind: 'scores', sides: [TEXT, TEXT], grid, caption: TEXT, facts: [fact] },
  };

  test.each(Object.entries(blocks))('%s', (_, block) => {
    const written = (format, report = { sections: [block] }) =>
      writeReport(report, format).join('\n');
    for (const format of ['text', 'markdown', 'svg']) {
      expect(written(format, { title: TEXT, subtitle: TEXT, sections: [block] })).not.toContain(
        '\x1b',
      );
    }
    expect(written('text')).toContain(SHOWN);
    expect(marked.parse(written('markdown'))).toContain(
      String.raw`&lt;b&gt;*x*&lt;/b&gt; | \u001b[2J`,
    );
    expect(readSvg(written('svg')).texts.join()).toContain(SHOWN);
  });
});

test('CSV fills short rows, and keeps a formula as text', () => {
  expect(parse(asCsv([['a', 'b'], ['=1+1'], [-3, 'x,"y"']]).join('\n'))).toEqual([
    ['a', 'b'],
    ["'=1+1", ''],
    ['-3', 'x,"y"'],
  ]);
});

const escapeMarkdown = (text) => asMarkdown({ sections: [text] }).join('\n');

test('an address is broken by a comment, since GitHub would link it despite an escape', () => {
  expect(escapeMarkdown('bob@example.com @ 5')).toBe('bob\\@<!-- -->example.com \\@ 5');
});

test('escaped text is never Markdown', () => {
  const pieces = fc.constantFrom(
    ...'*_`[]()<>&#|\\!~-+=.:@1a ',
    'www.a.org',
    'http://a.org',
    '&amp;',
  );
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      const text = `${parts.join('').replace(/ +/g, ' ').trimStart()}z`;
      const [block, ...others] = marked.lexer(escapeMarkdown(text));
      expect([block.type, others, plainText(block.tokens)]).toEqual(['paragraph', [], text]);
    }),
    { numRuns: 500 },
  );
});
