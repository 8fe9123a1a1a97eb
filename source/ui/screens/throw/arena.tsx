import { Text } from 'ink';
import type { Side, Throw } from '../../../domain/gestures/match.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { tellThrow } from '../../../domain/gestures/talker.js';
import { grouped } from '../../../domain/words.js';
import { Centre, FILL, Measured, Row, Stack } from '../../components/layout.js';
import { Picture, scaleIn, spriteOf } from '../../components/pictures.js';
import { Rules } from '../../components/rules.js';
import { Line, Paragraph } from '../../components/text.js';
import { tone, toneFor } from '../../theme.js';

/** From the side whose outcome it is. */
export const markFor = (outcome: number) => '✗=✓'[outcome + 1];

/** The last throw in pictures and words; before the first, the rules. */
export function Arena({ record }: { readonly record: MatchRecord }) {
  const { setup, log } = record;
  const thrown = log.at(-1);
  if (!thrown) {
    return (
      <Centre rowGap={1}>
        <Stack width="100%" flexShrink={1} overflowY="hidden">
          <Rules game={setup.game} />
        </Stack>
        <Line bold>I have chosen. Your throw!</Line>
      </Centre>
    );
  }
  const outcome = setup.game.matrix[thrown[1]][thrown[0]];
  return (
    <>
      <Row {...FILL}>
        <Corner record={record} thrown={thrown} side={1} />
        <Corner record={record} thrown={thrown} side={0} />
      </Row>
      {/* Room for the sentence to wrap, so that the pictures never jump. */}
      <Stack minHeight={2} alignItems="center">
        <Paragraph bold {...(outcome === 0 ? tone.plain : toneFor(outcome))}>
          {tellThrow(setup, thrown)}
        </Paragraph>
      </Stack>
    </>
  );
}

function Corner({ record, thrown, side }: { record: MatchRecord; thrown: Throw; side: Side }) {
  const { game } = record.setup;
  const name = game.gestures[thrown[side]];
  const sprite = spriteOf(name);
  const outcome = game.matrix[thrown[side]][thrown[1 - side]];
  return (
    <Centre>
      <Line bold>
        {side ? 'You' : 'Computer'} {grouped(record.score.wins[side])}
      </Line>
      <Measured width="100%" alignItems="center" justifyContent="center">
        {(room) =>
          sprite &&
          scaleIn(room) > 0 && <Picture sprite={sprite} scale={scaleIn(room)} mirrored={!side} />
        }
      </Measured>
      <Line>
        <Text {...toneFor(outcome)}>{markFor(outcome)}</Text> {name}
      </Line>
    </Centre>
  );
}
