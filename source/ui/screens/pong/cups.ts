import type { Team } from '../../../domain/pong/game.js';
import { pad } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { bar } from '../../drawing/pixels.js';
import { theme, type Paint } from '../../theme.js';

export const TEAM_PAINT: Record<Team, Paint> = { 1: theme.team1, 2: theme.team2 };

/** From the finest to the plainest: a standing cup, and where one stood. */
const STYLES = [
  { cup: ['▜███▛', ' ███ ', ''], gone: ['     ', '  ·  ', ''] },
  { cup: ['▜███▛', ' ▀▀▀ '], gone: ['  ·  ', '     '] },
  { cup: ['▜█▛'], gone: [' · '] },
  { cup: ['●'], gone: ['·'] },
];

/** "●●●··" */
export function cupRow(team: Team, left: number, cups: number): string {
  return TEAM_PAINT[team]('●'.repeat(left)) + theme.quiet('·'.repeat(cups - left));
}

/** The cups in a triangle, which empties from its tip; else in rows, or at worst as a bar. */
export function rack(team: Team, left: number, cups: number, { width, height }: Size): string[] {
  const longest = Math.ceil((Math.sqrt(8 * cups + 1) - 1) / 2);
  const style = STYLES.find(
    ({ cup }) => longest * (cup[0].length + 1) <= width && longest * cup.length <= height,
  );
  const lines: string[] = [];
  if (style) {
    for (let first = 0, count = longest; first < cups; first += count--) {
      const places = Array.from({ length: Math.min(count, cups - first) }, (_, at) => first + at);
      const draw = (place: number, row: number) =>
        place < left ? TEAM_PAINT[team](style.cup[row]) : theme.quiet(style.gone[row]);
      lines.push(...style.cup.map((_, row) => places.map((place) => draw(place, row)).join(' ')));
    }
    return lines;
  }
  const perRow = Math.max(10, Math.ceil(cups / Math.max(1, height) / 5) * 5);
  if (perRow >= width) return [pad(bar(left / cups, width - 4, TEAM_PAINT[team]), width - 4)];
  for (let first = 0; first < cups; first += perRow) {
    const count = Math.min(perRow, cups - first);
    const standing = Math.max(0, Math.min(count, left - first));
    lines.push(cupRow(team, standing, count) + ' '.repeat(perRow - count));
  }
  return lines;
}
