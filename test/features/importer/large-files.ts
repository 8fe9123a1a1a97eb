// Files that grow with `size`, for the tests of large input and for bench/importer.bench.ts.
import { outcomeInCycle } from '#domain/gestures/cycle.js';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export const RPS = 'rock beats scissors\nscissors beats paper\npaper beats rock\n';
export const RPS_TABLE = `| | rock | paper | scissors |
|---|---|---|---|
| rock | tie | lose | win |
| paper | win | tie | lose |
| scissors | lose | win | tie |
`;

export const CHINESE = '石布剪刀火水木金土风雷电山川日月';
export const LATIN = 'bcdfghjklmnpqrtv';
export const CYRILLIC = 'абвгдежзиклмнопр';

/** Up to 256 names, in the letters of any alphabet of 16. */
export const namesIn = (alphabet, size) =>
  times(size, (at) =>
    [at, at >> 4, 7 * at, (5 * at) % 13, 3].map((n) => alphabet[n % 16]).join(''),
  );

const losers = (names, a) => names.filter((_, b) => outcomeInCycle('next', names.length, a, b) > 0);

/** The game in which each name beats the next half, in several formats. */
export const RINGS = {
  sentences: (names) =>
    names
      .flatMap((name, a) => losers(names, a).map((loser) => `${name} beats ${loser}`))
      .join('\n'),
  lists: (names) =>
    names.map((name, a) => `${name} beats ${losers(names, a).join(', ')}`).join('\n'),
  table: (names) =>
    [
      ['', ...names],
      ...names.map((name, a) => [
        name,
        ...names.map((_, b) => outcomeInCycle('next', names.length, a, b)),
      ]),
    ].join('\n'),
  map: (names) =>
    JSON.stringify(Object.fromEntries(names.map((name, a) => [name, losers(names, a)]))),
};

export const oneLine = (size) => times(size, (at) => `a beats g${at}`).join(', ');
export const manyTables = (size) => times(size, (at) => `## Game ${at}\n\n${RPS_TABLE}`).join('\n');
export const manyHeadings = (size) => times(size, (at) => `# Part ${at}\n\n`).join('') + RPS;
export const manyRows = (size) =>
  [',a,b', 'a,0,1', 'b,-1,0', ...times(size, (at) => `g${at},1,-1`)].join('\n');
export const longReadme = (size) =>
  `${'This is a long story about a program that people like to use.\n'.repeat(size)}\n${RPS}`;
export const longProgram = (size) =>
  `const ${times(size, (at) => `v${at} = [1]`).join(', ')};\n` +
  times(size, (at) => `t${at}.x = [1];\n`).join('') +
  'const beats = { rock: "scissors", scissors: "paper", paper: "rock" };';
