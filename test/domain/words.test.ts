import { expect, test } from 'vitest';
import { counted, grouped, likelyMeant, listed, quoted } from '../../source/domain/words.js';

test('numbers of any size are grouped in threes', () => {
  expect([999, 1000, 69184687361318393038n].map(grouped)).toEqual([
    '999',
    '1,000',
    '69,184,687,361,318,393,038',
  ]);
});

test('counts and lists read as English', () => {
  expect([counted(1n, 'cup'), counted(0, 'cup')]).toEqual(['1 cup', '0 cups']);
  expect([listed(['a']), listed(['a', 'b', 'c'], 'or')]).toEqual(['a', 'a, b or c']);
});

test('quoted text cannot steer a terminal', () => {
  expect(quoted('\x1b[2Jrock\n')).toBe('"\\u001b[2Jrock\\u000a"');
});

test('only a near miss gets a suggestion', () => {
  expect(likelyMeant('Ninjas', ['bear', 'ninja'])).toBe('ninja');
  expect(likelyMeant('wizard', ['bear', 'ninja'])).toBeUndefined();
});
