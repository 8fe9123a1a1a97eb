// The boxes that screens are laid out with. Sizes come from flexbox, not from arithmetic.
import { Box, measureElement, Text, type BoxProps, type DOMElement } from 'ink';
import {
  useLayoutEffect,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Size } from '#platform/terminal/painter.js';
import { useShell } from '../context.js';

export type LayoutProps = PropsWithChildren<BoxProps>;

/** Props for a box that takes an equal share of the room that is left, whatever is in it. */
export const FILL = { flexGrow: 1, flexBasis: 0 } as const;

/** Side by side. Unlike a bare Box, it keeps its height when room is short. */
export const Row = (props: LayoutProps) => <Box flexShrink={0} {...props} />;

/** One beneath another. */
export const Stack = (props: LayoutProps) => <Row flexDirection="column" {...props} />;

/** The room that is left, with the children in its middle. */
export const Centre = (props: LayoutProps) => (
  <Stack {...FILL} alignItems="center" justifyContent="center" {...props} />
);

type PanelProps = LayoutProps & { readonly title: string | ReactElement };

/** A rounded box with a title in its border. What is too tall for it is cut off. */
export function Panel({ title, children, ...layout }: PanelProps) {
  return (
    <Stack borderStyle="round" borderDimColor paddingX={1} {...layout}>
      <Row marginTop={-1} height={1}>
        {typeof title === 'string' ? <Text bold wrap="truncate">{` ${title} `}</Text> : title}
      </Row>
      <Box flexDirection="column" flexGrow={1} overflowY="hidden">
        {children}
      </Box>
    </Stack>
  );
}

/** A ref for a Box, and the size that flexbox gave it. It is known before the frame is painted. */
export function useMeasure() {
  const ref = useRef<DOMElement>(null);
  const [size, setSize] = useState<Size>();
  // Any change on the screen may move this box, so it is measured again after each.
  useShell();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the state is set only when it differs
  useLayoutEffect(() => {
    const now = ref.current && measureElement(ref.current);
    if (now && (now.width !== size?.width || now.height !== size.height)) setSize(now);
  });
  return [ref, size] as const;
}

type MeasuredProps = BoxProps & { readonly children: (size: Size) => ReactNode };

/** The room that is left, for contents that must know its size: pictures, charts and long lists. */
export function Measured({ children, ...layout }: MeasuredProps) {
  const [ref, size] = useMeasure();
  return (
    <Box ref={ref} flexDirection="column" overflowY="hidden" {...FILL} {...layout}>
      {size && size.width > 0 && size.height > 0 && children(size)}
    </Box>
  );
}
