import { expect, test } from 'vitest';
import {
  counted,
  grouped,
  jsonText,
  likelyMeant,
  listed,
  listedUpTo,
  printable,
  quoted,
} from '#domain/words.js';
import { parseRules } from '#index.js';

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
  expect([2, 4].map((most) => listedUpTo(most, [...'abcd']))).toEqual([
    'a, b and 2 more',
    'a, b, c and d',
  ]);
});

test('quoted text cannot steer a terminal', () => {
  expect(quoted('\x1b[2Jrock\n')).toBe('"\\u001b[2Jrock\\u000a"');
});

test('only a near miss gets a suggestion', () => {
  expect(likelyMeant('Ninjas', ['bear', 'ninja'])).toBe('ninja');
  expect(likelyMeant('wizard', ['bear', 'ninja'])).toBeUndefined();
});

const INVISIBLE = [
  ['a no-break space', '1:A\u00a02:X', '1:A\\u00a02:X'],
  ['a zero-width space', 'a\u200bb', 'a\\u200bb'],
  ['a byte-order mark and a soft hyphen', '\ufeffa\u00ad', '\\ufeffa\\u00ad'],
  ['a control that JSON allows raw', '\u009b2J\u007f', '\\u009b2J\\u007f'],
  ['a joiner that joins nothing', '1:A\u200d é\u200c', '1:A\\u200d é\\u200c'],
  ['a stray selector', '1\ufe0f:A', '1\\ufe0f:A'],
  ['a hidden tag', 'a\u{e0041}', 'a\\udb40\\udc41'],
  ['a blank letter', '\u3164', '\\u3164'],
];

test.each(INVISIBLE)('%s is spelt out, in text and in JSON', (_, text, shown) => {
  expect([printable(text), jsonText([text], 1)]).toEqual([shown, `[\n "${shown}"\n]`]);
  expect(JSON.parse(jsonText(text))).toBe(text);
});

test.each([
  ['a joined emoji', '👩🏽\u200d🚀'],
  ['a heart on fire', '❤\ufe0f\u200d🔥'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
  ['Persian', 'می\u200cبرد'],
  ['accents and spaces', 'e\u0301 狐'],
])('%s still shows', (_, text) => {
  expect([printable(text), jsonText(text)]).toEqual([text, `"${text}"`]);
});

test('a name may still hold a character that messages spell out', () => {
  const rules = { gestures: ['a\u200db', 'c'], beats: { c: ['a\u200db'] } };
  expect(parseRules(JSON.stringify(rules)).gestures).toEqual(rules.gestures);
});
