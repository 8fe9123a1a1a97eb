import { parse } from 'csv-parse/sync';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { fullTable } from '#domain/gestures/reporter.js';
import { twoPeople } from '#domain/gestures/setup.js';
import { widthOf } from '#report/columns.js';
import { formatSummary, summaryLines } from '#features/play/report/summary.js';
import { plainText, readSvg } from '../../support/documents.js';
import { everyPair, played, recordWith, withPoints, workedExample } from '../../support/matches.js';

test('the worked example as text', () => {
  expect(formatSummary(workedExample(), 'text')).toBe(`Rock, Paper, Scissors
Computer: equilibrium, seed 7

                       Friend
                  R     P     S     Tot
Computer    R     0   -15    19       4
            P    17     0   -13       4
            S   -15    21     0       6
          Tot     2     6     6  14/100

R rock, P paper, S scissors
Each cell is the Computer's wins (+) or losses (-) with that pair.

Rounds         100
Throws         148
Ties            48
Computer wins   57  57%
Friend wins     43  43%

A fair coin gives a gap at least this wide 19.3% of the time (p = 0.193).
`);
});

describe.each(['awkward-names.json', 'wide-names.json', 'rpskl'])('%s reads back', (name) => {
  const record = everyPair(name);
  const { gestures } = record.setup.game;
  const { cells, rowTotals } = fullTable(record);
  const rows = gestures.map((gesture, at) => [gesture, ...cells[at], rowTotals[at]]);
  const rowsAsText = rows.map((row) => row.map(String));

  test('from text, with straight columns', () => {
    const lines = formatSummary(record, 'text').split('\n');
    const table = lines.slice(4, 6 + gestures.length);
    expect(new Set(table.map(widthOf)).size).toBe(1);
    for (const gesture of gestures) expect(lines.join('\n')).toContain(gesture);
  });

  test('from Markdown', () => {
    const table = marked
      .lexer(formatSummary(record, 'markdown'))
      .find(({ type }) => type === 'table');
    const texts = (row) => row.map((cell) => plainText(cell.tokens));
    expect(texts(table.header).slice(1, -1)).toEqual(gestures);
    expect(table.rows.slice(0, -1).map(texts)).toEqual(rowsAsText);
  });

  test('from CSV, with numbers as numbers and no formula', () => {
    const cast = (value, { quoting }) => (!quoting && /^-?\d/.test(value) ? Number(value) : value);
    const sheet = parse(formatSummary(record, 'csv'), { cast });
    expect(sheet.flat().filter((cell) => typeof cell === 'string' && /^[=+@-]/.test(cell))).toEqual(
      [],
    );
    const shown = sheet.map(([label, ...numbers]) => [label.replace(/^'/, ''), ...numbers]);
    expect(shown.slice(1, 1 + gestures.length)).toEqual(rows);
  });

  test('from JSON', () => {
    const summary = JSON.parse(formatSummary(record, 'json'));
    expect(summary).toMatchObject({ gestures, table: cells, throws: summary.log.length });
    expect(summary.log.at(-1)).toEqual({ computer: gestures.at(-1), friend: gestures.at(-1) });
  });

  test('from SVG', () => {
    const { elements, texts } = readSvg(formatSummary(record, 'svg'));
    expect([...elements].sort()).toEqual(['rect', 'svg', 'text', 'title']);
    expect(texts.join('\n')).toContain(rowsAsText.flat().join('\n'));
  });

  test('from the transcript', () => {
    const transcript = formatSummary(record, 'transcript');
    expect(transcript.match(/^Round \d+: /gm)).toHaveLength(record.log.length);
    expect(transcript.endsWith(formatSummary(record, 'text'))).toBe(true);
  });
});

test.each(['text', 'markdown', 'csv', 'svg'])('a match without a throw has a %s form', (format) => {
  expect(formatSummary(recordWith('rps101', []), format)).toMatch(/^(?!.*(NaN|undefined)).*Tot/s);
});

test.each(['json', 'transcript'])('the %s of a long match comes a throw at a time', (format) => {
  const lines = [...summaryLines(recordWith('rps', [[5000, 5000, 5000]]), format)];
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(2000);
  expect(lines.join('\n').match(/^Round \d|"computer"/gm)).toHaveLength(15_000);
});

test.each([[[]], [[[1, 2]]]])('JSON is laid out as usual, with the throws %j', (counts) => {
  const json = formatSummary(recordWith('awkward-names.json', counts), 'json');
  expect(json).toBe(`${JSON.stringify(JSON.parse(json), null, 2)}\n`);
});

test('JSON keeps points apart from rounds', () => {
  const record = played('rs rs rp', { game: withPoints(3, 7, 1), length: { firstTo: 7 } });
  expect(JSON.parse(formatSummary(record, 'json'))).toMatchObject({
    computerWins: 2,
    friendWins: 1,
    computerPoints: 6,
    friendPoints: 7,
    net: -1,
    firstTo: 7,
  });
});

test('two people and points, as text', () => {
  const terms = {
    game: withPoints(3, 6, 6),
    length: { firstTo: 9 },
    players: twoPeople(['Al', 'Bo']),
  };
  expect(formatSummary(played('rs rp ss sp', terms), 'text')).toBe(`Rock, Paper, Scissors
Al against Bo, first to 9 points

                  Bo
            R     P     S   Tot
Al    R     0    -6     3    -3
      P     0     0     0     0
      S     0     6     0     6
    Tot     0     0     3   3/3

R rock, P paper, S scissors
Each cell is Al's points won (+) or lost (-) with that pair.

Rounds     3
Throws     4
Ties       1
Al wins    2  66.7%
Bo wins    1  33.3%
Al points  9    60%
Bo points  6    40%

A fair coin gives a gap at least this wide 100% of the time (p = 1).
`);
});

describe.each([
  ['=1+1', '<b>*x*</b> | "y"'],
  ['# 狐', '1. [a](b)'],
])('the names %s and %s stay text', (...names) => {
  const record = played('rs', { players: twoPeople(names), rounds: 1 });
  const wins = names.map((name) => `${name} wins`);

  test('in Markdown', () => {
    const blocks = marked.lexer(formatSummary(record, 'markdown'));
    const all = (type) => blocks.filter((block) => block.type === type);
    expect(
      all('paragraph')
        .slice(0, 2)
        .map(({ tokens }) => plainText(tokens)),
    ).toEqual([
      names.join(' against '),
      `Each cell is ${names[0]}'s wins (+) or losses (-) with that pair.`,
    ]);
    expect(plainText(all('table')[0].header[0].tokens)).toBe(names.join(' / '));
    const items = all('list')[0].items.map(({ tokens }) => plainText(tokens[0].tokens));
    expect(items.slice(3)).toEqual([`${wins[0]}: 1 (100%)`, `${wins[1]}: 0 (0%)`]);
  });

  test('in CSV, SVG and JSON', () => {
    const labels = parse(formatSummary(record, 'csv')).map(([label]) => label);
    expect(labels.filter((label) => label.startsWith('='))).toEqual([]);
    expect(labels.map((label) => label.replace(/^'/, ''))).toEqual(
      expect.arrayContaining([names.join(' / '), ...wins]),
    );
    expect(readSvg(formatSummary(record, 'svg')).texts).toEqual(
      expect.arrayContaining([...names, ...wins]),
    );
    expect(JSON.parse(formatSummary(record, 'json')).players).toEqual(names);
  });
});

test('a sprawling table is listed without its zeros, within 80 columns', () => {
  const counts = [Array(40).fill(1), [2]];
  const lines = formatSummary(recordWith('rps101', counts), 'text').split('\n');
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(80);
  expect(lines.join('\n')).toMatch(
    /^dynamite +39 {2}tornado 1, quicksand 1,[^]*^tornado +-2 {2}dynamite -2\nTot +37\/41 {2}dynamite -2, /m,
  );
});

test.each([
  [{ rounds: 9 }, '(you 3, me 6)'],
  [{ bestOf: 9 }, '(you 1, me 1)'],
])("a transcript's running score is in what decides the match: %j", (length, score) => {
  const record = played('pr sr', { game: withPoints(3, 6, 6), length });
  expect(formatSummary(record, 'transcript').split('\n')[1]).toContain(score);
});
