import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '#domain/random.js';
import { examplesOf, pretrain } from '../../scripts/pretrain/fit.js';
import { readRecordings } from '../../scripts/pretrain/recordings.js';
import { builtIn } from '../domain/gestures/thinkers/games.js';
import { home } from '../support/command.js';
import { mean, scoresInReplay } from '../support/sparring/spar.js';

const rps = builtIn('rps');

test('pretrained weights know a shared habit from the first throws of a new match', () => {
  const random = seededRandom(1);
  const copyWhenBeaten = () => {
    const log = [{ computer: random.below(3), friend: random.below(3) }];
    while (log.length < 12) {
      const { computer, friend } = log.at(-1);
      const beaten = rps.matrix[computer][friend] > 0;
      log.push({ computer: random.below(3), friend: beaten ? computer : friend });
    }
    return log;
  };
  const [seen, unseen] = [100, 20].map((length) => Array.from({ length }, copyWhenBeaten));
  const fitted = pretrain(rps, examplesOf(rps, seen).flat());
  const blank = Object.fromEntries(Object.keys(fitted).map((name) => [name, [0, 0]]));
  const score = (start) => mean(unseen.flatMap((log) => scoresInReplay(log, rps, start).slice(2)));
  expect(score(fitted)).toBeGreaterThan(0.9);
  expect(score(blank)).toBeLessThan(0.7);
});

test('recordings are read with the person as the Friend, and a bad line is named', () => {
  expect(() => readRecordings(home())).toThrow(/Cannot read .*against-adaptive-bots/);
  writeFileSync(join(home(), 'against-adaptive-bots.txt'), 'rp ss\r\n');
  writeFileSync(join(home(), 'against-fixed-bots.txt'), 'r r\nrp s\n');
  expect(() => readRecordings(home())).toThrow('against-fixed-bots.txt, line 2');
  writeFileSync(join(home(), 'against-fixed-bots.txt'), 'r r\n');
  expect(readRecordings(home()).adaptive).toEqual([
    [
      { computer: 2, friend: 0 },
      { computer: 2, friend: 1 },
    ],
  ]);
});
