import { winnerOfThrow } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { tellMatchPoint, tellStreak, tellThrow } from '#domain/gestures/talker.js';
import { grouped } from '#domain/words.js';
import { widthOf } from '#report/columns.js';
import { Illustration } from '#ui/components/illustration.js';
import { Centre, Measured, Row, Stack } from '#ui/components/layout.js';
import { Face, Lettering } from '#ui/components/pictures.js';
import { Rules } from '#ui/components/rules.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { sidesOf, toneOfWin } from '#features/play/components/sides.js';
import { Showdown } from '#features/play/components/throws.js';
import { LADDER, rungOf } from '#features/play/model/ladder.js';

/** The score, and the last throw in pictures and words; before the first, the rules. */
export function Arena({ record, aside }: { record: MatchRecord; aside?: string }) {
  const { height } = useShell().size;
  const { setup, log } = record;
  const thrown = log.at(-1);
  if (!thrown) return <Greeting record={record} />;

  const winner = winnerOfThrow(setup.game, thrown);
  const calls = [tellStreak(record), tellMatchPoint(record), aside].filter(Boolean);
  return (
    <>
      <Scores record={record} height={height >= 34 ? 5 : height >= 22 ? 3 : 1} />
      <Showdown setup={setup} thrown={thrown} />
      {/* Room for the words to wrap, so that the pictures never jump. */}
      <Stack minHeight={height >= 22 ? 3 : 2} alignItems="center" justifyContent="center">
        <Paragraph bold {...(winner === undefined ? tone.plain : toneOfWin(setup, winner))}>
          {tellThrow(setup, thrown)}
        </Paragraph>
        {calls.length > 0 && <Paragraph {...tone.selected}>{calls.join(' ')}</Paragraph>}
      </Stack>
    </>
  );
}

function Scores({ record, height }: { record: MatchRecord; height: number }) {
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

function Greeting({ record: { setup } }: { readonly record: MatchRecord }) {
  const rung = rungOf(setup);
  const isTall = useShell().size.height >= 30;
  return (
    <>
      <Stack flexShrink={1} overflowY="hidden">
        <Rules game={setup.game} showsKeys={!setup.hasTwoPeople} />
      </Stack>
      {setup.hasTwoPeople && isTall ? (
        <Illustration game={setup.game} />
      ) : (
        <Face of={setup.computerId} />
      )}
      <Stack alignItems="center">
        {rung !== undefined && <Paragraph {...tone.accent}>"{LADDER[rung].greeting}"</Paragraph>}
        <Paragraph bold>
          {setup.hasTwoPeople ? 'Both throws are shown together.' : 'I have chosen. Your throw!'}
        </Paragraph>
      </Stack>
    </>
  );
}
