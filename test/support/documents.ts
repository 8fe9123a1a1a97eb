import { SaxesParser } from 'saxes';
import { expect } from 'vitest';

/** What Markdown shows, provided that it found no markup at all. */
export function plainText(all) {
  const tokens = all.filter(({ raw }) => raw !== '<!-- -->');
  expect(tokens.filter(({ type }) => type !== 'text' && type !== 'escape')).toEqual([]);
  return tokens.map(({ text }) => text).join('');
}

export function readSvg(svg) {
  const [elements, texts] = [new Set(), []];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => elements.add(name));
  parser.on('text', (text) => text.trim() && texts.push(text));
  parser.write(svg).close();
  return { elements, texts };
}
