// The markup of every picture that we write.

export type Attributes = Record<string, string | number | undefined>;

export const rounded = (length: number): string => String(Number(length.toFixed(1)));

/** `content` is text, which is escaped, or a list of elements. */
export function element(name: string, attributes: Attributes, content?: string | string[]): string {
  const start = startTag(name, attributes);
  if (content === undefined) return `${start}/>`;
  return `${start}>${Array.isArray(content) ? content.join('') : escapeXml(content)}</${name}>`;
}

interface Canvas {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly background: string;
  /** What every shape inherits, such as the font. */
  readonly style: Attributes;
}

export function svgDocument(canvas: Canvas, shapes: readonly string[]): string[] {
  const { title, width, height, background, style } = canvas;
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  return [
    `${startTag('svg', { ...root, ...style, role: 'img' })}>`,
    element('title', {}, title),
    element('rect', { width, height, fill: background }),
    ...shapes,
    '</svg>',
  ];
}

function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`;
  });
  return `<${name}${written.join('')}`;
}

/** Characters that XML cannot hold become U+FFFD. */
function escapeXml(content: string): string {
  return content
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd');
}
