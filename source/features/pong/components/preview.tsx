import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import { FILL, Measured, Row, Stack } from '#ui/components/layout.js';
import { Line, Lines, Paragraph } from '#ui/components/text.js';
import { theme, tone, toneFor } from '#ui/theme.js';

/** More than any window shows. */
const MOST_GAMES = 30;

export function PlayList({ game }: { readonly game: PongGame }) {
  const codeWidth = widest(game.plays.map(({ code }) => code));
  return (
    <Stack marginBottom={1}>
      {game.plays.map(({ code, opponentLoses, throwerLoses, says }) => (
        <Row key={code} columnGap={1}>
          <Line {...tone.accent}>{pad(code, codeWidth)}</Line>
          <Line {...toneFor(opponentLoses - throwerLoses)}>
            {opponentLoses > 0 ? `+${opponentLoses}` : `-${throwerLoses}`}
          </Line>
          <Stack {...FILL}>
            <Paragraph>{says}</Paragraph>
          </Stack>
        </Row>
      ))}
      <Paragraph {...tone.quiet}>+ takes their cups, - costs your own</Paragraph>
    </Stack>
  );
}

export function FirstGames({ game, cups }: { game: PongGame; cups: number }) {
  const lines = new Catalogue(game, cups).slice(0n, MOST_GAMES).map(writeGame);
  return (
    <Measured>
      {({ width, height }) => (
        <Lines lines={shortenedApart(lines.slice(0, height), width).map(theme.quiet)} />
      )}
    </Measured>
  );
}

/** The plays, and the start of the list of games. */
export function PongPreview({ game, cups }: { game: PongGame; cups: number }) {
  return (
    <>
      <PlayList game={game} />
      <FirstGames game={game} cups={cups} />
    </>
  );
}
