import { decidingThrow } from '#domain/gestures/highlights.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { wrap } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { FILL, Row, Stack } from '#ui/components/layout.js';
import { Lettering, PICTURE } from '#ui/components/pictures.js';
import { Line } from '#ui/components/text.js';
import { tone, type Tone } from '#ui/theme.js';
import { toneOfWin } from '#features/play/components/sides.js';
import { Showdown } from '#features/play/components/throws.js';
import { headlineOf } from '#features/play/report/ending.js';

const LETTERS = { small: 3, large: 5 };

interface Props {
  readonly record: MatchRecord;
  readonly room: Size;
  /** Lines beneath the large letters. */
  readonly captions?: readonly (readonly [text: string | undefined, tone: Tone])[];
}

/** Who won in large letters, and if there is room the deciding throw in pictures. */
export function Headline({ record, room, captions = [] }: Props) {
  const { setup, score, forfeit } = record;
  const winner = forfeit ? undefined : setup.length.winnerOf(score);
  const thrown = decidingThrow(record);
  const lines = captions.flatMap(([text, colour]) =>
    text ? wrap(text, room.width - 2).map((line) => ({ line, colour })) : [],
  );

  const spare = room.height - lines.length;
  const hasPictures = thrown !== undefined && spare > LETTERS.small + PICTURE.height + 1;
  const forLetters = spare - (hasPictures ? PICTURE.height + 1 : 0);
  const height = forLetters > LETTERS.large ? LETTERS.large : Math.min(LETTERS.small, forLetters);
  return (
    <Stack width="100%" alignItems="center" height={hasPictures ? room.height : undefined}>
      {forLetters > 0 && (
        <Row marginBottom={forLetters > height && (hasPictures || lines.length > 0) ? 1 : 0}>
          <Lettering
            text={headlineOf(record)}
            tone={winner === undefined ? tone.accent : toneOfWin(setup, winner)}
            room={{ width: room.width - 2, height }}
          />
        </Row>
      )}
      {lines.map(({ line, colour }, at) => (
        <Line key={at} {...colour}>
          {line}
        </Line>
      ))}
      {hasPictures && (
        <Stack {...FILL} width="100%">
          <Showdown setup={setup} thrown={thrown} />
        </Stack>
      )}
    </Stack>
  );
}
