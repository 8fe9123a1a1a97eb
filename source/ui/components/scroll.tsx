// What does not fit scrolls by the SCROLL key. A screen has one thing at a time that does.
import { Box } from 'ink';
import { useLayoutEffect, type PropsWithChildren, type ReactNode } from 'react';
import type { Size } from '#platform/terminal/painter.js';
import { useShell, type Axis } from '../shell.js';
import { tone } from '../theme.js';
import { Measured, Stack, useMeasure } from './layout.js';
import { Line } from './text.js';

/** The indices of the items of these sizes that are scrolled into the room. At least one is. */
export function useVisible(axis: Axis, sizes: readonly number[], room: number): number[] {
  const shell = useShell();
  const furthest = sizes.length - countThatFit(sizes.toReversed(), room);
  useLayoutEffect(() => {
    if (sizes.length > 0) shell.limitScroll(axis, furthest);
  });
  const first = Math.min(shell.top.scroll[axis], furthest);
  return Array.from({ length: countThatFit(sizes.slice(first), room) }, (_, at) => first + at);
}

function countThatFit(sizes: readonly number[], room: number): number {
  let used = 0;
  const tooMany = sizes.findIndex((size) => (used += size) > room);
  return tooMany < 0 ? sizes.length : Math.max(1, tooMany);
}

interface RowsProps {
  readonly count: number;
  /** Draws the rows with these indices, a line each. */
  readonly children: (visible: number[], room: Size) => ReactNode;
}

/** Many rows in the room that is left. Only those in view are drawn. */
export function ScrollRows(props: RowsProps) {
  return <Measured>{(room) => <VisibleRows room={room} {...props} />}</Measured>;
}

function VisibleRows({ room, count, children }: RowsProps & { readonly room: Size }) {
  const fits = count <= room.height;
  const height = fits ? room.height : room.height - 1;
  const visible = useVisible('y', Array<number>(count).fill(1), height);
  return (
    <>
      <Stack height={height} overflowY="hidden">
        {children(visible, { ...room, height })}
      </Stack>
      {!fits && (
        <Line {...tone.quiet}>
          ↑↓ lines {visible[0] + 1} to {visible[0] + visible.length} of {count}
        </Line>
      )}
    </>
  );
}

/** Any contents, in the room that is left. */
export function Scroll({ children }: PropsWithChildren) {
  return <Measured>{(room) => <ScrolledBox room={room}>{children}</ScrolledBox>}</Measured>;
}

function ScrolledBox({ room, children }: PropsWithChildren<{ readonly room: Size }>) {
  const [ref, size] = useMeasure();
  return (
    <VisibleRows room={room} count={size?.height ?? 0}>
      {([first = 0]) => (
        <Box ref={ref} flexDirection="column" flexShrink={0} marginTop={-first}>
          {children}
        </Box>
      )}
    </VisibleRows>
  );
}
