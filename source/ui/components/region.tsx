import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../platform/terminal/painter.js';
import { AreaContext, useArea } from './area.js';

interface Props extends Partial<Size> {
  /** Lays the children out from left to right instead of downwards. */
  readonly across?: boolean;
  readonly children: ReactNode;
}

/** A part of the surrounding area: all of it, unless a width or a height is given. */
export function Region({ across, children, ...size }: Props) {
  const around = useArea();
  const { width = around.width, height = around.height } = size;
  return (
    <Box width={width} height={height} flexShrink={0} flexDirection={across ? 'row' : 'column'}>
      <AreaContext value={{ width, height }}>{children}</AreaContext>
    </Box>
  );
}
