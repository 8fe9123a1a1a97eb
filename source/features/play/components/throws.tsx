// Throws as the throw screen and the summary both show them.
import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import { otherSide, winnerOfThrow, type Throw } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { grouped } from '#domain/words.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Row, Stack } from '#ui/components/layout.js';
import { fitsInLettering, Lettering, Picture, scaleIn, spriteOf } from '#ui/components/pictures.js';
import { Line, Lines } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { paintOf, theme, tone, type Tone } from '#ui/theme.js';
import { sidesOf, toneOfWin, type ShownSide } from './sides.js';

/** Both gestures face to face, in the room that is left. */
export function Showdown({ setup, thrown }: { setup: Setup; thrown: Throw }) {
  const { game } = setup;
  const colour = toneOfWin(setup, winnerOfThrow(game, thrown));
  const corner = ({ side }: ShownSide, at: number) => (
    <Centre key={side}>
      <Measured width="100%" alignItems="center" justifyContent="center">
        {(room) => <Gesture game={game} gesture={thrown[side]} room={room} mirrored={at === 1} />}
      </Measured>
      <Line>
        <Mark outcome={game.matrix[thrown[side]][thrown[otherSide(side)]]} tone={colour} />{' '}
        {game.gestures[thrown[side]]}
      </Line>
    </Centre>
  );
  return <Row {...FILL}>{sidesOf(setup).map(corner)}</Row>;
}

const markFor = (outcome: number) => '✗=✓'[outcome + 1];

/** Only the winner's mark has a colour, so that green never marks the Computer's win. */
function Mark({ outcome, tone: winning }: { outcome: number; tone: Tone }) {
  return <Text {...(outcome > 0 ? winning : tone.quiet)}>{markFor(outcome)}</Text>;
}

interface GestureProps {
  readonly game: GestureGame;
  readonly gesture: number;
  readonly room: Size;
  readonly mirrored: boolean;
}

/** Its picture; or else its emoji and its name, or at least its initial, in large letters. */
function Gesture({ game, gesture, room, mirrored }: GestureProps) {
  const { ascii } = useShell();
  const name = game.gestures[gesture];
  const sprite = spriteOf(name);
  if (sprite && scaleIn(room) > 0) {
    return <Picture sprite={sprite} scale={scaleIn(room)} mirrored={mirrored} />;
  }
  if (ascii || room.height < 3) return <Line {...tone.selected}>{name.toUpperCase()}</Line>;

  const emoji = game.emoji?.[gesture];
  const rest = { width: room.width - 1, height: Math.min(8, room.height - (emoji ? 4 : 0)) };
  const letters = [name, name.slice(0, 1)].find((text) => fitsInLettering(text, rest));
  return (
    <Stack alignItems="center" rowGap={1}>
      {emoji && (
        <Row borderStyle="round" borderColor={tone.accent.color} paddingX={2}>
          <Text>{emoji}</Text>
        </Row>
      )}
      {(letters ?? !emoji) && <Lettering text={letters ?? name} tone={tone.accent} room={rest} />}
    </Stack>
  );
}

/** The latest throws in the room that is left, the newest first. */
export function RecentThrows({ record }: { readonly record: MatchRecord }) {
  return <Measured>{(room) => <Lines lines={recentThrows(record, room)} />}</Measured>;
}

/** They are numbered where names leave room for that, so no row is ever the same twice. */
function recentThrows({ setup, log }: MatchRecord, { width, height }: Size): string[] {
  const { game } = setup;
  const [left, right] = sidesOf(setup);
  const longest = Math.max(widest(game.gestures), 8);
  const digits = grouped(log.length).length;
  const numberWidth = 2 * longest + digits + 4 <= width ? digits + 1 : 0;
  const nameWidth = Math.min(longest + 2, (width - numberWidth - 2) >> 1);
  const gestures = shortenedApart(game.gestures, nameWidth);
  const row = (number: string, names: string[]) =>
    theme.quiet(numberWidth ? `${number.padStart(digits)} ` : '') +
    names.map((name) => pad(name, nameWidth)).join(' ');

  const rows = log
    .slice(Math.max(0, log.length - height + 1))
    .reverse()
    .map((thrown, age) => {
      const names = [left, right].map(({ side }) => gestures[thrown[side]]);
      const outcome = game.matrix[thrown[left.side]][thrown[right.side]];
      const mark = setup.hasTwoPeople ? '›=‹'[outcome + 1] : markFor(outcome);
      const paint = paintOf(toneOfWin(setup, winnerOfThrow(game, thrown)));
      return row(grouped(log.length - age), names) + paint(mark);
    });
  // The second heading may run on above the marks.
  const headings = [nameWidth, nameWidth + 2].map(
    (room, at) => shortenedApart([left.name, right.name], room)[at],
  );
  return rows.length > 0 ? [theme.quiet(row('', headings)), ...rows] : [];
}
