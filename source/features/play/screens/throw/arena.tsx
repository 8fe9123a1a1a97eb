import type { GestureGame } from '#domain/gestures/game.js';
import { winnerOfThrow } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { tellMatchPoint, tellStreak, tellThrow } from '#domain/gestures/talker.js';
import { grouped } from '#domain/words.js';
import { widthOf } from '#report/columns.js';
import { Illustration } from '#ui/components/illustration.js';
import { Centre, Measured, Row, Stack } from '#ui/components/layout.js';
import { Face, Lettering } from '#ui/components/pictures.js';
import { Rules } from '#ui/components/rules.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { tone } from '#ui/theme.js';
import { handsIn, sidesOf, toneOfWin } from '#features/play/components/sides.js';
import { Showdown } from '#features/play/components/throws.js';
import { hasCharacter } from '#features/play/report/remarks.js';

interface Props {
  readonly record: MatchRecord;
  /** While the count runs, how far it has come. */
  readonly beat: number | undefined;
  readonly aside?: string;
}

/** The score, and the last throw in pictures and words; before the first, the rules. */
export function Arena({ record, beat, aside }: Props) {
  const { setup, log } = record;
  const thrown = log.at(-1);
  const picture =
    beat === undefined ? (
      thrown && <Showdown setup={setup} thrown={thrown} />
    ) : (
      <Count game={setup.game} beat={beat} />
    );
  if (!picture) return <Greeting setup={setup} />;
  return (
    <>
      <Scores record={record} />
      {picture}
      <Commentary record={record} beat={beat} aside={aside} />
    </>
  );
}

export function Scores({ record }: { readonly record: MatchRecord }) {
  const { size } = useShell();
  const height = size.height >= 34 ? 5 : size.height >= 22 ? 3 : 1;
  return (
    <Row height={height}>
      {sidesOf(record.setup).map(({ side, name, tone: colour }) => (
        <Measured key={side}>
          {({ width }) => (
            <Centre flexDirection="row" columnGap={1}>
              <Row flexShrink={1}>
                <Line bold>{name}</Line>
              </Row>
              <Lettering
                text={grouped(record.setup.length.scores(record.score)[side])}
                tone={colour}
                room={{ width: width - widthOf(name) - 2, height }}
              />
            </Centre>
          )}
        </Measured>
      ))}
    </Row>
  );
}

/** The count goes through the game's own first gestures. */
const chantOf = ({ gestures }: GestureGame, beat: number) =>
  Array.from({ length: beat + 1 }, (_, at) => gestures[at % gestures.length]);

export function Count({ game, beat }: { game: GestureGame; beat: number }) {
  return (
    <Measured alignItems="center" justifyContent="center">
      {(room) => (
        <Lettering
          text={chantOf(game, beat)[beat]}
          tone={tone.accent}
          room={{ ...room, height: Math.min(3, room.height) }}
        />
      )}
    </Measured>
  );
}

/** It keeps room for its words to wrap, so that the pictures never jump. */
export function Commentary({ record, beat, aside }: Props) {
  const { setup, log } = record;
  const thrown = beat === undefined ? log.at(-1) : undefined;
  const winner = thrown && winnerOfThrow(setup.game, thrown);
  const calls = [thrown && tellStreak(record), tellMatchPoint(record), thrown && aside].filter(
    Boolean,
  );
  const waiting =
    beat === undefined
      ? 'Both throws are shown together.'
      : `${chantOf(setup.game, beat).join(', ')}…`;
  return (
    <Stack
      minHeight={useShell().size.height >= 22 && !handsIn(setup) ? 3 : 2}
      alignItems="center"
      justifyContent="center"
    >
      <Paragraph bold {...(winner !== undefined && toneOfWin(setup, winner))}>
        {thrown ? tellThrow(setup, thrown) : waiting}
      </Paragraph>
      {calls.length > 0 && <Paragraph {...tone.selected}>{calls.join(' ')}</Paragraph>}
    </Stack>
  );
}

function Greeting({ setup }: { readonly setup: Setup }) {
  const hasHabit = hasCharacter(setup) && setup.computerId !== 'learner';
  return (
    <>
      <Stack flexShrink={1} overflowY="hidden">
        <Rules game={setup.game} />
      </Stack>
      {hasHabit || setup.hasTwoPeople ? (
        <Illustration game={setup.game} />
      ) : (
        <Face of={setup.computerId} />
      )}
      <Stack alignItems="center">
        {hasHabit && <Paragraph>Find my habit. But I slip now and then.</Paragraph>}
        <Paragraph bold>
          {setup.hasTwoPeople ? 'Both throws are shown together.' : 'I have chosen. Your throw!'}
        </Paragraph>
      </Stack>
    </>
  );
}
