import { Box, Text, Transform, type TextProps } from 'ink';
import type { PropsWithChildren, ReactNode } from 'react';
import { widthOf } from '#report/columns.js';
import { useShell } from '../shell.js';
import { paintOf, tone, type Tone } from '../theme.js';
import { Centre, FILL, Row, Stack } from './layout.js';

type ParagraphProps = PropsWithChildren<Tone & { readonly gap?: number }>;

/** Wrapped text. Ink starts the line after an exactly full one with a space, which this drops. */
export function Paragraph({ gap = 0, children, ...tone }: ParagraphProps) {
  const paint = paintOf(tone);
  return (
    <Row marginBottom={gap}>
      <Transform transform={(line, row) => paint(row > 0 ? line.replace(/^ /, '') : line)}>
        {children}
      </Transform>
    </Row>
  );
}

/** Paragraphs with a blank line after each. */
export function Paragraphs({ texts }: { readonly texts: readonly string[] }) {
  return texts.map((text, at) => (
    <Paragraph key={at} gap={1}>
      {text}
    </Paragraph>
  ));
}

/** One line, cut short if it must be. */
export const Line = (text: TextProps) => (
  <Row>
    <Text wrap="truncate" {...text} />
  </Row>
);

interface ColumnsProps {
  readonly rows: readonly (readonly ReactNode[])[];
  /** A letter for each column: l for words, r for figures, f for figures at the left, b for a Bar. */
  readonly align: string;
  /** A quiet first row. */
  readonly headings?: readonly string[];
  readonly gap?: number;
  readonly rowGap?: number;
}

const COLUMN_LAYOUTS = {
  l: { flexShrink: 1 },
  r: { alignItems: 'flex-end' },
  f: {},
  b: FILL,
} as const;

/** A small table. Where room is short the words give way, so that no figure is ever cut. */
export function Columns({ rows, align, headings, gap = 2, rowGap = 0 }: ColumnsProps) {
  const kinds = Array.from(align) as (keyof typeof COLUMN_LAYOUTS)[];
  return (
    <Row columnGap={gap}>
      {kinds.map((kind, column) => (
        <Stack key={column} rowGap={rowGap} {...COLUMN_LAYOUTS[kind]}>
          {headings && (
            <Text {...tone.quiet} wrap="truncate">
              {headings[column] || ' '}
            </Text>
          )}
          {rows.map((cells, row) => (
            <Box key={row} height={1}>
              {kind === 'b' ? cells[column] : <Cell isFigure={kind !== 'l'}>{cells[column]}</Cell>}
            </Box>
          ))}
        </Stack>
      ))}
    </Row>
  );
}

function Cell({ isFigure, children }: PropsWithChildren<{ readonly isFigure: boolean }>) {
  if (isFigure && typeof children === 'string') return <Counter>{children}</Counter>;
  return <Text wrap="truncate">{children}</Text>;
}

/** A line of one character, as long as flexbox makes it. It is the top border of an empty box. */
function Stroke({ of: top, share, tone }: { of: string; share: number; tone: Tone }) {
  if (share <= 0) return null;
  const none = { topLeft: '', topRight: '', left: '', right: '' };
  return (
    <Box
      width={`${Math.min(100, Math.round(100 * share))}%`}
      minWidth={1}
      borderStyle={{ ...none, top, bottom: '', bottomLeft: '', bottomRight: '' }}
      borderBottom={false}
      borderLeft={false}
      borderRight={false}
      borderColor={tone.color}
      borderDimColor={tone.dimColor}
    />
  );
}

interface BarProps {
  readonly share: number;
  readonly tone?: Tone;
  /** For a bar that grows to the left. */
  readonly justifyContent?: 'flex-end';
}

/** Fills a share of the room that is left in its row. Anything above nothing shows. */
export function Bar({ justifyContent, ...props }: BarProps) {
  return (
    <Box {...FILL} height={1} justifyContent={justifyContent}>
      <Stroke of="▆" tone={tone.accent} {...props} />
    </Box>
  );
}

export function ProgressBar({ share }: { readonly share: number }) {
  return (
    <Row height={1}>
      <Stroke of="━" share={share} tone={tone.accent} />
      <Stroke of="─" share={1 - Math.round(100 * share) / 100} tone={tone.quiet} />
    </Row>
  );
}

/** What long work is doing, and how far it has come. */
export function Working({ share, children }: { share: number; children: string }) {
  return (
    <Centre rowGap={1}>
      <Line>{children}</Line>
      <Stack width="50%">
        <ProgressBar share={share} />
      </Stack>
    </Centre>
  );
}

/** "[Table]  Habits". A narrow window shows only the current one. */
export function Tabs({ names, current }: { names: readonly string[]; current: string }) {
  const shown = useShell().size.width < 60 ? [current] : names;
  return (
    <Text>
      {shown.map((name) => (
        <Text key={name} {...(name === current ? tone.selected : tone.quiet)}>
          {name === current ? `[${name}]` : ` ${name} `}
        </Text>
      ))}
    </Text>
  );
}

/**
 * Finished lines of coloured text, which must fit their box: a picture, a chart, or rows that never
 * repeat. Ink is shown blanks and given the text only as it paints, because it would measure every
 * new string slowly and remember it for ever. Give a `width` for flexbox to place them by.
 */
export function Lines({ lines, width }: { lines: readonly string[]; width?: number }) {
  if (lines.length === 0 || width === 0) return null;
  return (
    <Row width={width} height={lines.length}>
      <Transform transform={(_, row) => lines.at(row) ?? ''}>
        {lines.map(() => ' ').join('\n')}
      </Transform>
    </Row>
  );
}

/** A short text whose figure rises with every key, and so must not be remembered either. */
export function Counter({ children: text, ...tone }: Tone & { readonly children: string }) {
  return <Lines lines={[paintOf(tone)(text)]} width={widthOf(text)} />;
}
