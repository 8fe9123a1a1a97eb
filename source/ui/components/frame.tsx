import { Box, Text } from 'ink';
import type { PropsWithChildren } from 'react';
import { widthOf } from '#report/columns.js';
import { labelOf, type KeyHelp } from '../key-help.js';
import type { Heading } from '../screen.js';
import { SMALLEST, useShell } from '../shell.js';
import { tone } from '../theme.js';
import { Centre, FILL, Row, Stack } from './layout.js';
import { Counter, Paragraph } from './text.js';

/** The heading, the messages and the key bar around a screen's view. */
export function Frame({ title, status, warning, children }: PropsWithChildren<Heading>) {
  const { size, isTooSmall, notice, bindings } = useShell();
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
      <Stack {...FILL} overflowY="hidden">
        {children}
      </Stack>
      <Stack paddingX={1}>
        {warning && <Paragraph {...tone.warning}>Warning: {warning}</Paragraph>}
        {notice && <Paragraph {...tone.selected}>{notice}</Paragraph>}
        <KeyBar bindings={bindings} width={size.width - 2} />
      </Stack>
    </Stack>
  );
}

/** Where room is short, the last two stay: they are the help and the way out. */
function KeyBar({ bindings, width }: { bindings: readonly KeyHelp[]; width: number }) {
  const hints = bindings.flatMap((key) => (key.does ? [[labelOf(key), key.does]] : []));
  const fits = (gap: string) => widthOf(hints.map((hint) => hint.join(' ')).join(gap)) <= width;
  while (hints.length > 2 && !fits('  ')) hints.splice(-3, 1);
  return (
    <Row height={1} columnGap={fits('   ') ? 3 : 2}>
      {hints.map(([label, does], at) => (
        <Text key={at} wrap="truncate">
          <Text {...tone.accent}>{label}</Text> <Text {...tone.quiet}>{does}</Text>
        </Text>
      ))}
    </Row>
  );
}
