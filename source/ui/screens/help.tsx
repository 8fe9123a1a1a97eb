import { Text } from 'ink';
import { widest } from '#report/columns.js';
import { FILL, Panel, Row, Stack } from '../components/layout.js';
import { Scroll } from '../components/scroll.js';
import { Paragraph } from '../components/text.js';
import { labelOf } from '../key-help.js';
import { BACK, EVERYWHERE, SCROLL } from '../keys.js';
import type { Route } from '../routes.js';
import type { Screen, ViewProps } from '../screen.js';
import { tone } from '../theme.js';

type Help = Route<'help'>;

export const helpScreen: Screen<Help, Help> = {
  open: (route) => route,
  keys: () => [
    { ...SCROLL, label: '↑↓', does: 'scroll' },
    { ...BACK, keys: ['escape', 'enter', '?'], label: 'esc', run: ({ shell }) => shell.close() },
  ],
  View,
};

function View({ state: { keys, explanation } }: ViewProps<Help>) {
  const all = [...keys, ...EVERYWHERE];
  const labelWidth = widest(all.map(labelOf));
  return (
    <Panel title="Help" {...FILL}>
      <Scroll>
        <Stack marginBottom={explanation.length > 0 ? 1 : 0}>
          {explanation.map((text, at) => (
            <Paragraph key={at}>{text}</Paragraph>
          ))}
        </Stack>
        {all.map((key, at) => (
          <Row key={at} columnGap={2}>
            <Row width={labelWidth}>
              <Text {...tone.accent}>{labelOf(key)}</Text>
            </Row>
            <Stack {...FILL}>
              <Paragraph>{key.about}</Paragraph>
            </Stack>
          </Row>
        ))}
      </Scroll>
    </Panel>
  );
}
