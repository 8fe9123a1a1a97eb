import { expect, test } from 'vitest';
import { decodeText } from '#domain/encoding.js';

const TEXT = 'chasseur rusé – “bear” €';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 without one', utf16(TEXT)],
  ['big-endian UTF-16 with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['big-endian UTF-16 without one', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('chasseur rus\xe9 \x96 \x93bear\x94 \x80', 'latin1')],
])('%s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));
