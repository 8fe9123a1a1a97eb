// What does not fit scrolls by the SCROLL key. A screen has one thing at a time that does.
import { Box } from 'ink';
import { useLayoutEffect, useState, type PropsWithChildren, type ReactNode } from 'react';
import type { Size } from '#platform/terminal/painter.js';
import { useSurroundings } from '../context.js';
import type { Axis } from '../shell.js';
import { tone } from '../theme.js';
import { Measured, Stack, useMeasure, type LayoutProps } from './layout.js';
import { Line } from './text.js';

/** The indices of the items of these sizes that are scrolled into the room. At least one is. */
export function useVisible(axis: Axis, sizes: readonly number[], room: number): number[] {
  const { shell, layer } = useSurroundings();
  const furthest = sizes.length - countThatFit(sizes.toReversed(), room);
  useLayoutEffect(() => {
    if (sizes.length > 0) shell.limitScroll(layer, axis, furthest);
  });
  useLayoutEffect(() => () => void (layer.furthest[axis] = 0), [layer, axis]);
  const first = Math.min(layer.scroll[axis], furthest);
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

/** Any contents, in the room that is left. If `isSnug`, it takes no more of that than they need. */
export function Scroll({ isSnug, children }: PropsWithChildren<{ readonly isSnug?: boolean }>) {
  const [count, setHeight] = useState(1);
  return (
    <Measured {...(isSnug && { flexBasis: count, flexShrink: 1 })}>
      {(room) => (
        <VisibleRows room={room} count={count}>
          {([first = 0]) => (
            <Contents onMeasure={setHeight} marginTop={-first}>
              {children}
            </Contents>
          )}
        </VisibleRows>
      )}
    </Measured>
  );
}

function Contents({ onMeasure, ...layout }: LayoutProps & { onMeasure: (height: number) => void }) {
  const [ref, size] = useMeasure();
  useLayoutEffect(() => size && onMeasure(size.height), [size, onMeasure]);
  return <Box ref={ref} flexDirection="column" flexShrink={0} {...layout} />;
}
