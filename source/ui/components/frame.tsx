import { Box, Text } from 'ink';
import type { PropsWithChildren, ReactNode } from 'react';
import { widthOf } from '#report/columns.js';
import { useShell } from '../context.js';
import { labelOf, type KeyHelp } from '../key-help.js';
import { HELP, ownerOf } from '../keys.js';
import { Buttons } from '../parts/buttons.js';
import { OPAQUE, Overlay } from '../parts/dialog.js';
import type { Heading } from '../screen.js';
import { SMALLEST } from '../shell.js';
import { theme, tone } from '../theme.js';
import { Centre, FILL, Row, Stack } from './layout.js';
import { Counter, Line, Lines, Paragraph } from './text.js';

interface Props {
  readonly heading: Heading | undefined;
  readonly hints: readonly KeyHelp[];
  readonly dialogs: ReactNode;
}

/** The heading, the buttons, the messages and the key bar around a screen's view. */
export function Frame({ heading, hints, dialogs, children }: PropsWithChildren<Props>) {
  const { size, isTooSmall, notice } = useShell();
  if (isTooSmall) {
    return (
      <Stack {...size}>
        <Centre>
          <Paragraph>
            Please enlarge the window to {SMALLEST.width}x{SMALLEST.height}.
          </Paragraph>
        </Centre>
      </Stack>
    );
  }
  const { title, status, warning, isMuted } = heading ?? {};
  const width = size.width - 2;
  // A message moves nothing: it takes the key bar's place, or else lies over the screen.
  const isLong = notice !== undefined && widthOf(notice) > width;
  return (
    <Stack {...size}>
      <Row height={1} paddingX={1} columnGap={1} overflowY="hidden">
        <Box {...FILL} flexDirection="row-reverse" justifyContent="flex-end" flexWrap="wrap">
          <Text bold wrap="truncate">
            {title}
          </Text>
          {/* It comes last, so that it is the badge that wraps out of sight when room is short. */}
          <Row marginRight={1}>
            <Text {...tone.badge}> throwdown </Text>
          </Row>
        </Box>
        <Row>{typeof status === 'string' ? <Counter>{status}</Counter> : status}</Row>
      </Row>
      <Stack {...FILL}>
        <Stack {...FILL} overflowY="hidden">
          {children}
        </Stack>
        <Stack paddingX={1}>
          {warning && <Paragraph {...tone.warning}>Warning: {warning}</Paragraph>}
          <Buttons isMuted={isMuted} />
        </Stack>
        {dialogs}
        {isLong && (
          <Overlay justifyContent="flex-end">
            <Stack {...OPAQUE} width="100%" paddingX={1} flexShrink={1} overflowY="hidden">
              <Paragraph {...tone.selected}>{notice}</Paragraph>
            </Stack>
          </Overlay>
        )}
      </Stack>
      <Row height={1} paddingX={1}>
        {notice && !isLong ? (
          <Line {...tone.selected}>{notice}</Line>
        ) : (
          <KeyBar bindings={hints} width={width} />
        )}
      </Row>
    </Stack>
  );
}

/** Where room is short, the last two stay: they are the help and the way out. */
function KeyBar({ bindings, width }: { bindings: readonly KeyHelp[]; width: number }) {
  const hints = bindings
    .filter((one) => ownerOf(bindings, one.keys[0]) === one)
    .filter((one) => !one.quiet && (!one.listed || one.does === HELP.does))
    .map((one) => [labelOf(one), one.does]);
  const fits = (gap: string) => widthOf(hints.map((hint) => hint.join(' ')).join(gap)) <= width;
  while (hints.length > 2 && !fits('  ')) hints.splice(-3, 1);
  const painted = hints.map(([label, does]) => `${theme.accent(label)} ${theme.quiet(does)}`);
  return <Lines lines={[painted.join(fits('   ') ? '   ' : '  ')]} />;
}
