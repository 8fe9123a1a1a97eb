import { theme, type Paint } from '../theme.js';

/** Draws square pixels, two to a cell. Where they differ in colour, the upper one decides. */
export function halfBlocks(
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => Paint | undefined,
): string[] {
  return Array.from({ length: Math.ceil(height / 2) }, (_, row) => {
    const runs: { paint: Paint; cells: string }[] = [{ paint: theme.plain, cells: '' }];
    for (let x = 0; x < width; x++) {
      const upper = pixelAt(x, 2 * row);
      const lower = 2 * row + 1 < height ? pixelAt(x, 2 * row + 1) : undefined;
      const cell = ' ▀▄█'[(upper ? 1 : 0) + (lower ? 2 : 0)];
      const run = runs[runs.length - 1];
      const paint = upper ?? lower ?? run.paint;
      if (paint === run.paint) run.cells += cell;
      else runs.push({ paint, cells: cell });
    }
    return runs.map(({ paint, cells }) => paint(cells)).join('');
  });
}
