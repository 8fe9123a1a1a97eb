import { useMemo } from 'react';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { lengthInWords, tellDecidingThrow, tellVerdict } from '#domain/gestures/talker.js';
import { counted } from '#domain/words.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Face, PICTURE } from '#ui/components/pictures.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { FACES } from '#ui/drawing/faces.js';
import { tone } from '#ui/theme.js';
import { ThrowStrip } from '#features/play/components/strip.js';
import { slipsIn } from '#features/play/model/hindsight.js';
import type { Profile } from '#features/play/model/profile.js';
import { adviceAfter, hasWon, revealedHabit } from '#features/play/report/ending.js';
import { remarkOn } from '#features/play/report/remarks.js';
import { opponentIn } from '#features/play/report/words.js';
import { Headline } from './headline.js';

/** The borders and padding of a Panel. */
const PANEL_EDGES = 4;

/** The verdict beside the opponent's face, then what was learned, and the throws as evidence. */
export function EndingPage({ record, profile }: { record: MatchRecord; profile: Profile }) {
  const { width, height } = useShell().size;
  const { setup } = record;
  const advice = useMemo(() => adviceAfter(record, profile), [record, profile]);
  const slips = useMemo(() => (revealedHabit(record) ? slipsIn(record) : []), [record]);
  const hasFace = FACES.has(setup.computerId) && width >= 60 && height >= 20;
  return (
    <Panel title={`${opponentIn(setup)} · ${lengthInWords(setup.length, setup.game)}`} {...FILL}>
      <Row {...FILL} flexDirection="row-reverse" marginTop={height >= 30 ? 1 : 0}>
        {hasFace && (
          <Stack width={width >= 110 ? 2 * PICTURE.width + 2 : PICTURE.width + 4}>
            <Face of={setup.computerId} isCrestfallen={hasWon(record)} />
          </Stack>
        )}
        <Measured justifyContent="center">
          {(room) => (
            <Headline
              record={record}
              room={room}
              captions={[
                [tellVerdict(record), tone.strong],
                [tellDecidingThrow(record), tone.plain],
                [remarkOn(record), tone.accent],
              ]}
            />
          )}
        </Measured>
      </Row>
      {advice && (
        <Stack marginY={height >= 20 ? 1 : 0}>
          <Paragraph>
            {advice}
            {slips.length > 0 && ` It slipped ${timesInWords(slips.length)}, as marked.`}
          </Paragraph>
        </Stack>
      )}
      {height >= 16 && record.log.length > 0 && (
        <ThrowStrip
          record={record}
          marked={slips}
          bands={height >= 34 ? 3 : height >= 24 ? 2 : 1}
          width={width - PANEL_EDGES}
        />
      )}
    </Panel>
  );
}

const timesInWords = (count: number) => ['once', 'twice'].at(count - 1) ?? counted(count, 'time');
