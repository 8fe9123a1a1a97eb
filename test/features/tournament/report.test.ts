import { parse } from 'csv-parse/sync';
import { marked } from 'marked';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { ForfeitError } from '#domain/gestures/forfeits.js';
import { playFixture } from '#features/tournament/model/match.js';
import { Results } from '#features/tournament/model/results.js';
import { fixturesOf } from '#features/tournament/model/schedule.js';
import { standingsOf } from '#features/tournament/model/standings.js';
import { formatTournament } from '#features/tournament/report/standings.js';
import { cycling, gameOf } from '../../support/bots.js';

/** Rock, paper, and any number of bots that crash. */
async function standingsFor(players, stderr = 'line 1\nline 2') {
  const tournament = {
    game: gameOf('rps'),
    players,
    opponents: 0,
    throws: 100,
    matches: 2,
    seed: 7,
  };
  const results = new Results(tournament);
  const crashing = {
    choose: () => Promise.reject(new ForfeitError('crashed', stderr)),
    observe() {},
  };
  for (const fixture of fixturesOf(tournament)) {
    const create = (side) => (fixture.pair[side] < 2 ? cycling(fixture.pair[side]) : crashing);
    results.add(await playFixture(tournament, fixture, create));
  }
  return standingsOf(results);
}

const NASTY = ['=SUM(1,"2")', '<b>|*x*|[a](b)', 'a\x1b[2J\nb'];

test('the text has the verdict, the standings, the mixes, the cross-table and the forfeits', async () => {
  expect(formatTournament(await standingsFor(['rock', 'paper', 'bad']), 'text'))
    .toMatchInlineSnapshot(`
      "Tournament: Rock, Paper, Scissors
      2 matches of 100 throws for each pair, seed 7.

      paper leads, by more than the noise.
      paper's mean is 200.0 above rock's (95% interval +194.8 to +205.2).
      Disqualified for 4 forfeits: bad.

      Place         Player    Mean    ±   Worst  Won  Drawn  Lost  Forfeits
      1st           paper   +100.0  0.0  +100.0    2      0     0         0
      2nd           rock    -100.0  0.0  -100.0    0      0     2         0
      disqualified  bad                            0      0     0         4

      Mean is net points a match, and ± its standard error. Worst is against the hardest opponent.
      Tied means within the noise of others. It shows the best place possible.

      Mixes (rock : paper : scissors)
        paper  plays about 0:1:0; best is 1:1:1
        rock   plays about 1:0:0; best is 1:1:1
        bad    has not finished a match

      Cross-table
      Each row's mean net points a match against each column.
              paper    rock  bad
      paper          +100.0
      rock   -100.0
      bad

      Forfeits
      A player with a forfeit is disqualified, and its matches count in nobody else's mean.

      At throw 1 against rock, bad crashed. The same happened in 3 other matches.
        | line 1
        | line 2
      "
    `);
});

test('a wide cross-table goes on beneath, and loses no column', async () => {
  const players = Array.from({ length: 14 }, (_, at) => `a-long-name-${at}.py`);
  const lines = formatTournament(await standingsFor(players), 'text').split('\n');
  const headings = lines
    .slice(lines.indexOf('Cross-table'))
    .filter((line) => /^ +a-long/.test(line));
  expect(headings.join(' ').trim().split(/ +/).sort()).toEqual(players.sort());
  expect(Math.max(...headings.map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test.each(['text', 'markdown', 'csv', 'json', 'svg'])(
  '%s cannot steer a terminal',
  async (format) => {
    expect(formatTournament(await standingsFor(NASTY, '\x1b[2J\x07'), format)).not.toMatch(
      /(?!\n)\p{Cc}/u,
    );
  },
);

test('names and stderr stay text in Markdown', async () => {
  const html = marked.parse(
    formatTournament(await standingsFor(NASTY, '```\n<b>x</b>'), 'markdown'),
  );
  expect(html).not.toMatch(/<(b|em|a)[ >]/);
  expect(html).toContain('<td>&lt;b&gt;|*x*|[a](b)</td>');
});

test('CSV has a row a player, with figures as numbers and no formula', async () => {
  const rows = parse(formatTournament(await standingsFor(NASTY), 'csv'), { columns: true });
  expect(rows[1]).toMatchObject({
    Player: `'${NASTY[0]}`,
    Mean: '-100',
    [`vs ${NASTY[1]}`]: '-100',
  });
  expect(rows[2]).toMatchObject({ Forfeits: '4', Mean: '' });
});

test('the SVG is well formed, and holds each name', async () => {
  const texts = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => texts.push(text));
  parser.write(formatTournament(await standingsFor(NASTY), 'svg')).close();
  expect(texts).toEqual(expect.arrayContaining([NASTY[0], NASTY[1], '+100.0']));
});
