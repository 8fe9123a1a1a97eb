import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '#platform/terminal/key-decoder.js';

const spelt = (keys) =>
  keys.map(({ name, text }) => (name === 'text' ? text : `<${name}${text}>`)).join('');

function decode(...chunks) {
  const decoder = new KeyDecoder();
  const keys = [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.giveUp()];
  return spelt(keys);
}

/** Feeds each chunk `gap` milliseconds after the last, and gives up on time as the Terminal does. */
function decodeSlowly(gap, chunks) {
  const decoder = new KeyDecoder();
  const keys = chunks.flatMap((chunk, at) => [
    ...(decoder.deadline <= at * gap ? decoder.giveUp() : []),
    ...decoder.feed(chunk, at * gap),
  ]);
  return spelt([...keys, ...decoder.giveUp()]);
}

const WHOLE = [
  ['letters', 'rPк😀', 'rPк😀'],
  ['arrows in both modes', '\x1b[A\x1bOB\x1b[1;2C', '<up><down><right>'],
  ['Ctrl+Right and Alt+Left, which move by words', '\x1b[1;5C\x1b[1;3D', '<alt+f><alt+b>'],
  ['Home and End of every terminal', '\x1b[H\x1b[1~\x1bOF\x1b[8~', '<home><home><end><end>'],
  ['both Backspace codes', '\x7f\b', '<backspace><backspace>'],
  ['control keys', '\x03\r\t\0\x1f', '<ctrl+c><enter><tab>'],
  ['unknown sequences', '\x1b[57;5~\x1b[15~\x1bOP\x1b[[A\x1b[2$\x1b[I\x1b[?1;2c', ''],
  ['mouse reports', '\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M rp', ''],
  ["a terminal's replies", '\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\', ''],
  ['Option+Left and Option+Right on macOS', '\x1bb\x1bf', '<alt+b><alt+f>'],
  ['Alt and other letters', '\x1bd\x1bB\x1bк', '<alt+d><alt+b><alt+к>'],
  ['Alt+Backspace', '\x1b\x7f', '<alt+backspace>'],
  [
    'Esc and a key at once, as from tmux',
    '\x1b1\x1b?\x1b狐\x1b\r',
    '<escape>1<escape>?<escape>狐<escape><enter>',
  ],
  ['the keypad in application mode', '\x1bOp\x1bOw\x1bOy\x1bOm\x1bOM', '079-<enter>'],
  ['Shift+Tab, also on the Linux console', '\x1b[Z\x1b\t', '<shift+tab><shift+tab>'],
  ['a paste', '\x1b[200~rps\r\x1b[A\x1b[201~', '<pasterps\r\x1b[A>'],
  ['Esc just before an arrow', '\x1b\x1b[B', '<escape><down>'],
];

test.each(WHOLE)('%s', (_, input, keys) => expect(decode(input)).toBe(keys));

test('the keys are the same however the input is cut up', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...WHOLE)),
      fc.integer({ min: 1, max: 9 }),
      (cases, size) => {
        const characters = [...cases.map(([, input]) => input).join('')];
        const chunks = [];
        while (characters.length > 0) chunks.push(characters.splice(0, size).join(''));
        expect(decode(...chunks)).toBe(cases.map(([, , keys]) => keys).join(''));
      },
    ),
  );
});

test('what never ends is given up: Esc is a key, and a fragment is nothing', () => {
  expect([decode('\x1b'), decode('\x1b[1;'), decode('\x1b[200~ab')]).toEqual([
    '<escape>',
    '',
    '<pasteab>',
  ]);
});

test('typing does not put off the end of a broken sequence, but a long paste may go on', () => {
  const deadlines = (start) => {
    const decoder = new KeyDecoder();
    return [start, 'r', 'r'].map((chunk, at) => decoder.feed(chunk, 50 * at) && decoder.deadline);
  };
  expect(deadlines('\x1bP')).toEqual([1000, 1000, 1000]);
  expect(deadlines('\x1b[200~')).toEqual([1000, 1050, 1100]);
});

test('Ctrl+C gets through a broken sequence', () => {
  expect(decode('\x1b[1;\x03') + decode('\x1b]52;\x03')).toBe('<ctrl+c><ctrl+c>');
});

test.each([
  ['an arrow cut after Esc, twice', 60, ['\x1b', '[A', '\x1b', '[A'], '<escape><escape>'],
  ['an arrow in application mode', 60, ['\x1b', 'OAr'], '<escape>r'],
  ['a sequence that comes a byte at a time', 100, [...'\x1b[1;5Ar'], '<escape>r'],
  ['an arrow cut after its bracket', 500, ['\x1b[', 'A'], '<up>'],
  ['a paste cut after Esc', 60, ['\x1b', '[200~rps\x1b[201~'], '<escape>'],
  ['Esc and then a letter', 60, ['\x1b', 'r', '[', 'A'], '<escape>r[A'],
  ['Esc and then a capital O', 60, ['\x1b', 'O', 'g'], '<escape>Og'],
  ['Alt and a capital that may start a sequence', 2000, ['\x1bP', '\x1bO'], '<alt+p><alt+o>'],
  ['a bracket typed long after Esc', 2000, ['\x1b', '[A'], '<escape>[A'],
])('on a slow link, %s', (_, gap, chunks, keys) => expect(decodeSlowly(gap, chunks)).toBe(keys));
