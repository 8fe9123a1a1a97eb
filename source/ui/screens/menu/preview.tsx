import { Text } from 'ink';
import type { GestureGame } from '../../../domain/gestures/game.js';
import { Catalogue } from '../../../domain/pong/catalogue.js';
import type { PongGame } from '../../../domain/pong/game.js';
import { writeGame } from '../../../domain/pong/notation.js';
import { Gallery } from '../../components/pictures.js';
import { Rules } from '../../components/rules.js';
import { Columns, Line, Paragraph, Paragraphs } from '../../components/text.js';
import { tone } from '../../theme.js';
import type { Entry } from './entries.js';

const SAMPLE = { cups: 2, games: 22 };

export function Preview({ of: subject }: { readonly of: Entry['preview'] }) {
  if (!('kind' in subject)) return <Paragraphs texts={subject} />;
  return (
    <>
      {subject.description && <Paragraph gap={1}>{subject.description}</Paragraph>}
      {subject.kind === 'pong' ? <PongPreview game={subject} /> : <GesturePreview game={subject} />}
    </>
  );
}

function GesturePreview({ game }: { readonly game: GestureGame }) {
  return (
    <>
      <Rules game={game} />
      <Gallery gestures={game.gestures} />
    </>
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
      {samples.map((sample, at) => (
        <Line key={at} {...tone.quiet}>
          {writeGame(sample)}
        </Line>
      ))}
    </>
  );
}
