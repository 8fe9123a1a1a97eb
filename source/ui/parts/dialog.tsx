import type { Size } from '#platform/terminal/painter.js';
import { Panel, Stack, type LayoutProps } from '../components/layout.js';
import { useShell } from '../context.js';
import { tone } from '../theme.js';
import { Buttons } from './buttons.js';

const WIDTH = 60;
/** Its borders and padding, and the margin that keeps it apart from what lies beneath. */
const DIALOG_EDGES = 6;
/** The heading, the key bar and two borders. */
const ROWS_AROUND = 4;

/** Ink fills a box with spaces only if it has a background, and adds no colour that it does not know. */
export const OPAQUE = { backgroundColor: 'none' } as const;

/** For the Panel that has the keys, where another is in view. */
export const LIT = { borderDimColor: false, borderColor: tone.accent.color };

/** Lies over the whole of its parent, and takes no room from it. */
export const Overlay = (props: LayoutProps) => (
  <Stack position="absolute" width="100%" height="100%" alignItems="center" {...props} />
);

/** The room inside a dialog of the usual width and the greatest height. */
export function useDialogRoom(): Size {
  const { width, height } = useShell().size;
  return { width: Math.min(WIDTH, width) - DIALOG_EDGES, height: height - ROWS_AROUND };
}

type Props = LayoutProps & { readonly title: string };

/** A box in the middle of the screen beneath. Its buttons, if it has any, are its last row. */
export function Dialog({ title, children, width = WIDTH, height }: Props) {
  const { size, hasWideText } = useShell();
  const own = Math.min(Number(width), size.width);
  // Ink shifts a row if a box covers half of a wide character, so then it covers whole rows.
  const margin = hasWideText ? (size.width - own) >> 1 : 0;
  return (
    <Overlay justifyContent="center">
      <Stack
        {...OPAQUE}
        width={hasWideText ? size.width : own}
        height={height}
        paddingX={margin + 1}
        flexShrink={1}
      >
        <Panel title={title} {...LIT} flexGrow={1} flexShrink={1}>
          <Stack flexGrow={1} flexShrink={1} overflowY="hidden">
            {children}
          </Stack>
          <Buttons />
        </Panel>
      </Stack>
    </Overlay>
  );
}
