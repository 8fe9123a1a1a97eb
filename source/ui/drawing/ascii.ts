/** For each ASCII character, the shapes that it stands in for. Every one is a cell wide. */
const STAND_INS = {
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼✓',
  '-': '─',
  '=': '━',
  '|': '│▏',
  '#': '█▆',
  '"': '▀',
  o: '▄',
  O: '●',
  '\\': '▜',
  '/': '▛',
  '>': '❯›→',
  '<': '‹←',
  '^': '↑▲',
  v: '↓▼',
  x: '✗',
  '.': '·',
  '~': '±…',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, shapes]) =>
    Array.from(shapes, (shape) => [shape, ascii]),
  ),
);

/** A frame with our own shapes in ASCII. People's names for things stay as they wrote them. */
export function inAscii(frame: string): string {
  return frame.replace(/[\u0080-\uffff]/g, (shape) => ASCII.get(shape) ?? shape);
}
