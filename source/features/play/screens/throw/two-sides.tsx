// Two people at one keyboard: each has a side, with a name, keys, and whether they are ready.
import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import { SIDES } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { widthOf } from '#report/columns.js';
import { FILL, Measured, Row, Stack } from '#ui/components/layout.js';
import { Lettering } from '#ui/components/pictures.js';
import { Rules } from '#ui/components/rules.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { tone, type Tone } from '#ui/theme.js';
import { sidesOf, type ShownSide } from '#features/play/components/sides.js';
import { Showdown } from '#features/play/components/throws.js';
import { scoresInWords } from '#features/play/report/words.js';
import type { Session } from '#features/play/session.js';
import { Commentary, Count, Scores } from './arena.js';

/** The keys of a larger game lie in rows of so many, as they do on the keyboard. */
const KEYS_IN_A_ROW = 3;
/** With the panel's edge beside it. */
const HAND_WIDTH = 36;

interface Props {
  readonly session: Session;
  readonly record: MatchRecord;
  readonly hands: readonly (readonly string[])[];
  readonly beat: number | undefined;
}

export function TwoSides({ session, record, hands, beat }: Props) {
  const { setup, log } = record;
  const thrown = log.at(-1);
  const isChoosing = SIDES.some((side) => session.hasThrown(side));
  const { height } = useShell().size;
  const isTall = height >= 20;
  return (
    <>
      {isTall && (thrown || beat !== undefined) && <Scores record={record} />}
      {isTall && !thrown && beat === undefined && (
        <Stack
          flexShrink={1}
          overflowY="hidden"
          flexBasis={Math.min(setup.game.gestures.length, height >> 2)}
        >
          <Rules game={setup.game} showsKeys={false} />
        </Stack>
      )}
      {beat !== undefined ? (
        <Count game={setup.game} beat={beat} />
      ) : thrown && !isChoosing ? (
        <Stack {...FILL} overflowY="hidden">
          <Showdown setup={setup} thrown={thrown} />
        </Stack>
      ) : (
        <Row {...FILL}>
          {sidesOf(setup).map((side) => (
            <Readiness key={side.side} {...side} isReady={session.hasThrown(side.side)} />
          ))}
        </Row>
      )}
      <Row marginY={height >= 30 ? 1 : 0} columnGap={2}>
        {sidesOf(setup).map((side) => (
          <Hand key={side.side} game={setup.game} keys={hands[side.side]} tone={side.tone} />
        ))}
      </Row>
      {(isTall || !isChoosing) && (
        <Commentary
          record={record}
          beat={beat}
          aside={isTall ? undefined : `${scoresInWords(record)}.`}
        />
      )}
    </>
  );
}

function Readiness({ name, tone: colour, isReady }: ShownSide & { readonly isReady: boolean }) {
  const [brief, full] = isReady
    ? [`✓ ${name}`, `✓ ${name} is ready`]
    : [name, `${name} is choosing`];
  return (
    <Measured alignItems="center" justifyContent="center" rowGap={1}>
      {(room) => (
        <>
          {room.height >= 5 && (
            <Lettering
              text={isReady ? 'READY' : '?'}
              tone={isReady ? colour : tone.quiet}
              room={{ ...room, height: 3 }}
            />
          )}
          <Paragraph {...(isReady ? { ...colour, bold: true } : tone.quiet)}>
            {widthOf(full) < room.width ? full : brief}
          </Paragraph>
        </>
      )}
    </Measured>
  );
}

function Hand({
  game,
  keys,
  tone: colour,
}: {
  game: GestureGame;
  keys: readonly string[];
  tone: Tone;
}) {
  const { size } = useShell();
  const isBlock = keys.length > KEYS_IN_A_ROW && size.width >= 2 * HAND_WIDTH;
  const width = isBlock ? `${Math.floor(100 / KEYS_IN_A_ROW)}%` : undefined;
  return (
    <Row
      {...FILL}
      flexWrap="wrap"
      justifyContent={isBlock ? 'flex-start' : 'center'}
      columnGap={isBlock ? 0 : 2}
      marginX={Math.max(0, Math.floor(size.width / 4) - HAND_WIDTH / 2 - 1)}
    >
      {keys.map((key, at) => (
        <Row key={key} width={width}>
          <Text wrap="truncate">
            <Text bold {...colour}>
              {key}
            </Text>{' '}
            {game.gestures[at]}
          </Text>
        </Row>
      ))}
    </Row>
  );
}
