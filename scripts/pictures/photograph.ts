// Turns what a headless terminal shows into pixels.
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';

const CELL = { width: 10, height: 20 };
const MARGIN = 16;
const FONTS = ['DejaVuSansMono.ttf', 'DejaVuSansMono-Bold.ttf', 'DejaVuSans.ttf'].map((font) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${font}`),
);

// Each palette is black, red, green, yellow, blue, magenta, cyan, white and grey.
export const DARK = {
  paper: '#16181d',
  ink: '#dde1e8',
  palette: '#16181d #f0666e #7fcf7a #f0c463 #5aa5f5 #c981e0 #52c7d8 #dde1e8 #7f8794'.split(' '),
};
export const LIGHT = {
  paper: '#ffffff',
  ink: '#1f2328',
  palette: '#1f2328 #cf222e #1a7f37 #bf8700 #0969da #8250df #1b7c83 #6e7781 #6e7781'.split(' '),
};

/** Terminals draw blocks as shapes that fill the cell, and so do we: x, y, width and height. */
const BLOCKS = {
  '█': [[0, 0, 1, 1]],
  '▀': [[0, 0, 1, 0.5]],
  '▄': [[0, 0.5, 1, 0.5]],
  '▆': [[0, 0.25, 1, 0.75]],
  '▜': [
    [0, 0, 1, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
  '▛': [
    [0, 0, 1, 0.5],
    [0, 0.5, 0.5, 0.5],
  ],
  '━': [[0, 0.45, 1, 0.15]],
};

/** Rules are paths from the cell's top left, so that they join up. */
const [NORTH, SOUTH, WEST, EAST] = ['M5.5 0v11', 'M5.5 10v10', 'M0 10.5h6', 'M5 10.5h5'];
const RULES = {
  '─': WEST + EAST,
  '│': NORTH + SOUTH,
  '┌': SOUTH + EAST,
  '┐': SOUTH + WEST,
  '└': NORTH + EAST,
  '┘': NORTH + WEST,
  '├': NORTH + SOUTH + EAST,
  '┤': NORTH + SOUTH + WEST,
  '┬': WEST + EAST + SOUTH,
  '┴': WEST + EAST + NORTH,
  '┼': NORTH + SOUTH + WEST + EAST,
  '╭': 'M10 10.5q-4.5 0-4.5 4.5v5',
  '╮': 'M0 10.5h1q4.5 0 4.5 4.5v5',
  '╰': 'M10 10.5q-4.5 0-4.5-4.5v-6',
  '╯': 'M0 10.5h1q4.5 0 4.5-4.5v-6',
};

/** Where each braille dot is in the cell, in the order of their bits. */
const BRAILLE = ['00', '01', '02', '10', '11', '12', '03', '13'].map(([column, row]) => [
  2.5 + 5 * column,
  2.5 + 5 * row,
]);

function drawCell(cell, left, top, colours) {
  const character = cell.getChars();
  const colour = cell.isFgDefault() ? colours.ink : colours.palette[cell.getFgColor()];
  const paint = `fill="${cell.isInverse() ? colours.paper : colour}" opacity="${cell.isDim() ? 0.55 : 1}"`;
  const block = ([x, y, width, height], look = paint) =>
    `<rect x="${left + x * CELL.width}" y="${top + y * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" ${look}/>`;
  const behind = cell.isInverse() ? block([0, 0, 1, 1], `fill="${colour}"`) : '';
  if (character.trim() === '') return behind;
  if (BLOCKS[character]) return BLOCKS[character].map((shape) => block(shape)).join('');
  if (RULES[character]) {
    const look = `fill="none" ${paint.replace('fill', 'stroke')}`;
    return `<path transform="translate(${left} ${top})" d="${RULES[character]}" ${look}/>`;
  }
  if (/[\u2800-\u28ff]/.test(character)) {
    return BRAILLE.filter((_, bit) => (character.charCodeAt(0) >> bit) & 1)
      .map(([x, y]) => `<circle cx="${left + x}" cy="${top + y}" r="1.7" ${paint}/>`)
      .join('');
  }
  const weight = cell.isBold() ? 'bold' : 'normal';
  return `${behind}<text x="${left}" y="${top + 15.7}" font-weight="${weight}" ${paint}>&#${character.codePointAt(0)};</text>`;
}

export function render(svg) {
  const font = { fontFiles: FONTS, loadSystemFonts: false, defaultFontFamily: 'DejaVu Sans Mono' };
  return new Resvg(svg, { font }).render();
}

export function photograph(terminal, colours = DARK) {
  const { cols, rows, buffer } = terminal;
  const shapes = [];
  for (let y = 0; y < rows; y++) {
    const line = buffer.active.getLine(buffer.active.baseY + y);
    for (let x = 0; x < cols; x++) {
      shapes.push(
        drawCell(line.getCell(x), MARGIN + x * CELL.width, MARGIN + y * CELL.height, colours),
      );
    }
  }
  const [width, height] = [cols * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  return render(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans Mono" font-size="16.6">` +
      `<rect width="100%" height="100%" fill="${colours.paper}"/>${shapes.join('')}</svg>`,
  );
}
