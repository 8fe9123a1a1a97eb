import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../../format/columns.js';
import type { Size } from '../../platform/terminal/painter.js';
import { clip } from '../drawing/text.js';
import { theme } from '../theme.js';
import { useArea, type Drawing } from './area.js';
import { Lines } from './lines.js';
import { Region } from './region.js';

interface Props extends Partial<Size> {
  readonly title: string;
  readonly lines?: Drawing;
  readonly children?: ReactNode;
}

/** What a panel's border and padding take. */
export const PANEL_EDGES: Size = { width: 4, height: 2 };

/** A rounded box with a title in its border. */
export function Panel({ title, lines, children, ...size }: Props) {
  const around = useArea();
  const { width = around.width, height = around.height } = size;
  const name = clip(title, width - 6);
  const rule = '─'.repeat(Math.max(0, width - widthOf(name) - 5));
  return (
    <Region width={width} height={height}>
      <Lines of={[theme.quiet('╭─ ') + theme.strong(name) + theme.quiet(` ${rule}╮`)]} />
      <Box borderStyle="round" borderTop={false} borderDimColor paddingX={1}>
        <Region
          width={Math.max(1, width - PANEL_EDGES.width)}
          height={Math.max(0, height - PANEL_EDGES.height)}
        >
          {lines && <Lines of={lines} />}
          {children}
        </Region>
      </Box>
    </Region>
  );
}
