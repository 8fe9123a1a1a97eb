import { Text } from 'ink';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import type { Size } from '#platform/terminal/painter.js';
import { Illustration } from '#ui/components/illustration.js';
import { Measured, Row } from '#ui/components/layout.js';
import { fitsInLettering, Lettering, Picture, PICTURE } from '#ui/components/pictures.js';
import { Columns, Line, Paragraph, Paragraphs } from '#ui/components/text.js';
import { FACES } from '#ui/drawing/faces.js';
import { tone } from '#ui/theme.js';
import type { MenuItem } from './items.js';

const SAMPLE = { cups: 2, games: 22 };

export function Preview({ label, preview, faces = [] }: MenuItem) {
  if ('kind' in preview) {
    return (
      <>
        {preview.description && <Paragraph gap={1}>{preview.description}</Paragraph>}
        {preview.kind === 'pong' ? <PongPreview game={preview} /> : <Illustration game={preview} />}
      </>
    );
  }
  return (
    <>
      <Paragraphs texts={preview} />
      <Measured alignItems="center" justifyContent="center">
        {(room) => <Emblem label={label} faces={faces} room={room} />}
      </Measured>
    </>
  );
}

/** As many of the faces as fit; or without any, the label in large letters. */
function Emblem({ label, faces, room }: { label: string; faces: readonly string[]; room: Size }) {
  const fitting =
    Math.floor(room.width / (PICTURE.width + 2)) * Math.floor(room.height / PICTURE.height);
  const sprites = faces.map((id) => FACES.get(id)).filter((face) => face !== undefined);
  if (sprites.length === 0) {
    const word = label.replace('…', '');
    return fitsInLettering(word, room) && <Lettering text={word} tone={tone.quiet} room={room} />;
  }
  return (
    <Row flexWrap="wrap" justifyContent="center" columnGap={2} rowGap={1}>
      {sprites.slice(0, fitting).map((sprite, at) => (
        <Picture key={at} sprite={sprite} />
      ))}
    </Row>
  );
}

function PongPreview({ game }: { readonly game: PongGame }) {
  const plays = game.plays.map(({ code, opponentLoses, throwerLoses, says }) => [
    <Text {...tone.accent}>{code}</Text>,
    says,
    opponentLoses > 0 ? (
      <Text {...tone.win}>+{opponentLoses}</Text>
    ) : (
      <Text {...tone.loss}>-{throwerLoses}</Text>
    ),
  ]);
  const samples = new Catalogue(game, SAMPLE.cups).slice(0n, SAMPLE.games);
  return (
    <>
      <Columns align="rlr" gap={1} rows={plays} />
      <Paragraph {...tone.quiet} gap={1}>
        + takes their cups, - costs your own
      </Paragraph>
      <Paragraph gap={1}>Browse every game, see the odds, or keep score at a real table.</Paragraph>
      {samples.map((sample, at) => (
        <Line key={at} {...tone.quiet}>
          {writeGame(sample)}
        </Line>
      ))}
    </>
  );
}
