import { pad, widest } from '../../format/columns.js';
import { paragraph } from '../drawing/text.js';
import { useScroller } from '../hooks/scroller.js';
import { COMMON, EVERYWHERE, labelOf, type Binding } from '../input/key-table.js';
import { theme } from '../theme.js';
import { Frame, type Heading } from './frame.js';
import { Panel } from './panel.js';

interface Props {
  readonly heading: Heading;
  readonly bindings: readonly Binding[];
  readonly explanation: readonly string[];
  readonly close: () => void;
}

export function Help({ heading, bindings, explanation, close }: Props) {
  const scroller = useScroller();
  const keys = [...bindings, ...EVERYWHERE];
  const labelWidth = widest(keys.map(labelOf)) + 2;
  const lines = (width: number) => [
    ...explanation.flatMap((text) => paragraph(text, width)),
    ...(explanation.length > 0 ? [''] : []),
    ...keys.flatMap((binding) =>
      paragraph(binding.about, width - labelWidth).map(
        (line, row) => theme.accent(pad(row === 0 ? labelOf(binding) : '', labelWidth)) + line,
      ),
    ),
  ];
  return (
    <Frame
      {...heading}
      bindings={[
        { ...COMMON.scroll, handle: scroller.move },
        { ...COMMON.jump, handle: scroller.move },
        { ...COMMON.back, keys: ['escape', 'enter', '?'], label: 'esc', handle: close },
      ]}
    >
      <Panel title="Help" lines={({ width, height }) => scroller.window(lines(width), height)} />
    </Frame>
  );
}
