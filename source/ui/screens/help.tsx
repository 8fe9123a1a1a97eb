import { Text } from 'ink';
import { widest } from '#report/columns.js';
import { FILL, Row, Stack } from '../components/layout.js';
import { Scroll } from '../components/scroll.js';
import { Paragraph } from '../components/text.js';
import { labelOf } from '../key-help.js';
import { CHOOSE, CLOSE, EVERYWHERE, SCROLL } from '../keys.js';
import { Dialog } from '../parts/dialog.js';
import type { Route } from '../routes.js';
import type { Screen, ViewProps } from '../screen.js';
import { tone } from '../theme.js';

const WIDTH = 90;

type Help = Route<'help'>;

export const helpScreen: Screen<Help, Help> = {
  isDialog: true,
  open: (route) => route,
  keys: () => [
    SCROLL,
    { ...CHOOSE, does: 'close', about: 'Close the help', run: CLOSE.run },
    CLOSE,
  ],
  View,
};

function View({ state: { keys, explanation } }: ViewProps<Help>) {
  const all = [...keys.filter((one) => one.keys.length > 0), ...EVERYWHERE];
  const labelWidth = widest(all.map(labelOf));
  return (
    <Dialog title="Help" width={WIDTH}>
      <Scroll isSnug>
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
    </Dialog>
  );
}
