import { Text } from 'ink';
import type { Team } from '#domain/pong/game.js';
import type { Size } from '#platform/terminal/painter.js';
import { Measured, Row } from '#ui/components/layout.js';
import { Bar, Lines } from '#ui/components/text.js';
import { theme, tone } from '#ui/theme.js';

export const TEAMS = [1, 2] as const;

/** The name of a team's colour, in `tone` and in `theme`. */
export const colourOf = (team: Team) => `team${team}` as const;

/** From the largest to the smallest: a cup, and the space that it leaves. */
const STYLES = [
  {
    cup: ['▜█████████▛', ' █████████ ', ' ▜███████▛ ', '  ███████  ', '  ▀█████▀  ', ''],
    gone: ['           ', '           ', '     ·     ', '           ', '           ', ''],
  },
  { cup: ['▜█████▛', ' █████ ', ' ▀███▀ ', ''], gone: ['       ', '   ·   ', '       ', ''] },
  { cup: ['▜███▛', ' ███ ', ''], gone: ['     ', '  ·  ', ''] },
  { cup: ['▜███▛', ' ▀▀▀ '], gone: ['  ·  ', '     '] },
  { cup: ['▜█▛'], gone: [' · '] },
  { cup: ['●'], gone: ['·'] },
];

/** Keeps the two racks apart. */
const MARGIN = 4;

interface Cups {
  readonly team: Team;
  readonly left: number;
  readonly cups: number;
}

/** "●●●··" */
export function CupRow({ team, left, cups }: Cups) {
  return (
    <Text {...tone[colourOf(team)]}>
      {'●'.repeat(left)}
      <Text {...tone.quiet}>{'·'.repeat(cups - left)}</Text>
    </Text>
  );
}

/** A team's cups in the room that is left: in a triangle, else in rows, or at worst as a bar. */
export function Rack(cups: Cups) {
  return (
    <Measured alignItems="center" justifyContent="center" width="100%">
      {(room) => {
        const picture = triangle(cups, room);
        if (picture) return <Lines {...picture} />;
        return cups.cups <= (room.width - 2) * room.height ? (
          <Row width={Math.min(cups.cups, room.width - 2)}>
            <CupRow {...cups} />
          </Row>
        ) : (
          <Row width="80%">
            <Bar share={cups.left / cups.cups} tone={tone[colourOf(cups.team)]} />
          </Row>
        );
      }}
    </Measured>
  );
}

/** The cups are removed from its tip first. */
function triangle({ team, left, cups }: Cups, { width, height }: Size) {
  const longest = Math.ceil((Math.sqrt(8 * cups + 1) - 1) / 2);
  const rows: number[][] = [];
  for (let first = 0, count = longest; first < cups; first += count--) {
    rows.push(Array.from({ length: Math.min(count, cups - first) }, (_, at) => first + at));
  }
  const style = STYLES.find(
    ({ cup }) =>
      longest * (cup[0].length + 1) <= width - MARGIN && rows.length * cup.length <= height,
  );
  if (!style) return undefined;
  const pitch = style.cup[0].length + 1;
  const draw = (index: number, row: number) =>
    index < left ? theme[colourOf(team)](style.cup[row]) : theme.quiet(style.gone[row]);
  const lines = rows.flatMap((indexes) => {
    const indent = ' '.repeat(((longest - indexes.length) * pitch) / 2);
    return style.cup.map((_, row) => indent + indexes.map((at) => draw(at, row)).join(' '));
  });
  return { lines, width: longest * pitch - 1 };
}
